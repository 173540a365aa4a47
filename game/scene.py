"""What there is to see on a board, asked for one window at a time."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from game.maze.graph import Graph, Nodes
from game.maze.grid import WALL, Direction, Mask, Tiles
from game.maze.layer import Layer, Values, Window
from game.maze.record import NEVER, Record

SOLID = 128  # the shade of a cell that is all wall
LINKS = 0b1111  # one bit for each direction in which a line leaves a node
UNSEEN, DIM, LIT = range(3)


def link(direction: Direction) -> int:
    return 1 << direction.value


class Marks(NamedTuple):
    """Each is an array over a window, or 0 where there is none of that kind."""

    thread: Values | int = 0  # links
    line: Values | int = 0  # links of a solver's stack or route
    cross: Values | int = 0
    trail: Values | int = 0  # walked and left, with ways still to try
    dot: Values | int = 0
    ring: Values | int = 0
    speck: Values | int = 0
    light: Values | int = LIT
    rock: Values | int = 0  # floor that a generator has not dug yet


def shade_of(tiles: Tiles) -> Tiles:
    shade: Tiles = (tiles == WALL) * np.uint8(SOLID)
    return shade


class Ground:
    """The tiles as a board needs them."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.shade = Layer(graph, shade_of(graph.tiles), lambda a, b: (a >> 1) + (b >> 1))

    @property
    def margin(self) -> int:
        """1 if the maze has a closed fence of its own. Otherwise the graph's is shown too."""
        inner = self.graph.fenced[1:-1, 1:-1]
        return int((inner[[0, -1]] == WALL).all() and (inner[:, [0, -1]] == WALL).all())


@dataclass
class Scene:
    ground: Ground
    marks: Callable[[Window], Marks] = lambda _window: Marks()
    start: int | None = None
    exits: Nodes = field(default_factory=lambda: np.zeros(0, np.int32))
    known: Callable[[Values], Values] = lambda nodes: nodes  # those that darkness does not hide


class Footprints:
    """A record's two stamps as layers. The state at any step is a comparison with them."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self._entered = Layer(record.graph, record.entered, np.minimum)
        left = np.where(record.entered == NEVER, np.int32(0), record.left)
        self._left = Layer(record.graph, left, np.maximum)

    def at(self, step: int, window: Window) -> tuple[Mask, Mask]:
        """What is on the frontier, and what has left it."""
        reached = self._entered.seen_through(window) <= step
        waiting = self._left.seen_through(window) > step
        return reached & waiting, reached & ~waiting

    def stack_links(self, on_stack: Mask, window: Window) -> Values:
        """Join each tile of a stack to its neighbours one deeper and one shallower."""
        if window.level:
            return on_stack.view(np.uint8)
        steps = np.where(on_stack, self._entered.seen_through(window), 0)
        depth = np.where(on_stack, self.record.depth[steps], np.int32(-9))
        fenced = np.pad(depth, ((0, 0), (1, 1), (1, 1)), constant_values=-9)
        _, rows, cols = depth.shape
        links = np.zeros(depth.shape, np.uint8)
        for direction in Direction:
            down, right = direction.offset
            for beside in fenced[:, 1 + down :, 1 + right :][:, :rows, :cols]:
                links |= (np.abs(depth - beside) == 1) * np.uint8(link(direction))
        return links


def links_along(graph: Graph, route: Nodes) -> Layer:
    links = np.zeros(graph.node_count, np.uint8)
    moves = np.diff(route % graph.size)
    for direction in Direction:
        taken = moves == graph.step(direction)
        links[route[:-1][taken]] |= link(direction)
        links[route[1:][taken]] |= link(direction.opposite)
    return Layer(graph, links, np.bitwise_or)
