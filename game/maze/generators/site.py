"""What every generator is given.

Rooms are the tiles at odd rows and columns. A generator digs them out and joins them into a tree
by knocking down walls between neighbours, which lie two steps apart.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.maze.algorithm import Algorithm
from game.maze.dice import Dice
from game.maze.graph import Nodes
from game.maze.grid import Tiles
from game.maze.kernel import Buffer

UNDUG = 9  # a room that is not yet part of the maze


class Site(NamedTuple):
    tiles: Buffer
    steps: tuple[int, ...]
    first: int  # the room to begin in
    rooms: int
    recording: bool  # the Lab wants the log; nobody else pays for it
    log: Buffer


@dataclass(frozen=True, kw_only=True)
class Generator(Algorithm):
    run: Callable[[Site, Dice], int]  # digs in place, and returns the length of the log
    digs_on_entry: bool  # whether a tile opens when it joins the frontier, or when it leaves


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
