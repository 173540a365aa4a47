"""What every solver is given, and what it gives back."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from game.maze import kernel
from game.maze.algorithm import Algorithm
from game.maze.directions import Order
from game.maze.frontier import Frontier
from game.maze.kernel import Buffer
from game.maze.record import Record
from game.maze.rules import Rules
from game.maze.solvers.guess import Priorities
from game.maze.space import NOWHERE, Space, States, StateSet


class Arrivals(NamedTuple):
    """For each of many routes: the step at which it was found, and its moves."""

    steps: Buffer
    lengths: Buffer


class Outcome(NamedTuple):
    route: States  # from the start to an exit; empty if none was reached
    pushes: int
    pops: int
    record: Record | None
    arrivals: Arrivals | None = None
    priorities: Priorities | None = None


class Problem(NamedTuple):
    rules: Rules
    order: Order
    space: Space
    start: int
    recording: bool

    def run(
        self, loop: Callable[..., int], frontier: Frontier, *more: Any, work: int = 0
    ) -> Outcome:
        """Run a solver's loop, and follow its marks back from the exit that it returns."""
        space, start, exits = self.space, self.start, StateSet.of(self.rules.goals)
        came_from = np.zeros(len(space.kinds), np.int32)
        arguments = space, start, exits, frontier, came_from, *more
        end = kernel.run(loop, *arguments, tiles=len(came_from) + work)
        route = np.empty(frontier.pushes if end != NOWHERE else 0, np.int32)
        first = kernel.run(_trace_back, came_from, start, int(end), route, tiles=0)
        return Outcome(route[first:].copy(), frontier.pushes, frontier.pops, frontier.record())


def _trace_back(came_from: Buffer, start: int, here: int, route: Buffer) -> int:
    """Fill `route` from its end. Returns where the start came to lie."""
    for index in range(len(route) - 1, -1, -1):
        route[index] = here
        if here == start:
            return index
        here = came_from[here]
    return 0


@dataclass(frozen=True, kw_only=True)
class Solver(Algorithm):
    run: Callable[[Problem], Outcome]
    shortest: bool = False  # whether its route always is
