"""Level text to a sheet of symbols, a title and notices."""

from game.formats.reading.block import COUNTING, find_block, is_heading
from game.formats.reading.cells import Spellings, is_spaced, split_cells
from game.formats.reading.errors import too_many_tiles
from game.formats.reading.lines import Line, split_lines
from game.formats.reading.notes import POSITIONS, labelled_title, read_notes, skipped_notice
from game.formats.reading.rectangle import pad_rows, trim_rows, without_dividers, without_labels
from game.formats.reading.sheet import Sheet, make_sheet
from game.language import _
from game.maze.grid import MAX_SIDE, MazeError

LONG_LINE = 1000  # characters; such a line is a row, never a note


def read_text(text: str, ends_given: bool) -> tuple[Sheet, str, list[str]]:
    title, lines = _title_and_lines(text)
    _refuse_many_long_lines(lines)
    spaced, spellings = is_spaced(lines), Spellings()
    rows = split_cells(lines, spaced, spellings)
    grid, pattern = find_block(rows, spaced)
    numbers = [row.line.number for row in grid]

    cells, notices = pad_rows(grid) if pattern.has_blanks else (trim_rows(grid), [])
    cells = without_dividers(without_labels(cells, spellings), spaced)
    shape = len(cells), len(cells[0])
    if max(shape) > MAX_SIDE:
        raise too_many_tiles(numbers[MAX_SIDE if len(cells) > MAX_SIDE else 0])

    in_grid = set(map(id, grid))
    notes = [row.line for row in rows if row.width and not (id(row) in in_grid or is_heading(row))]
    above = [line for line in notes if line.number <= numbers[0]]
    heading, skipped = read_notes(above, notes[len(above) :], shape)
    skipped = [line for line in skipped if not (ends_given and POSITIONS.fullmatch(line.text))]
    if skipped:
        notices.append(skipped_notice(skipped))
    return make_sheet(cells, spellings.meanings, numbers), title or heading, notices


def _refuse_many_long_lines(lines: list[Line]) -> None:
    """Splitting them into cells takes seconds, so count them first."""
    rows = [line for line in lines if len(line.body.strip(",; \t")) > LONG_LINE]
    rows = [line for line in rows if not COUNTING.match(line.body)]
    if len(rows) > MAX_SIDE:
        raise too_many_tiles(rows[MAX_SIDE].number)


def _title_and_lines(text: str) -> tuple[str, list[Line]]:
    if not text or text.isspace():
        raise MazeError(_("the file is empty"))
    title, start = labelled_title(text)
    return title, split_lines(text, start)
