"""A*: always go on from the tile whose steps so far, plus the steps it needs at least, are fewest.

One step raises that sum by 0, 1 or 2, so the priority queue is just three piles: the sum being
worked on, and the next two. The newest entry of a pile goes first; of two that are put on the
first pile together, the one that is nearer the exit as the crow flies.
"""

from typing import NamedTuple

import numpy as np

from game.language import later
from game.maze import kernel
from game.maze.algorithm import Caption, Frontier, Moment, Script
from game.maze.graph import NOWHERE, Graph, Nodes, across
from game.maze.kernel import HEARTBEAT, Buffer, cancelled, helper, never_negative
from game.maze.solvers.bfs import QUEUE_CAPTIONS
from game.maze.solvers.problem import Problem, Solver

PILES = 3  # they take turns in one buffer, so the entry under another is this far before it


class Gaps(NamedTuple):
    """How far each row, and each column, is from the box around the exits."""

    rows: Buffer
    cols: Buffer


def gaps_to(exits: Nodes, graph: Graph) -> Gaps:
    def along(places: list[int], count: int) -> Buffer:
        each = np.arange(count)
        return np.maximum(np.maximum(min(places) - each, each - max(places)), 0)

    planes, height, width = graph.shape
    rows, cols = np.divmod(exits, width)
    row_gaps, col_gaps = along(rows.tolist(), height), along(cols.tolist(), width)
    return Gaps(np.concatenate([row_gaps] * planes), col_gaps)  # the decks' rows come last


@helper
def estimate(node: int, rows: Buffer, cols: Buffer, stride: int) -> int:
    """The steps to the exits if there were no walls. It is never too many."""
    steps: int = rows[node // stride] + cols[node % stride]
    return steps


@helper
def longer_gap(node: int, rows: Buffer, cols: Buffer, stride: int) -> int:
    """Where estimates are equal, this is less for the node that is nearer as the crow flies."""
    steps: int = max(rows[node // stride], cols[node % stride])
    return steps


@never_negative("here there now top")
def a_star(
    problem: Problem, gaps: Gaps, cost_so_far: Buffer, frontier: Buffer, pulse: Buffer
) -> tuple[int, int]:
    tiles, woven, steps, start, (low, high), is_exit, came_from, recording, log = problem
    rows, cols = gaps
    stride = len(cols)
    best = estimate(start, rows, cols, stride)
    now, soon, last = PILES, 1, 2  # the top of each pile; below PILES, it is empty
    frontier[now] = log[0] = start
    queued, taken = 1, 0
    while taken < queued:
        while now < PILES:
            now, soon, last, best = soon, last, now, best + 1
        here = frontier[now]
        now = older = now - PILES
        if recording:
            log[queued + taken] = -here
        taken += 1
        if low <= here <= high and is_exit[here - low]:
            return queued + taken, here
        cost = cost_so_far[here] + 1
        for step in steps:
            there = across(tiles, here, step) if woven else here + step
            if not came_from[there] or cost < cost_so_far[there]:
                came_from[there], cost_so_far[there] = step, cost
                rise = cost + estimate(there, rows, cols, stride) - best
                if rise == 0:
                    now = top = now + PILES
                elif rise == 1:
                    soon = top = soon + PILES
                else:
                    last = top = last + PILES
                frontier[top] = there
                if recording:
                    log[queued + taken] = there
                queued += 1
        if now == older + 2 * PILES:
            # Two ways on are equally good. Heading straight for the exit keeps most ways open.
            first, second = frontier[now - PILES], frontier[now]
            if longer_gap(first, rows, cols, stride) < longer_gap(second, rows, cols, stride):
                frontier[now - PILES], frontier[now] = second, first
        if not taken & HEARTBEAT and cancelled(pulse, taken):
            break
    return queued + taken, NOWHERE


def run(problem: Problem, graph: Graph, exits: Nodes, nodes: int) -> tuple[int, int]:
    cost_so_far = np.zeros(graph.node_count, np.int32)
    frontier = np.empty(PILES * (nodes + 1), np.int32)
    gaps = gaps_to(exits, graph)
    return kernel.run(a_star, problem, gaps, cost_so_far, frontier, tiles=graph.size, total=nodes)


def _sum_up(events: Buffer, distance: Buffer, gaps: Gaps, sums: Buffer, _pulse: Buffer) -> None:
    cost = 0
    for index, node in enumerate(events):
        if node < 0:
            cost = distance[-node] + 1
        else:
            sums[index] = cost + estimate(node, gaps.rows, gaps.cols, len(gaps.cols))


def priorities(events: Nodes, distance: Nodes, exits: Nodes, graph: Graph) -> Nodes:
    sums = np.zeros(len(events), np.int32)
    kernel.run(_sum_up, events, distance, gaps_to(exits, graph), sums, tiles=len(events), total=1)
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
