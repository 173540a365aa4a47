"""The Minotaur's levels are rooms with doors between them. Nobody should have to count tiles."""

from dataclasses import replace

import numpy as np

from game.maze.grid import FLOOR, WALL, Mask, Maze, Position
from game.maze.rules.minotaur import MINOTAUR

Place = tuple[float, float]  # a row and a column, which are whole at the middle of a tile


class Plan:
    """What each tile of a grid is for."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        odd = (np.indices(shape) % 2).sum(axis=0)
        self.posts: Mask = odd == 0
        self.rooms: Mask = odd == 2
        self.gaps: Mask = np.zeros(shape, np.bool_)  # in the fence, where an exit may be
        self.gaps[[0, -1], 1::2] = self.gaps[1::2, [0, -1]] = True
        self.gaps &= ~self.rooms
        self.doors: Mask = (odd == 1) & ~self.gaps


def nearest(among: Mask, place: Place) -> Position:
    positions = np.argwhere(among)
    row, col = positions[np.argmin(np.square(positions - place).sum(axis=1))].tolist()
    return row, col


def in_rooms(maze: Maze, rows: int, cols: int) -> Maze:
    """Its walls within a fence of that size or the next odd one, and everybody in a room."""
    tiles = np.zeros((max(3, rows | 1) - 2, max(5, cols | 1) - 2), np.uint8)
    kept = maze.tiles[1:-1, 1:-1][: tiles.shape[0], : tiles.shape[1]]
    tiles[: kept.shape[0], : kept.shape[1]] = kept == WALL
    tiles = np.pad(tiles, 1, constant_values=WALL)
    plan, (height, width) = Plan(tiles.shape), tiles.shape
    tiles[plan.posts], was_a_gap = WALL, Plan(maze.shape).gaps
    if not maze.symbols:  # it had no rooms until now
        tiles[plan.rooms] = FLOOR

    def settle(among: Mask, place: Place) -> Position:
        at = nearest(among, place)
        tiles[at], among[at] = FLOOR, False
        return at

    def settle_exit(at: Position) -> Position:
        if not was_a_gap[at] and plan.rooms.any():
            return settle(plan.rooms, at)
        on_far_side = np.add(at, 1) == maze.shape
        return settle(plan.gaps, tuple(np.where(on_far_side, (height - 1, width - 1), at)))

    start = settle(plan.rooms, maze.start)
    lair = settle(plan.rooms, next(iter(maze.symbols), (height, 0)))
    exits = tuple(settle_exit(at) for at in maze.exits if plan.gaps.any())
    return replace(maze, tiles=tiles, start=start, exits=exits, symbols={lair: MINOTAUR})
