"""Solving a maze, and the search that results."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from game.language import _
from game.maze import kernel
from game.maze.graph import NOWHERE, Graph, Nodes, across
from game.maze.grid import Direction, Maze, MazeError, Position, parse_order
from game.maze.kernel import Buffer, never_negative
from game.maze.record import Record
from game.maze.solvers import SOLVERS
from game.maze.solvers.problem import Problem, Solver

DEFAULT_ORDER = "UDLR"


@dataclass(frozen=True, eq=False, repr=False)
class Search(Record):
    solver: Solver
    order: tuple[Direction, ...]
    exits: Nodes
    came_from: NDArray[np.int16]
    route: Nodes  # from the start to the exit that was reached; empty if none was

    @property
    def solved(self) -> bool:
        return len(self.route) > 0

    @property
    def steps(self) -> int | None:
        """The moves along the route, or None if there is no way out."""
        return len(self.route) - 1 if self.solved else None

    @cached_property
    def path(self) -> Nodes:
        """The route as an (n, 2) array of rows and columns, both ends included."""
        return self.graph.positions(self.route)

    @property
    def visited(self) -> Nodes:
        """The nodes in the order that they were pushed."""
        return self.events[self.events > 0]

    def parent(self, node: int) -> int:
        """The node from which the search reached this one."""
        return across(self.graph.tiles, node, -int(self.came_from[node]))

    def top(self, step: int) -> int | None:
        """The node on top of a stack at a step, without looking at the rest of it."""
        if not self.depth[step]:
            return None
        event = int(self.events[step - 1])
        return event if event > 0 else self.parent(-event)

    @cached_property
    def distance(self) -> NDArray[np.int32]:
        """For every node, the steps by which the search reached it, or -1."""
        distance = np.full(self.graph.node_count, -1, np.int32)
        distance[self.events[0]] = 0
        arguments = self.graph.tiles, self.came_from, self.visited[1:], distance
        kernel.run(_count_steps, *arguments, tiles=self.pushes, total=1)
        return distance

    def __repr__(self) -> str:
        return f"Search(solved={self.solved}, steps={self.steps})"


def solve(
    maze: Maze,
    algorithm: str = "backtrack",
    *,
    order: str = DEFAULT_ORDER,
    start: Position | None = None,
    exits: Iterable[Position] | None = None,
    record: bool = False,
) -> Search:
    """Search for a way from the start to any exit.

    Without `record`, asking for more than the route runs the search a second time.
    """
    maze = maze.with_ends(start, exits)
    graph = Graph(maze.tiles)
    goals = map(graph.node, maze.exits)
    return search(graph, graph.node(maze.start), goals, algorithm, order, record=record)


def search(
    graph: Graph,
    start: int,
    exits: Iterable[int],
    algorithm: str,
    order: str = DEFAULT_ORDER,
    within: Nodes | None = None,
    record: bool = False,
) -> Search:
    """Search from any node, if need be only `within` some nodes."""
    if algorithm not in SOLVERS:
        message = _("there is no algorithm {name}; choose from {names}")
        raise MazeError(message.format(name=repr(algorithm), names=", ".join(SOLVERS)))
    solver, directions = SOLVERS[algorithm], parse_order(order)
    if within is None:
        came_from = graph.blocked()
    else:
        came_from = np.ones(graph.node_count, np.int16)
        came_from[within] = 0
    # At most this many are open. Counting bytes is quicker, where there are no decks to count.
    nodes = graph.node_count - int(np.count_nonzero(came_from if graph.woven else graph.tiles))
    came_from[start] = 1
    goal_list = [*map(int, exits)]
    goals = np.array(goal_list, np.int32)
    low, high = span = min(goal_list, default=0), max(goal_list, default=0)
    is_exit = np.zeros(high - low + 1, np.uint8)
    is_exit[goals - low] = 1
    log = np.empty(4 * nodes if record else 1, np.int32)  # unwritten pages cost no memory
    steps = graph.steps(directions)
    problem = Problem(graph.tiles, graph.woven, steps, start, span, is_exit, came_from, record, log)
    count, end = solver.run(problem, graph, goals, nodes)

    route = np.empty(nodes if end != NOWHERE else 0, np.int32)
    arguments = graph.tiles, graph.woven, came_from, start, int(end), route
    route = route[kernel.run(_trace_back, *arguments, tiles=0, total=1) :].copy()

    def events() -> Nodes:
        if record:
            return log[:count]
        return search(graph, start, goals, algorithm, order, within, record=True).events

    return Search(graph, events, solver, directions, goals, came_from, route)


def flood(graph: Graph, start: int) -> Search:
    """Reach everything that can be reached, nearest first."""
    return search(graph, start, (), "bfs", record=True)


@never_negative("here index")
def _trace_back(
    tiles: Buffer, woven: bool, came_from: Buffer, start: int, end: int, route: Buffer, _: Buffer
) -> int:
    """Fill `route` from its end. Returns where the start came to lie."""
    here = end
    for index in range(len(route) - 1, -1, -1):
        route[index] = here
        if here == start:
            return index
        here = across(tiles, here, -came_from[here]) if woven else here - came_from[here]
    return 0


def _count_steps(
    tiles: Buffer, came_from: Buffer, nodes: Buffer, distance: Buffer, _pulse: Buffer
) -> None:
    for node in nodes:
        # A* may give a node a parent that is pushed later; the node then comes round again.
        distance[node] = distance[across(tiles, node, -came_from[node])] + 1
