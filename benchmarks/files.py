"""Reading a large level, and printing books."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import game
from benchmarks.timing import ms, ratio, side_by_side, table
from game.formats.paper import PrintOptions, print_mazes


def _reading_row(path: Path, maze: game.Maze, style: str) -> list[str]:
    np.savetxt(path, maze.walls, style)
    assert np.array_equal(game.read_maze(path).walls, maze.walls)
    ours, theirs = side_by_side(lambda: game.read_maze(path), lambda: np.loadtxt(path))
    return [f"`{style % 1}`", ms(ours), ms(theirs), ratio(theirs, ours)]


def _book_row(count: int) -> list[str]:
    def book() -> bytes:
        mazes = [game.generate(21, 41) for _ in range(count)]
        return print_mazes(mazes, "pdf", PrintOptions(solutions=True))

    return [str(count), f"{len(book()) / 1000:.0f}", ms(*side_by_side(book))]


def reading_and_printing() -> None:
    maze = game.generate(2001, 2001)
    with TemporaryDirectory() as folder:
        rows = (_reading_row(Path(folder, "maze.txt"), maze, s) for s in ("%d", "%.1f", "%.18e"))
        head = ["a wall is", "Clew, ms", "peer, ms", "faster by"]
        table("Reading a 2001x2001 file, against numpy.loadtxt", head, rows)
    rows = map(_book_row, (10, 12, 100))
    table("Printing a book of 21x41 mazes with solutions", ["mazes", "kB", "ms"], rows)
