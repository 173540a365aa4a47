"""The foot of a page: a key to the symbols on it, and its number."""

from collections.abc import Sequence

import numpy as np

from game.formats.paper import symbols
from game.formats.paper.fonts import width_of
from game.formats.paper.lettering import lettered
from game.formats.paper.marks import DARK, Box, Mark, placed
from game.language import _
from game.maze.grid import DECK_ACROSS, MONSTER, Maze

NUMBER_WIDTH = 12
SYMBOL_WIDTH = 2.2  # this and the next are in letter sizes
SPACE_AFTER = 1.8


def legend(mazes: Sequence[Maze], box: Box) -> list[Mark]:
    entries = [(symbols.START, _("Start")), (symbols.EXIT, _("Exit"))]
    if any((maze.tiles == MONSTER).any() for maze in mazes):
        entries.append((symbols.MONSTER, _("Monster: no way past")))
    if any((maze.tiles >= DECK_ACROSS).any() for maze in mazes):
        bridge = symbols.bridge(True, 0.18, np.ones((3, 3), np.bool_))
        entries.append((bridge, _("Bridge: go straight over or under")))
    widths = [SYMBOL_WIDTH + width_of(words) + SPACE_AFTER for _symbol, words in entries]
    size = min(3, (box.width - NUMBER_WIDTH) / sum(widths))
    marks: list[Mark] = []
    for (symbol, words), width in zip(entries, widths, strict=True):
        marks += placed(symbol, (box.left + 0.9 * size, box.top + box.height / 2), 0.9 * size)
        marks += lettered(words, box.inset(left=SYMBOL_WIDTH * size), size, ink=DARK)
        box = box.inset(left=width * size)
    return marks


def page_number(number: int, box: Box) -> list[Mark]:
    return [*lettered(str(number), box, 3.4, "end", bold=True)]
