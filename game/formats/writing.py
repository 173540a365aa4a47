"""Level files out."""

import os
import secrets
import shutil
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.maze.grid import Maze


def level_text(maze: Maze) -> str:
    symbols = np.frombuffer(b"01M-|", np.uint8)[maze.tiles]
    symbols[maze.start] = ord("S")
    for position in maze.exits:
        symbols[position] = ord("E")
    return (f"Title: {maze.title}\n" if maze.title else "") + grid_text(symbols)


def grid_text(symbols: NDArray[np.uint8]) -> str:
    """A grid of ASCII codes as rows with a space between cells, each ending in a newline."""
    rows, cols = symbols.shape
    page = np.full((rows, 2 * cols), ord(" "), np.uint8)
    page[:, ::2] = symbols
    page[:, -1] = ord("\n")
    return str(page.data, "ascii")


def write_file(path: Path, data: bytes, *, replace: bool) -> None:
    target = Path(os.path.realpath(path))
    if not replace and target.exists():
        raise FileExistsError(path)
    draft = target.with_name(f".clew-{secrets.token_hex(8)}")
    draft.write_bytes(data)
    if target.exists():
        shutil.copymode(target, draft)
    draft.replace(target)
