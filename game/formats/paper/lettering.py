"""Fitting words of any length and language into a box."""

import re
import unicodedata
from collections.abc import Iterator

from game.formats.paper.fonts import Font, check_glyphs, runs, width_of
from game.formats.paper.marks import BLACK, Anchor, Box, Text
from game.formats.wrapping import wrapped
from game.language import _
from game.maze.grid import MazeError

SMALLEST = 1.4  # millimetres, or four points
LONGEST = 2000  # characters; no box holds more, so there is no need to try
LEADING = 1.2
CAPITAL = 0.73  # the height of a capital letter at size 1
SHARE_BEFORE = {"start": 0, "middle": 0.5, "end": 1}  # how much of a line lies left of its anchor


def one_line(words: str) -> str:
    """Line breaks and tabs as spaces, and accents joined to their letters."""
    return unicodedata.normalize("NFC", re.sub(r"[\t\r\n]+", " ", words))


def lettered(
    words: str,
    box: Box,
    size: float,
    anchor: Anchor = "start",
    *,
    bold: bool = False,
    ink: int = BLACK,
) -> list[Text]:
    """The words halfway down the box: wrapped, and as much smaller than `size` as they must be."""
    words = one_line(words)
    while size >= SMALLEST and len(words) <= LONGEST:
        lines = wrapped(words, box.width / size, lambda line: width_of(line, bold))
        tall = (len(lines) - 1) * LEADING * size
        if tall + size <= box.height and all(
            width_of(line, bold) * size <= box.width for line in lines
        ):
            x = box.left + SHARE_BEFORE[anchor] * box.width
            first = box.top + (box.height - tall + CAPITAL * size) / 2
            return [
                Text(line, x, first + index * LEADING * size, size, anchor, bold, ink)
                for index, line in enumerate(lines)
                if line
            ]
        size *= 0.93
    raise MazeError(
        _("the text that begins {text} is too long to print").format(text=repr(words[:30]))
    )


def height_of(words: str, width: float) -> float:
    """Of a paragraph, with a little room below it."""
    size = _reading_size(width)
    return (len(wrapped(words, width / size, width_of)) + 1) * LEADING * size if words else 0


def paragraph(words: str, box: Box) -> list[Text]:
    """At the top of the box."""
    height = height_of(words, box.width)
    return lettered(words, box.with_height(height), _reading_size(box.width)) if words else []


def _reading_size(width: float) -> float:
    return 4 if width > 140 else 2.9


def typeset(text: Text) -> Iterator[tuple[Font, str, float]]:
    """Each run of a text in one of our fonts, and the x at which it begins."""
    check_glyphs(text.words)
    x = text.x - SHARE_BEFORE[text.anchor] * width_of(text.words, text.bold) * text.size
    for font, piece in runs(text.words, text.bold):
        yield font, piece, x
        x += font.width(piece) * text.size
