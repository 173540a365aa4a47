"""Bytes to text."""

import io
import re

from game.language import _, current
from game.maze.grid import MazeError

UNICODE = "utf-8", "utf-8-sig", "utf-16"
CHINESE = "gb18030", "big5"
ANY_TITLE = *CHINESE, "cp1252"
# chardet needs five Chinese characters to be sure. With fewer, the language chooses.
LONG_TITLE = re.compile(rb"(?:[\t -~]*+[\x80-\xff].){5}")
SHORT_TITLE = {"en": ANY_TITLE, "zh_Hans": ("gb18030",), "zh_Hant": ("big5",)}
# Any other line may be part of the grid, which must not depend on the language.
ASCII_BUT_THE_TITLE = re.compile(rb"[\t -~]*+[\x80-\xff][^\r\n]*+\s++[\0-\x7f]++")


def decode(data: bytes, encoding: str | None) -> str:
    """The text, with every kind of line ending as a newline."""
    errors = "replace" if encoding is None else "strict"
    name = _detect(data) if encoding is None else encoding
    try:
        text = io.TextIOWrapper(io.BytesIO(data), name, errors).read()
    except UnicodeError as error:
        raise MazeError(_("the file is not in the encoding {name}").format(name=name)) from error
    except (LookupError, ValueError) as error:
        message = _("there is no encoding {name}; try utf-8, gbk, big5 or cp1252")
        raise MazeError(message.format(name=repr(name))) from error
    return text.removeprefix("\ufeff").removesuffix("\x1a")  # the latter ends a file in DOS


def _detect(data: bytes) -> str:
    import chardet  # only text needs it, and it is slow to import

    for_the_title = ANY_TITLE if LONG_TITLE.match(data) else SHORT_TITLE[current()]
    legacy = for_the_title if ASCII_BUT_THE_TITLE.fullmatch(data) else CHINESE
    # A drawing in ■ and □ matches no language, and is not UTF-8 or chardet would have said so.
    found = chardet.detect(data, include_encodings=UNICODE + legacy, no_match_encoding=legacy[0])
    if found["encoding"] is None:
        raise MazeError(_("the file is neither text nor a PNG picture"))
    return found["encoding"]
