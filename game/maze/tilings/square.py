"""Square tiles as numbered nodes.

The tiles lie in one flat buffer with a wall all around, so a step is an addition and never
falls off the edge. A node is an index into it. The deck of a bridge is a second node,
one whole buffer above the ground beneath it.
"""

import numpy as np
from numpy.typing import NDArray

from game.maze.directions import BY_OFFSET, Direction
from game.maze.grid import DECK_ACROSS, WALL, Position, Tiles

Nodes = NDArray[np.int32]


class SquareTiling:
    def __init__(self, tiles: Tiles) -> None:
        rows, cols = tiles.shape
        self.maze_shape: tuple[int, int] = rows, cols
        self.stride: int = cols + 2
        self.fenced: Tiles = np.empty((rows + 2, self.stride), np.uint8)
        self.fenced[:: rows + 1] = self.fenced[:, :: cols + 1] = WALL
        self.fenced[1:-1, 1:-1] = tiles
        self.tiles = self.fenced.reshape(-1)
        self.size = len(self.tiles)
        self.woven = bool(self.tiles.max() >= DECK_ACROSS)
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

    def step(self, way: Direction) -> int:
        return way.offset[0] * self.stride + way.offset[1]

    def beside(self, node: int, way: Direction) -> int:
        """The ground of the next tile that way, whatever is on it."""
        return node % self.size + self.step(way)

    def direction(self, here: int, there: int) -> Direction:
        """The way from a node to another in line with it."""
        (row, col), (to_row, to_col) = self.position(here), self.position(there)
        return BY_OFFSET[(to_row > row) - (to_row < row), (to_col > col) - (to_col < col)]

    def apart(self, here: int, there: int) -> int:
        """The steps between two nodes if nothing were in the way."""
        (row, col), (to_row, to_col) = self.position(here), self.position(there)
        return abs(to_row - row) + abs(to_col - col)

    def tile(self, node: int) -> int:
        return int(self.tiles.item(node % self.size))
