"""Backtracking: go on while you can, and turn back when you cannot."""

import numpy as np

from game.language import later
from game.maze import kernel
from game.maze.algorithm import Caption, Frontier, Moment, Script
from game.maze.graph import NOWHERE, Graph, Nodes, across
from game.maze.kernel import HEARTBEAT, Buffer, cancelled, never_negative
from game.maze.solvers.problem import Problem, Solver


@never_negative("here there depth")
def backtrack(problem: Problem, stack: Buffer, pulse: Buffer) -> tuple[int, int]:
    tiles, woven, steps, start, (low, high), is_exit, came_from, recording, log = problem
    stack[0] = log[0] = start
    depth = count = 1
    while depth:
        here = stack[depth - 1]
        if low <= here <= high and is_exit[here - low]:
            return count, here
        for step in steps:
            there = across(tiles, here, step) if woven else here + step
            if not came_from[there]:
                came_from[there] = step  # mark it
                stack[depth] = event = there  # push
                depth += 1
                break
        else:
            event = -here  # a dead end: pop
            depth -= 1
        if recording:
            log[count] = event
        count += 1
        if not count & HEARTBEAT and cancelled(pulse, count):
            break
    return count, NOWHERE


def run(problem: Problem, graph: Graph, _exits: Nodes, nodes: int) -> tuple[int, int]:
    stack = np.empty(nodes, np.int32)
    return kernel.run(backtrack, problem, stack, tiles=graph.size, total=2 * nodes)


BACKTRACK = Solver(
    title=later("Backtracking"),
    frontier=Frontier.STACK,
    run=run,
    script=Script(
        later(
            "push the start and mark it\n"
            "while the stack is not empty:\n"
            "  if the top is an exit: done\n"
            "  if a side is open, unmarked:\n"
            "    push that tile and mark it\n"
            "  else: pop\n"
            "no way out"
        ),
        {
            Moment.READY: Caption(0, later("The stack is empty. The start goes on it first.")),
            Moment.START: Caption(0, later("Push the start, {tile}, and mark it.")),
            Moment.ENTER: Caption(
                4, later("{way} from {parent} is open and unmarked, so push {tile} and mark it.")
            ),
            Moment.LEAVE: Caption(
                5, later("Every side of {tile} is blocked or marked. Pop it, back to {parent}.")
            ),
            Moment.DONE: Caption(2, later("{tile} is an exit. The stack is the route.")),
            Moment.STUCK: Caption(6, later("The stack is empty, so there is no way out.")),
        },
    ),
    recursive=Script(
        later(
            "def search(tile):\n"
            "  mark tile\n"
            "  if tile is an exit: return yes\n"
            "  for each open, unmarked side:\n"
            "    if search(side): return yes\n"
            "  return no\n"
            "search(start)"
        ),
        {
            Moment.READY: Caption(6, later("Nothing has been called yet.")),
            Moment.START: Caption(1, later("The first call is search({tile}). It marks its tile.")),
            Moment.ENTER: Caption(
                4, later("{way} is open and unmarked, so search({parent}) calls search({tile}).")
            ),
            Moment.LEAVE: Caption(
                5, later("search({tile}) has no side left. It returns no to search({parent}).")
            ),
            Moment.DONE: Caption(2, later("{tile} is an exit. Every waiting call returns yes.")),
            Moment.STUCK: Caption(5, later("The first call returns no, so there is no way out.")),
        },
    ),
)
