"""What every solver is given, and what it gives back."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.maze.algorithm import Algorithm
from game.maze.graph import Graph, Nodes
from game.maze.kernel import Buffer


class Problem(NamedTuple):
    tiles: Buffer
    woven: bool  # whether there are bridges; without them a step is a plain addition
    steps: tuple[int, ...]  # the four directions, in the order to try them
    start: int
    exit_span: tuple[int, int]  # the lowest exit and the highest
    is_exit: Buffer  # for each node of that span
    came_from: Buffer  # 0 while a node is open and unmarked; then the step that reached it
    recording: bool  # a caller who wants only the route does not pay for the log
    log: Buffer  # the events of the record


@dataclass(frozen=True, kw_only=True)
class Solver(Algorithm):
    # Given the problem, its graph and exits and the number of open nodes, returns the length of
    # the log and the exit that was reached, or NOWHERE.
    run: Callable[[Problem, Graph, Nodes, int], tuple[int, int]]
    # For a best-first queue: given the events, each node's distance, the exits and the graph,
    # returns the priority that each event was queued with.
    priorities: Callable[[Nodes, Nodes, Nodes, Graph], Nodes] | None = None
