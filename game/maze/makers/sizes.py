"""The sizes at which puzzles are made."""

from game.language import _
from game.maze.grid import MazeError

SHORTEST_SIDE = 7
# The first of a puzzle's rules to have a line here decides: its longest side, and a size a grade.
_SIZES = {
    "minotaur": (21, ((9, 9), (11, 11), (11, 11), (13, 13))),
    "thread": (21, ((7, 9), (9, 11), (11, 13), (15, 17))),
    "ice": (25, ((7, 9), (9, 11), (11, 15), (13, 17))),
    "arrows": (31, ((7, 9), (9, 11), (11, 13), (13, 17))),
    "keys": (31, ((9, 9), (11, 13), (15, 17), (17, 23))),
}


def _deciding(rules: tuple[str, ...]) -> str:
    return next(name for name in _SIZES if name in rules)


def usual_size(rules: tuple[str, ...], grade: int) -> tuple[int, int]:
    return _SIZES[_deciding(rules)][1][grade]


def longest_side(rules: tuple[str, ...]) -> int:
    return _SIZES[_deciding(rules)][0]


def check_puzzle_size(rules: tuple[str, ...], rows: int, cols: int) -> None:
    if not SHORTEST_SIDE <= min(rows, cols) <= max(rows, cols) <= longest_side(rules):
        message = _("a new puzzle with the rule {name} has {least} to {most} tiles a side")
        raise MazeError(
            message.format(name=_deciding(rules), least=SHORTEST_SIDE, most=longest_side(rules))
        )
