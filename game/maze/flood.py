"""How far everything is from one state."""

from typing import NamedTuple

import numpy as np

from game.maze import kernel
from game.maze.frontier import Queue
from game.maze.kernel import Buffer
from game.maze.space import Space, States


class Flood(NamedTuple):
    reached: States  # nearest first
    came_from: States
    distance: Buffer  # for every state; -1 if it cannot be reached


def flood(space: Space, start: int) -> Flood:
    frontier = Queue.with_room(space.size, recording=False)
    came_from, distance = (
        np.zeros(len(space.kinds), np.int32),
        np.full(len(space.kinds), -1, np.int32),
    )
    kernel.run(_spread, space, start, frontier, came_from, distance, tiles=space.size)
    return Flood(frontier.states[: frontier.pushes], came_from, distance)


def _spread(space: Space, start: int, frontier: Queue, came_from: Buffer, distance: Buffer) -> None:
    frontier.push(start)
    came_from[start], distance[start] = start, 0
    while frontier:
        here = frontier.pop()
        for there in space.neighbours(here):
            if not came_from[there]:
                frontier.push(there)
                came_from[there], distance[there] = here, distance[here] + 1
