"""Breadth-first search: spread out evenly, so that the first way found is a shortest one."""

import numpy as np

from game.language import later
from game.maze import kernel
from game.maze.algorithm import Caption, Frontier, Moment, Script
from game.maze.graph import NOWHERE, Graph, Nodes, across
from game.maze.kernel import HEARTBEAT, Buffer, cancelled, never_negative
from game.maze.solvers.problem import Problem, Solver


@never_negative("here there front back")
def breadth_first(problem: Problem, frontier: Buffer, pulse: Buffer) -> tuple[int, int]:
    tiles, woven, steps, start, (low, high), is_exit, came_from, recording, log = problem
    frontier[0] = log[0] = start
    front, back = 0, 1
    while front < back:
        here = frontier[front]
        if recording:
            log[front + back] = -here
        front += 1
        if low <= here <= high and is_exit[here - low]:
            return front + back, here
        for step in steps:
            there = across(tiles, here, step) if woven else here + step
            if not came_from[there]:
                came_from[there] = step
                frontier[back] = there
                if recording:
                    log[front + back] = there
                back += 1
        if not front & HEARTBEAT and cancelled(pulse, front):
            break
    return front + back, NOWHERE


def run(problem: Problem, graph: Graph, _exits: Nodes, nodes: int) -> tuple[int, int]:
    frontier = np.empty(nodes, np.int32)
    return kernel.run(breadth_first, problem, frontier, tiles=graph.size, total=nodes)


QUEUE_CAPTIONS = {
    Moment.READY: Caption(0, later("The queue is empty. The start goes in first.")),
    Moment.START: Caption(0, later("Put the start, {tile}, in the queue.")),
    Moment.DONE: Caption(3, later("{tile} is an exit. The way that reached it is a shortest one.")),
    Moment.STUCK: Caption(6, later("The queue is empty, so there is no way out.")),
}

BFS = Solver(
    title=later("Breadth-first"),
    frontier=Frontier.QUEUE,
    run=run,
    script=Script(
        later(
            "queue the start and mark it\n"
            "while the queue is not empty:\n"
            "  take the tile at the front\n"
            "  if it is an exit: done\n"
            "  for each open, unmarked side:\n"
            "    queue that tile and mark it\n"
            "no way out"
        ),
        {
            **QUEUE_CAPTIONS,
            Moment.ENTER: Caption(
                5, later("{way} from {parent} is open and unmarked, so {tile} joins the back.")
            ),
            Moment.LEAVE: Caption(
                2, later("{tile} has waited longest. Take it and look at its sides.")
            ),
        },
    ),
)
