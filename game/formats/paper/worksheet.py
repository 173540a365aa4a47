"""A worksheet: the maze with numbered rows and columns, and a table for tracing a search."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

import numpy as np

from game.formats.paper.figure import Figure
from game.formats.paper.fonts import width_of
from game.formats.paper.footer import legend
from game.formats.paper.instructions import instructions
from game.formats.paper.layout import Layout, tile_size, worksheet_maze_box
from game.formats.paper.lettering import CAPITAL, LEADING, lettered
from game.formats.paper.marks import (
    DARK,
    GREY,
    HAIRLINE,
    PALE,
    Box,
    Mark,
    Polyline,
    PrintedPage,
    Stroke,
    Text,
    placed,
)
from game.formats.paper.options import PAPERS, PrintOptions
from game.formats.paper.puzzle import Puzzle
from game.formats.reports import Solved
from game.formats.wrapping import wrapped
from game.language import _
from game.maze.algorithm import FrontierKind
from game.maze.grid import FLOOR, Maze, MazeError
from game.maze.search import Search

LONGEST_TRACE = 400  # enough for any generated maze of 21x21 without loops
LARGEST_TILE = 9
ROW_HEIGHT = 6  # room for handwriting
TABLES_ACROSS = 4
COLUMN_SHARES = (0.18, 0.29, 0.31, 0.22)


def check_trace(puzzle: Puzzle) -> None:
    if puzzle.answer.last_step > LONGEST_TRACE:
        message = _(
            "tracing {name} takes {count} pushes and pops, and a worksheet holds {limit}; "
            "choose a smaller maze, such as 11x11"
        )
        if puzzle.answer.paths is not None:
            message = _(
                "tracing every route of {name} takes {count} pushes and pops, and a worksheet "
                "holds {limit}; choose a maze with fewer routes"
            )
        name, count = repr(puzzle.name), puzzle.answer.last_step
        raise MazeError(message.format(name=name, count=count, limit=LONGEST_TRACE))


def worksheet_pages(puzzle: Puzzle, options: PrintOptions, answered: bool) -> Iterator[PrintedPage]:
    """The table fills each page, so its length does not give the answer away."""
    layout = Layout(PAPERS[options.paper])
    solved = Solved(puzzle.maze, puzzle.answer, options.base)
    verbs, headings = _vocabulary(puzzle.answer)
    rows = [
        (verbs[joins], f"{row},{col}", str(depth))
        for joins, (row, col), depth, _note in (solved.trace_rows(slice(None)) if answered else ())
    ]
    heading = puzzle.heading(layout.body, answered, warn=False)
    words, lower_by = _instructions(puzzle, layout.maze_box)
    marks, bottom = _numbered_maze(puzzle, options, answered, lower_by)
    marks += [*words, *legend([puzzle.maze], layout.footer)]
    room = layout.body.inset(top=bottom + 4 - layout.body.top)
    done = 0
    while done < puzzle.answer.last_step:
        bookmark = "" if done else puzzle.title(answered)
        count = int(room.height / ROW_HEIGHT) - 1
        for box in room.split(TABLES_ACROSS, 1, gap=3):
            steps = range(done + 1, done + count + 1)
            marks += _table(box, headings, steps, rows[done : done + count])
            done += count
        yield PrintedPage(layout.size, heading + marks, bookmark)
        marks, room = [], layout.maze_box


def _instructions(puzzle: Puzzle, room: Box) -> tuple[list[Text], float]:
    """The text, and how far it pushes the maze down."""
    words, size = instructions(puzzle.answer), 3.2
    extra = max(0, len(wrapped(words, room.width / size, width_of)) - 2) * LEADING * size
    return lettered(words, room.with_height(8 + extra), size), extra


def _vocabulary(found: Search) -> tuple[tuple[str, str], tuple[str, ...]]:
    """The words for leaving and joining the frontier, and the table's headings."""
    if found.solver.frontier is FrontierKind.STACK:
        return (_("pop"), _("push")), (_("Step"), _("push/pop"), _("row,col"), _("Depth"))
    return (_("take"), _("put")), (_("Step"), _("put/take"), _("row,col"), _("Length"))


def _numbered_maze(
    puzzle: Puzzle, options: PrintOptions, answered: bool, lower_by: float
) -> tuple[list[Mark], float]:
    """The marks, and how far down the page they reach."""
    maze, box = puzzle.maze, worksheet_maze_box(options.paper)
    (rows, cols), figure = maze.shape, Figure(maze, puzzle.diagonals)
    tile = min(tile_size(maze.shape, box), LARGEST_TILE)
    left, top = box.left + (box.width - (cols - 1) * tile) / 2, box.top + lower_by + tile
    size = min(3.2, 0.62 * tile)
    marks: list[Mark] = [
        *placed(_squares(maze), (left, top), tile),
        *figure.marks((left, top), tile, puzzle.answer if answered else None),
    ]
    # The numbers stand clear of the squares, and of a frame if there is one.
    above = top + min(figure.bounds.top, -0.5) * tile - 1.5
    beside = left + min(figure.bounds.left, -0.5) * tile - 1.5
    for col in range(cols):
        marks.append(Text(str(col + options.base), left + col * tile, above, size, "middle"))
    for row in range(rows):
        baseline = top + row * tile + CAPITAL * size / 2
        marks.append(Text(str(row + options.base), beside, baseline, size, "end"))
    return marks, top + rows * tile


def _squares(maze: Maze) -> list[Stroke]:
    """A faint square for every tile, and a dot in each that is floor."""
    rows, cols = maze.shape
    box = Box(-0.5, -0.5, cols, rows)
    dots = [[(col, row)] * 2 for row, col in np.argwhere(maze.tiles == FLOOR).tolist()]
    return [Stroke([box.outline(), *box.ruled(cols, rows)], 0.025, PALE), Stroke(dots, 0.12, GREY)]


def _ruled(box: Box, dividers: Sequence[float], rows: int) -> list[Polyline]:
    """The lines inside a box: upright at each divider, and level between equal rows."""
    upright: list[Polyline] = [[(x, box.top), (x, box.bottom)] for x in dividers]
    return upright + box.ruled(1, rows)


def _table(
    box: Box, headings: Sequence[str], steps: range, rows: Sequence[Sequence[str]]
) -> list[Mark]:
    box = box.with_height((len(steps) + 1) * ROW_HEIGHT)
    edges = list(accumulate((share * box.width for share in COLUMN_SHARES), initial=box.left))
    marks: list[Mark] = [
        Stroke(_ruled(box, edges[1:-1], len(steps) + 1), HAIRLINE, GREY),
        Stroke([box.outline(), box.with_height(ROW_HEIGHT).outline()], 2 * HAIRLINE),
    ]

    def cell(row: int, column: int) -> Box:
        width = edges[column + 1] - edges[column]
        return Box(edges[column], box.top + row * ROW_HEIGHT, width, ROW_HEIGHT).inset(0.5, 0, 0.5)

    for column, words in enumerate(headings):
        marks += lettered(words, cell(0, column), 2.4, "middle", bold=True)
    for row, step in enumerate(steps, 1):
        marks += lettered(str(step), cell(row, 0), 2.6, "middle", ink=DARK)
    for row, entries in enumerate(rows, 1):
        for column, words in enumerate(entries, 1):
            marks += lettered(words, cell(row, column), 3.2, "middle")
    return marks
