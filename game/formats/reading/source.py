"""The bytes of a file or of standard input, within the size limit."""

import os
import sys
from pathlib import Path

from game.language import _
from game.maze.grid import MazeError

MAX_MEGABYTES = 256
MAX_BYTES = MAX_MEGABYTES << 20
STANDARD_INPUT = "-"


def read_bytes(path: str) -> bytes:
    """The content. A pipe has no size to check first, so it is cut one byte past the limit."""
    try:
        if path == STANDARD_INPUT:
            return sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
        if Path(path).is_dir():
            raise MazeError(_("this is a folder, not a file"))
        with Path(path).open("rb") as file:
            check_length(os.fstat(file.fileno()).st_size)
            return file.read(MAX_BYTES + 1)
    except MazeError:
        raise
    except FileNotFoundError as error:
        raise MazeError(_("there is no such file")) from error
    except (OSError, ValueError) as error:  # ValueError: a name that no file can have
        raise unreadable(error) from error


def check_length(length: int) -> None:
    if length > MAX_BYTES:
        message = _("the file is too large: the limit is {limit} MB")
        raise MazeError(message.format(limit=MAX_MEGABYTES))


def unreadable(error: Exception) -> MazeError:
    reason = getattr(error, "strerror", None) or error
    return MazeError(_("the file cannot be read: {reason}").format(reason=reason))
