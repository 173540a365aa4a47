"""What kind of maze one is, measured from its tiles, for those that no recipe made."""

import math

import numpy as np

from game.maze.grid import DECK_ACROSS, MONSTER, WALL, Maze
from game.maze.recipe import LARGEST_SIDE, MAX_MONSTERS, Recipe


def has_bridges(maze: Maze) -> bool:
    return bool(maze.tiles.max() >= DECK_ACROSS)


def kind_of(maze: Maze) -> Recipe:
    """A recipe of that size with bridges, loops and monsters as the maze has them, and no seed."""
    rows, cols = (min(max(side, 5), LARGEST_SIDE) | 1 for side in maze.shape)
    monsters = min(int(np.count_nonzero(maze.tiles == MONSTER)), MAX_MONSTERS)
    bridges = int(has_bridges(maze))
    return Recipe(rows, cols, "", loops=_share_of_loops(maze), bridges=bridges, monsters=monsters)


def _share_of_loops(maze: Maze) -> float:
    """A tree has one link fewer than it has nodes, and each further link closes a loop."""
    floor = (maze.tiles != WALL) & (maze.tiles != MONSTER)
    across, down = floor[:, :-1] & floor[:, 1:], floor[:-1] & floor[1:]
    nodes = np.count_nonzero(floor) + np.count_nonzero(maze.tiles >= DECK_ACROSS)
    squares = np.count_nonzero(across[:-1] & across[1:])  # of open floor, which go round no wall
    loops = np.count_nonzero(across) + np.count_nonzero(down) - (nodes - 1) - squares
    inner_walls = nodes / 2  # a tree has about one for each room, and as many doors
    return min(max(math.ceil(100 * loops / inner_walls), 0), 100) / 100
