"""What there is to see on a board, asked for one window at a time."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from game.maze.directions import DIRECTIONS, Direction, Order
from game.maze.grid import WALL, Tiles
from game.maze.layer import Layer, Values, Window
from game.maze.rules.rule import State
from game.maze.tilings.square import Nodes, SquareTiling

SOLID = 128  # the shade of a cell that is all wall
LINKS = 0b1111  # one bit for each side through which a line leaves a node; diagonals come above
UNSEEN, DIM, LIT = range(3)


def link(direction: Direction) -> int:
    return 1 << direction.number


class Marks(NamedTuple):
    """Each is an array over a window, or 0 where there is none of that kind."""

    thread: Values | int = 0  # links
    line: Values | int = 0  # links of a solver's stack or route
    cross: Values | int = 0
    trail: Values | int = 0  # walked and left, with ways still to try
    dot: Values | int = 0
    ring: Values | int = 0
    speck: Values | int = 0
    broad: Values | int = 0  # thread that must still show with a line on top of it
    light: Values | int = LIT
    rock: Values | int = 0  # floor that a generator has not dug yet


def shade_of(tiles: Tiles) -> Tiles:
    shade: Tiles = (tiles == WALL) * np.uint8(SOLID)
    return shade


class Ground:
    """The tiles as a board needs them."""

    def __init__(self, tiling: SquareTiling) -> None:
        self.tiling = tiling
        self.shade = Layer(tiling, shade_of(tiling.tiles), lambda a, b: (a >> 1) + (b >> 1))

    @property
    def margin(self) -> int:
        """1 if the maze has a closed fence of its own. Otherwise the tiling's is shown too."""
        inner = self.tiling.fenced[1:-1, 1:-1]
        return int((inner[[0, -1]] == WALL).all() and (inner[:, [0, -1]] == WALL).all())


@dataclass
class Scene:
    ground: Ground
    marks: Callable[[Window], Marks] = lambda _window: Marks()
    start: int | None = None
    exits: Nodes = field(default_factory=lambda: np.zeros(0, np.int32))
    known: Callable[[Values], Values] = lambda nodes: nodes  # those that darkness does not hide
    symbols: Mapping[int, str] = field(default_factory=dict)  # of a level's rules, by node
    state: State | None = None  # with the keys that are held, the Minotaur and the beads' thread
    diagonals: bool = False  # whether one may pass between walls that touch at a corner


def links_along(tiling: SquareTiling, route: Nodes) -> Layer:
    links = np.zeros(tiling.node_count, np.uint8)
    moves = np.diff(route % tiling.size)
    for direction in DIRECTIONS:
        taken = moves == tiling.step(direction)
        links[route[:-1][taken]] |= link(direction)
        links[route[1:][taken]] |= link(direction.opposite)
    return Layer(tiling, links, np.bitwise_or)


def links_by_depth(depth: Values, ways: Order) -> Values:
    """Join each tile of a stack to its neighbours one deeper and one shallower. 0 is off it."""
    depth = np.where(depth > 0, depth, np.int32(-9))
    fenced = np.pad(depth, ((0, 0), (1, 1), (1, 1)), constant_values=-9)
    _, rows, cols = depth.shape
    links = np.zeros(depth.shape, np.uint8)
    for direction in ways:
        down, right = direction.offset
        for beside in fenced[:, 1 + down :, 1 + right :][:, :rows, :cols]:
            links |= (np.abs(depth - beside) == 1) * np.uint8(link(direction))
    return links
