"""The sizes at which puzzles are made."""

from math import isqrt

from game.language import _
from game.maze.grid import MazeError

SHORTEST_SIDE, LONGEST_SIDE, MOST_TILES = 7, 41, 1000  # the usual plain size, 21x41, fits
LARGEST_SQUARE = isqrt(MOST_TILES)
# A size for each grade. The first of a puzzle's rules to have a line here decides.
_SIZES = {
    "minotaur": ((9, 9), (11, 11), (11, 11), (13, 13)),
    "thread": ((7, 9), (9, 11), (11, 13), (15, 17)),
    "ice": ((7, 9), (9, 11), (11, 15), (15, 19)),
    "arrows": ((7, 9), (9, 11), (11, 13), (13, 17)),
    "keys": ((9, 9), (11, 13), (15, 17), (17, 23)),
}


def usual_size(rules: tuple[str, ...], grade: int) -> tuple[int, int]:
    return next(sizes[grade] for name, sizes in _SIZES.items() if name in rules)


def check_puzzle_size(rows: int, cols: int) -> None:
    if (
        min(rows, cols) < SHORTEST_SIDE
        or max(rows, cols) > LONGEST_SIDE
        or rows * cols > MOST_TILES
    ):
        message = _("a new puzzle has {least} to {most} tiles a side, and at most {tiles:,} in all")
        raise MazeError(message.format(least=SHORTEST_SIDE, most=LONGEST_SIDE, tiles=MOST_TILES))
