"""A maze as numbered nodes, which is how kernels and the player move through it.

The tiles lie in one flat buffer with a wall all around, so a step is an addition and never
falls off the edge. A node is an index into it. The deck of a bridge is a second node,
one whole buffer above the ground beneath it.
"""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from game.maze.grid import (
    DECK_ACROSS,
    DECK_DOWN,
    MONSTER,
    OFFSETS,
    WALL,
    Direction,
    Position,
    Tiles,
)
from game.maze.kernel import Buffer, helper

Nodes = NDArray[np.int32]
NOWHERE = 0  # a corner of the surrounding wall


@helper
def across(tiles: Buffer, here: int, step: int) -> int:
    """The node one step from `here`, over or under any bridge. Nobody turns on one."""
    size = len(tiles)
    deck = DECK_ACROSS if abs(step) == 1 else DECK_DOWN
    on_deck = here >= size
    tile = here - size if on_deck else here
    if tiles[tile] >= DECK_ACROSS and (tiles[tile] == deck) != on_deck:
        return NOWHERE
    return tile + step + (size if tiles[tile + step] == deck else 0)


class Graph:
    def __init__(self, tiles: Tiles) -> None:
        rows, cols = tiles.shape
        self.maze_shape: tuple[int, int] = rows, cols
        self.stride: int = cols + 2
        self.fenced: Tiles = np.empty((rows + 2, self.stride), np.uint8)
        self.fenced[:: rows + 1] = self.fenced[:, :: cols + 1] = WALL
        self.fenced[1:-1, 1:-1] = tiles
        self.tiles = self.fenced.reshape(-1)
        self.size = len(self.tiles)
        self._steps: tuple[int, ...] = tuple(down * self.stride + right for down, right in OFFSETS)
        self.woven = bool(tiles.max() >= DECK_ACROSS)
        self.shape = (1 + self.woven, rows + 2, self.stride)  # ground, then decks
        self.node_count = self.size * (1 + self.woven)

    def node(self, position: Position) -> int:
        return (position[0] + 1) * self.stride + position[1] + 1

    def position(self, node: int) -> Position:
        row, col = divmod(int(node) % self.size, self.stride)
        return row - 1, col - 1

    def positions(self, nodes: Nodes) -> Nodes:
        """An (n, 2) array of rows and columns."""
        tiles = (nodes % self.size if self.woven else nodes) - (self.stride + 1)
        both = np.empty((len(nodes), 2), np.int32)
        both[:, 0] = rows = tiles // self.stride
        both[:, 1] = tiles - rows * self.stride
        return both

    def step(self, direction: Direction) -> int:
        return self._steps[int(direction.value)]

    def steps(self, order: Iterable[Direction] | None = None) -> tuple[int, ...]:
        return self._steps if order is None else tuple(map(self.step, order))

    def direction(self, here: int, there: int) -> Direction:
        """The way from a node to its neighbour."""
        return Direction(self.steps().index(there % self.size - here % self.size))

    def beside(self, node: int, direction: Direction) -> int:
        """The next node that way, open or not."""
        return across(self.tiles, node, self.step(direction))

    def tile(self, node: int) -> int:
        return int(self.tiles[node % self.size])

    def is_open(self, node: int) -> bool:
        return self.tile(node) not in (WALL, MONSTER)

    def ways(self, node: int) -> Iterator[Direction]:
        """The directions that can be walked from a node."""
        return (way for way in Direction if self.is_open(self.beside(node, way)))

    def blocked(self) -> NDArray[np.int16]:
        """A fresh buffer that is 0 at every node that can be walked on."""
        if not self.woven:
            return self.tiles.astype(np.int16)
        bridges = self.tiles >= DECK_ACROSS
        return np.concatenate((self.tiles * ~bridges, ~bridges), dtype=np.int16)
