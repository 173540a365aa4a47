"""How far everything is from one state."""

from typing import NamedTuple

import numpy as np

from game.maze import kernel
from game.maze.frontier import Queue
from game.maze.kernel import Buffer
from game.maze.solvers.bfs import explore
from game.maze.space import Space, States, StateSet


class Flood(NamedTuple):
    reached: States  # nearest first
    came_from: States
    distance: Buffer  # for every state; -1 if it cannot be reached


def flood(space: Space, start: int) -> Flood:
    frontier = Queue.with_room(space.size, recording=False)
    came_from, no_exits = np.zeros(len(space.kinds), np.int32), StateSet.of(np.zeros(0, np.int32))
    kernel.run(explore, space, start, no_exits, frontier, came_from, tiles=space.size)
    reached, distance = frontier.states[: frontier.pushes], np.full(len(came_from), -1, np.int32)
    kernel.run(_count_steps, reached, came_from, distance, tiles=len(reached))
    return Flood(reached, came_from, distance)


def _count_steps(reached: Buffer, came_from: Buffer, distance: Buffer) -> None:
    for state in reached:
        distance[state] = distance[came_from[state]] + 1
