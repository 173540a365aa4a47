"""Levels with a `Rules:` line. Cells are spaced, S and E mark the ends, and nothing is guessed."""

import io
import re
import unicodedata
from collections import Counter
from itertools import islice

import numpy as np

from game.formats.reading.alphabet import EXIT, START, SYMBOLS
from game.formats.reading.errors import LineError, no_grid, quoted
from game.formats.reading.notes import labelled_title, tidy
from game.formats.reading.rectangle import ragged
from game.language import _
from game.maze.grid import FLOOR, MAX_SIDE, Maze, MazeError, Position, numbered
from game.maze.rules.table import RULES, check_side, checked_names, rule_of

RULES_LABEL = "Rules: "
RULES_LINE = re.compile(r'^[ \t,;"]*rules[ \t]*[:：](.*)', re.IGNORECASE | re.MULTILINE)
HEAD = 2000  # characters; the line comes after a title at most
CELL = re.compile(r'[^\s,;"\u200b]+')
TILES = {symbol: tile for tile, symbol in SYMBOLS.items()}


def read_with_rules(text: str, base: int) -> Maze | None:
    """None if the text has no such line."""
    if not (label := RULES_LINE.search(text[:HEAD])):
        return None
    above, number = text[: label.start()], text.count("\n", 0, label.start()) + 1
    words = CELL.findall(_plain(label[1]).lower().replace("、", " "))
    if RULES.keys().isdisjoint(words) and START not in text[label.end() :]:
        return None  # a title such as "Rules: be quick"
    try:
        names = checked_names(words or [""])
    except MazeError as error:
        raise LineError(number, str(error)) from error
    rows = _rows(text[label.end() :], number, names)

    tiles = np.full((len(rows), len(rows[0][1])), FLOOR, np.uint8)
    ends: dict[str, list[Position]] = {START: [], EXIT: []}
    symbols, known = {}, {symbol for name in names for symbol in RULES[name].own_symbols}
    for row, (line, cells) in enumerate(rows):
        for col, cell in enumerate(cells):
            if cell in TILES:
                tiles[row, col] = TILES[cell]
            elif cell in ends:
                ends[cell].append((row, col))
            elif cell in known:
                symbols[row, col] = cell
            else:
                raise LineError(line, _unknown(cell, (row, col), base))
    if len(ends[START]) != 1 or not ends[EXIT]:
        raise MazeError(_("a level with rules needs one S for its start, and an E for each exit"))
    title = labelled_title(above)[0] or " ".join(filter(None, map(tidy, above.splitlines())))
    maze = Maze(tiles, ends[START][0], tuple(ends[EXIT]), title, rules=names, symbols=symbols)
    rule_of(maze)  # refuses what its rules cannot work with
    return maze


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def _rows(text: str, first_line: int, names: tuple[str, ...]) -> list[tuple[int, list[str]]]:
    rows: list[tuple[int, list[str]]] = []
    for number, line in enumerate(io.StringIO(text), first_line):
        if cells := [cell[0] for cell in islice(CELL.finditer(_plain(line)), MAX_SIDE)]:
            rows.append((number, cells))
            check_side(names, max(len(rows), len(cells)))
    if not rows:
        raise no_grid()
    width = Counter(len(cells) for _number, cells in rows).most_common(1)[0][0]
    for number, cells in rows:
        if len(cells) != width:
            raise ragged(number, len(cells), width)
    return rows


def _unknown(cell: str, position: Position, base: int) -> str:
    owner = next((name for name, rule in RULES.items() if cell in {*rule.own_symbols}), None)
    if owner:
        message = _("{symbol} at {row},{col} needs the rule {name} on the Rules line")
    elif len(cell) > 1:
        message = _("{symbol} at {row},{col} is not one symbol; put spaces between the cells")
    else:
        message = _("unknown symbol {symbol} at {row},{col}")
    return message.format(symbol=quoted(cell), name=owner, **numbered(position, base))
