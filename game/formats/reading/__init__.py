"""Level files in."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.language import _
from game.maze.grid import Maze, MazeError, Position


class Reading(NamedTuple):
    maze: Maze
    inverted: bool


def read_level(
    path: str | os.PathLike[str],
    *,
    invert: bool | None = None,
    start: Position | None = None,
    exits: Iterable[Position] | None = None,
) -> Reading:
    try:
        data = sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()
    except OSError as error:
        raise MazeError(f"{path}: {error.strerror}") from error
    return Reading(
        parse_maze(data, str(path), invert=invert, start=start, exits=exits), bool(invert)
    )


def read_maze(
    path: str | os.PathLike[str],
    *,
    invert: bool | None = None,
    start: Position | None = None,
    exits: Iterable[Position] | None = None,
) -> Maze:
    return read_level(path, invert=invert, start=start, exits=exits).maze


def parse_maze(
    data: bytes,
    name: str,
    *,
    invert: bool | None = None,
    start: Position | None = None,
    exits: Iterable[Position] | None = None,
) -> Maze:
    lines = [line for line in data.decode(errors="replace").splitlines() if line.strip()]
    title = lines.pop(0).removeprefix("Title: ") if lines and lines[0].startswith("Title") else ""
    rows = [line.split() for line in lines]
    if len({len(row) for row in rows}) != 1:
        raise MazeError(f"{name}: " + _("the rows of the grid differ in length"))
    cells = np.array(rows)
    tiles = np.zeros(cells.shape, np.uint8)
    for tile, symbol in enumerate("0M-|" if invert else "1M-|", 1):
        tiles[cells == symbol] = tile
    floor = np.argwhere(tiles == 0).tolist()
    gaps = [[r, c] for r, c in floor if r in (0, len(rows) - 1) or c in (0, len(rows[0]) - 1)]
    ends = gaps if len(gaps) > 1 else floor
    if not ends:
        raise MazeError(f"{name}: " + _("the maze has no exit"))
    row, col = (np.argwhere(cells == "S").tolist() or ends)[0]
    goals = tuple((r, c) for r, c in np.argwhere(cells == "E").tolist() or ends[-1:])
    return Maze(tiles, (row, col), goals, title).with_ends(start, exits)
