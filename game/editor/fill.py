"""Grows a maze in an area of a drawing, around what is there."""

import numpy as np

from game.maze.dice import Dice
from game.maze.generators.kruskal import without_loops
from game.maze.grid import FLOOR, WALL, Mask, Position, Tiles
from game.maze.tilings.square import Nodes, SquareTiling

MOSTLY_ROCK = 0.7


def _touching(mask: Mask) -> Mask:
    near = np.zeros_like(mask)
    near[1:] |= mask[:-1]
    near[:-1] |= mask[1:]
    near[:, 1:] |= mask[:, :-1]
    near[:, :-1] |= mask[:, 1:]
    return near


def grow_maze(
    tiling: SquareTiling, corner: Position, opposite: Position, ends: Nodes, dice: Dice
) -> tuple[Nodes, Tiles]:
    """The nodes that change, and their new tiles. Whatever was joined stays joined.

    On open floor it builds walls, and keeps those that are drawn. In rock it digs corridors,
    and keeps the floor that is drawn.
    """
    (top, bottom), (left, right) = (sorted(pair) for pair in zip(corner, opposite, strict=True))
    around = np.s_[top : bottom + 3, left : right + 3]  # the area and one tile all round it
    rows, cols = np.mgrid[around] - 1
    tiles, nodes = tiling.fenced[around], ((rows + 1) * tiling.stride + cols + 1).astype(np.int32)
    inside = np.pad(np.ones((bottom - top + 1, right - left + 1), np.bool_), 1)
    usable = inside & (tiles == FLOOR)
    fixed = np.isin(nodes, ends) | _touching((tiles > WALL) | (~inside & (tiles == FLOOR)))
    height, width = tiling.fenced.shape
    off_fence = inside & (rows > 0) & (cols > 0) & (rows < height - 3) & (cols < width - 3)
    rock = off_fence & (tiles == WALL)
    if rock.sum() > MOSTLY_ROCK * off_fence.sum():
        fixed, usable = usable, usable | rock
    fixed = fixed | ((rows % 2 == 1) & (cols % 2 == 1))
    posts = (rows % 2 == 0) & (cols % 2 == 0)
    floor = _tree_through(usable, usable & fixed, posts, dice)
    grown = np.where(floor, np.uint8(FLOOR), np.uint8(WALL))
    changed = usable & (grown != tiles)
    return nodes[changed], grown[changed]


def _tree_through(usable: Mask, fixed: Mask, posts: Mask, dice: Dice) -> Mask:
    """The fixed tiles, and just enough other usable ones to join them. Posts are a last resort."""
    ids = np.arange(usable.size, dtype=np.int32).reshape(usable.shape)
    across, down = usable[:, :-1] & usable[:, 1:], usable[:-1] & usable[1:]
    ones = np.concatenate((ids[:, :-1][across], ids[:-1][down]))
    others = np.concatenate((ids[:, 1:][across], ids[1:][down]))
    turn = np.where(fixed, 0, dice.shuffled(ids.ravel()).reshape(ids.shape) + 1 + posts * ids.size)
    order = np.argsort(np.maximum(turn.flat[ones], turn.flat[others]), kind="stable")
    links = np.stack((ones[order], others[order]))
    links = links[:, without_loops(2 * links[0], 2 * links[1], 2 * ids.size)]
    while True:  # trim the twigs that lead to no fixed tile
        degree = np.bincount(links.ravel(), minlength=ids.size)
        twigs = ((degree == 1) & ~fixed.ravel())[links].any(axis=0)
        if not twigs.any():
            return fixed | (degree > 0).reshape(ids.shape)
        links = links[:, ~twigs]
