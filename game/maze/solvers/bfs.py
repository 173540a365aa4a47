"""Breadth-first search: spread out evenly, so that the first way found is a shortest one."""

from game.language import later
from game.maze.algorithm import Caption, FrontierKind, Moment, Script
from game.maze.frontier import Queue, Stack
from game.maze.kernel import Buffer
from game.maze.solvers.problem import Outcome, Problem, Solver
from game.maze.space import NOWHERE, Space, StateSet


def explore(
    space: Space, start: int, exits: StateSet, frontier: Queue | Stack, came_from: Buffer
) -> int:
    frontier.push(start)  # queue the start and mark it
    came_from[start] = start
    while frontier:  # while the queue is not empty:
        here = frontier.pop()  # take the tile at the front
        if here in exits:  # if it is an exit: done
            return here
        for there in space.neighbours(here):  # for each open, unmarked side:
            if not came_from[there]:
                frontier.push(there)  # queue that tile and mark it
                came_from[there] = here
    return NOWHERE  # no way out


def run(problem: Problem) -> Outcome:
    return problem.run(explore, Queue.with_room(problem.space.size, problem.recording))


QUEUE_CAPTIONS = {
    Moment.READY: Caption(0, later("The queue is empty. The start goes in first.")),
    Moment.START: Caption(0, later("Put the start, {tile}, in the queue.")),
    Moment.DONE: Caption(3, later("{tile} is an exit. The way that reached it is a shortest one.")),
    Moment.STUCK: Caption(6, later("The queue is empty, so there is no way out.")),
}

BFS = Solver(
    title=later("Breadth-first"),
    frontier=FrontierKind.QUEUE,
    shortest=True,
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
