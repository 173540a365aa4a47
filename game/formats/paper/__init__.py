"""Mazes on paper: laid out once as pages of strokes and text, then written as PDF, SVG or PNG."""

from collections.abc import Sequence

from game.formats.paper.layout import check_fits
from game.formats.paper.options import PrintOptions, check_choice
from game.language import _
from game.maze.grid import Maze, MazeError

__all__ = ["PrintOptions", "check_fits", "print_mazes"]


def print_mazes(mazes: Sequence[Maze], kind: str, options: PrintOptions) -> bytes:
    """The contents of a file. Several mazes make a book, from the easiest to the hardest."""
    # Imported here, so that the libraries behind them load only when something is printed.
    from game.formats.paper import book, png, svg

    check_choice(kind, ("pdf", "svg", "png"))
    if not mazes:
        raise MazeError(_("there are no mazes to print"))
    if len(mazes) > 1 and kind != "pdf":
        raise book.needs_pdf()
    for maze in mazes:
        check_fits(*maze.shape, options)
    contents = book.Book(mazes, options)
    if kind == "pdf":
        from game.formats.paper import pdf

        return pdf.write(contents.pages())
    write = svg.write if kind == "svg" else png.write
    return write(contents.only_page())
