"""What every generator is given.

Rooms are the tiles at odd rows and columns. A generator digs them out and joins them into a tree
by knocking down walls between neighbours, which lie two steps apart.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from game.maze.algorithm import Algorithm
from game.maze.dice import Dice
from game.maze.grid import FLOOR, Tiles
from game.maze.kernel import Buffer
from game.maze.record import Record
from game.maze.tilings.square import Nodes

UNDUG = 9  # a room that is not yet part of the maze


@dataclass(eq=False)
class Rock:
    tiles: Buffer
    leaps: Buffer  # from a room to the next, each way
    first: int  # the room to begin in
    rooms: int

    def neighbours(self, room: int) -> Iterator[int]:
        for leap in self.leaps:
            yield room + leap

    def is_undug(self, room: int) -> bool:
        return self.tiles[room] == UNDUG  # type: ignore[no-any-return]

    def dig(self, tile: int) -> None:
        self.tiles[tile] = FLOOR


def wall_between(room: int, other: int) -> int:
    return (room + other) >> 1


@dataclass(frozen=True, kw_only=True)
class Generator(Algorithm):
    run: Callable[[Rock, Dice, bool], Record | None]  # digs in place, recording if it is asked to


def between_rooms(tiles: Tiles, stride: int, room: int, wall: int) -> Nodes:
    """Every `wall` tile with a `room` tile on both sides."""
    grid = tiles.reshape(-1, stride)
    rooms = grid[2:-1:2, 2:-1:2] == room
    chosen = np.zeros(grid.shape, np.bool_)
    chosen[2:-1:2, 3:-2:2] = rooms[:, :-1] & rooms[:, 1:]
    chosen[3:-2:2, 2:-1:2] = rooms[:-1] & rooms[1:]
    return np.flatnonzero(chosen & (grid == wall)).astype(np.int32)


def steps_through(walls: Nodes, stride: int) -> Nodes:
    """For walls between rooms, the step that leads through each."""
    return np.where(walls // stride % 2, np.int32(stride), np.int32(1))
