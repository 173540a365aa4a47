"""A grid of symbols whose meaning is not settled yet."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.formats.reading.bands import bands
from game.formats.reading.errors import LineError
from game.maze.grid import Position, Tiles


@dataclass(frozen=True, eq=False)
class Sheet:
    codes: Tiles
    symbols: dict[int, str]  # how each code is spelt in the file
    lines: list[int]  # the line that each row is on

    @cached_property
    def counts(self) -> Counter[str]:
        """How often each symbol occurs."""
        return self.census(self.codes)

    def census(self, codes: Tiles) -> Counter[str]:
        totals = np.zeros(256, np.int64)
        for band in bands(len(codes)):
            # Comparing is far quicker than `bincount`, and most cells are 0 or 1.
            zeros, ones = codes[band] == ord("0"), codes[band] == ord("1")
            totals[ord("0")] += np.count_nonzero(zeros)
            totals[ord("1")] += np.count_nonzero(ones)
            totals += np.bincount(codes[band][~(zeros | ones)], minlength=256)
        return Counter({self.symbols[int(code)]: int(totals[code]) for code in totals.nonzero()[0]})

    def translate(self, values: dict[str, int]) -> Tiles:
        """The grid with each symbol replaced by its value, or by 0."""
        table = bytes(values.get(self.symbols.get(code, ""), 0) for code in range(256))
        translated = bytearray(self.codes.data).translate(table)
        return np.frombuffer(translated, np.uint8).reshape(self.codes.shape)

    def places(self, symbols: Iterable[str], most: int | None = None) -> list[Position]:
        """Where some symbols are, in reading order."""
        found = self.translate(dict.fromkeys(symbols, 1))
        places: list[Position] = []
        for row in np.flatnonzero(found.any(axis=1)).tolist():
            places += ((row, col) for col in np.flatnonzero(found[row]).tolist())
            if most and len(places) >= most:
                break
        return places[:most]

    def error(self, place: Position, cause: str) -> LineError:
        return LineError(self.lines[place[0]], cause)


class _Bytes(dict[int, int]):
    """One byte for each character. No maze has so many symbols that they would run out."""

    def __missing__(self, character: int) -> int:
        self[character] = min(len(self), 255)
        return self[character]


def make_sheet(rows: list[str], meanings: dict[str, str], lines: list[int]) -> Sheet:
    narrow = _Bytes({code: code for code in range(128)})
    codes = np.empty((len(rows), len(rows[0])), np.uint8)
    for band in bands(len(rows)):
        cells = "".join(rows[band])
        latin = cells if cells.isascii() else cells.translate(narrow)
        codes[band] = np.frombuffer(latin.encode("latin-1"), np.uint8).reshape(-1, len(rows[0]))
    symbols = {code: meanings.get(chr(wide), chr(wide)) for wide, code in narrow.items()}
    return Sheet(codes, symbols, lines)
