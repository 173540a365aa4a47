"""Walls as few straight lines through the centres of their tiles. Tile (row, col) is at x=col."""

from collections.abc import Iterator

import numpy as np

from game.formats.paper.drawing import Line
from game.maze.grid import Mask

BORDER = 2  # one ring of wall frames any floor at the edge; a second makes the outside solid


def wall_lines(walls: Mask) -> list[Line]:
    """Every wall that faces a floor. A lone pillar is a line of no length."""
    wall = np.pad(walls, BORDER, constant_values=True)

    def at(down: int, right: int) -> Mask:
        """For every tile, whether its neighbour that way is a wall."""
        return np.roll(wall, (-down, -right), axis=(0, 1))

    up, down, left, right = at(-1, 0), at(1, 0), at(0, -1), at(0, 1)
    up_left, up_right, down_left, down_right = at(-1, -1), at(-1, 1), at(1, -1), at(1, 1)
    links = {
        # A link with wall all along both sides lies inside a solid mass, and is left out.
        (0, 1): right & ~(up & up_right & down & down_right),
        (1, 0): down & ~(left & down_left & right & down_right),
        # Nobody can squeeze between walls that touch only at a corner.
        (1, 1): down_right & ~down & ~right,
        (1, -1): down_left & ~down & ~left,
        (0, 0): ~(up | down | left | right | up_left | up_right | down_left | down_right),
    }
    return [line for step, linked in links.items() for line in _merged(wall & linked, *step)]


def _merged(linked: Mask, down: int, right: int) -> Iterator[Line]:
    """One line for each unbroken run of links."""
    waiting = dict.fromkeys((row, col) for row, col in (np.argwhere(linked) - BORDER).tolist())
    for first in list(waiting):  # in reading order, so a run is met at its beginning
        if first in waiting:
            row, col = first
            while (row, col) in waiting:
                del waiting[row, col]
                row, col = row + down, col + right
            yield [(first[1], first[0]), (col, row)]
