"""A*: always go on from the tile whose steps so far, plus the steps it needs at least, are fewest.

One step raises that sum by 0, 1 or 2, so the priority queue is just three piles: the sum being
worked on, and the next two. The newest entry of a pile goes first.
"""

import numpy as np

from game.language import later
from game.maze import kernel
from game.maze.algorithm import Caption, Frontier, Moment, Script
from game.maze.graph import NOWHERE, Graph, Nodes, across
from game.maze.kernel import HEARTBEAT, Buffer, cancelled, helper
from game.maze.solvers.bfs import QUEUE_CAPTIONS
from game.maze.solvers.problem import Problem, Solver

PILES = 4  # interleaved in one buffer; a spare fourth makes the remainder a quick `& 3`
Target = tuple[int, int, int, int, int, int]


def target_of(exits: Nodes, size: int, stride: int) -> Target:
    """The box around the exits, with what `estimate` needs to place a node."""
    rows, cols = np.divmod(exits, stride)
    return size, stride, int(rows.min()), int(rows.max()), int(cols.min()), int(cols.max())


@helper
def estimate(node: int, target: Target) -> int:
    """The steps to the exits if there were no walls. It is never too many."""
    size, stride, top, bottom, left, right = target
    row, col = divmod(node - size if node >= size else node, stride)
    return max(top - row, 0, row - bottom) + max(left - col, 0, col - right)


def a_star(
    problem: Problem,
    target: Target,
    cost_so_far: Buffer,
    frontier: Buffer,
    tops: Buffer,
    pulse: Buffer,
) -> tuple[int, int]:
    tiles, woven, steps, start, (low, high), is_exit, came_from, recording, log = problem
    best = estimate(start, target)
    tops[best & 3] += PILES
    frontier[tops[best & 3]] = log[0] = start
    queued, taken = 1, 0
    while taken < queued:
        while tops[best & 3] < PILES:
            best += 1
        here = frontier[tops[best & 3]]
        tops[best & 3] -= PILES
        if recording:
            log[queued + taken] = -here
        taken += 1
        if low <= here <= high and is_exit[here]:
            return queued + taken, here
        cost = cost_so_far[here] + 1
        for step in steps:
            there = across(tiles, here, step) if woven else here + step
            if not came_from[there] or cost < cost_so_far[there]:
                came_from[there], cost_so_far[there] = step, cost
                pile = (cost + estimate(there, target)) & 3
                tops[pile] += PILES
                frontier[tops[pile]] = there
                if recording:
                    log[queued + taken] = there
                queued += 1
        if not taken & HEARTBEAT and cancelled(pulse, taken):
            break
    return queued + taken, NOWHERE


def run(problem: Problem, exits: Nodes, nodes: int) -> tuple[int, int]:
    size = len(problem.tiles)
    target = target_of(exits, size, stride=max(problem.steps))
    cost_so_far = np.zeros(len(problem.came_from), np.int32)
    frontier, tops = np.empty(PILES * (nodes + 1), np.int32), np.arange(PILES)
    return kernel.run(a_star, problem, target, cost_so_far, frontier, tops, tiles=size, total=nodes)


def _sum_up(events: Buffer, distance: Buffer, target: Target, sums: Buffer, _pulse: Buffer) -> None:
    cost = 0
    for index, node in enumerate(events):
        if node < 0:
            cost = distance[-node] + 1
        else:
            sums[index] = cost + estimate(node, target)


def priorities(events: Nodes, distance: Nodes, exits: Nodes, graph: Graph) -> Nodes:
    sums = np.zeros(len(events), np.int32)
    target = target_of(exits, graph.size, graph.stride)
    kernel.run(_sum_up, events, distance, target, sums, tiles=len(events), total=1)
    return sums


ASTAR = Solver(
    title=later("A*"),
    frontier=Frontier.BEST_FIRST,
    run=run,
    priorities=priorities,
    script=Script(
        later(
            "queue the start\n"
            "while the queue is not empty:\n"
            "  take the least steps + guess\n"
            "  if it is an exit: done\n"
            "  for each side reached sooner:\n"
            "    note its steps and queue it\n"
            "no way out"
        ),
        {
            **QUEUE_CAPTIONS,
            Moment.ENTER: Caption(
                5, later("{way} from {parent} is new. Queue {tile} by its steps plus its guess.")
            ),
            Moment.LEAVE: Caption(
                2, later("{tile} has the least steps so far plus steps guessed to go. Take it.")
            ),
            Moment.ENTER_AGAIN: Caption(
                5, later("This is a shorter way to {tile} than before, so queue it again.")
            ),
            Moment.LEAVE_AGAIN: Caption(
                2, later("{tile} was already taken by a shorter way. It leads to nothing new.")
            ),
        },
    ),
)
