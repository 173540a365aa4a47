"""The Lab's panels: row and column numbers, the frontier, the pseudocode and the commentary."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.lab.study import Study, Waiting
from game.language import _
from game.maze.algorithm import FrontierKind
from game.maze.directions import Direction
from game.maze.rules.minotaur import MINOTAUR
from game.maze.rules.thread import BEAD
from game.ui.board.camera import Camera
from game.ui.board.symbols import symbol_shapes
from game.ui.canvas import Canvas
from game.ui.widgets.chrome import ROW, Chip, draw_chip

ENTRY, SIDE, TITLE = 29, 20, 40  # heights
ICON = 23  # wide, with its margin
Figures = Sequence[tuple[str, str]]  # names and their values


class Commentary(NamedTuple):
    title: str
    sentence: str
    counts: Figures
    line: int = -1  # of the pseudocode, to be lit
    urgent: bool = False


class Icon(NamedTuple):
    symbol: str


def sign_of(way: Direction) -> str:
    """Nobody would read a dot as a wait."""
    return way.word if way is Direction.WAIT else way.arrow


def _panel(canvas: Canvas, area: FRect, title: str, aside: str = "") -> FRect:
    canvas.box(area, canvas.theme.panel, 12)
    y = area.top + 22
    used = canvas.text(aside, (area.right - 14, y), 14, canvas.theme.muted, align="right")
    canvas.text(title, (area.left + 14, y), 16, bold=True, width=area.width - 32 - used)
    return FRect(area.left + 10, area.top + TITLE, area.width - 20, area.height - TITLE - 8)


def draw_numbers(canvas: Canvas, camera: Camera, base: int) -> None:
    """As many row and column numbers as can be read, beside the maze."""
    extent, unit, colour = camera.extent, canvas.unit, canvas.theme.muted
    window, (height, width) = camera.window(), camera.tiling.fenced.shape
    room = canvas.width_of("0" * len(str(max(height, width))), 11) + 5
    steps = (lead * 10**zeros for zeros in range(5) for lead in (1, 2, 5))
    every = next(step for step in steps if step * camera.tile >= max(room, 14) * unit)
    for axis, span, side in ((0, window.cols, width), (1, window.rows, height)):
        first = max(span.start - 1, 0) + base
        for number in range(first + -first % every, min(span.stop - 1, side - 2) + base, every):
            at = camera.pixel_of(Vector2(number - base + 1.5))[axis]
            if not extent.topleft[axis] <= at <= extent.bottomright[axis]:
                continue
            if axis == 0:
                canvas.text(
                    str(number), (at / unit, extent.top / unit - 9), 11, colour, align="centre"
                )
            else:
                canvas.text(
                    str(number), (extent.left / unit - 4, at / unit), 11, colour, align="right"
                )


def draw_frontier(
    canvas: Canvas,
    area: FRect,
    study: Study,
    step: int,
    recursive: bool,
    sides: Figures,
    ways: bool,
) -> None:
    """A stack grows from the bottom of the panel; a queue hangs from the top."""
    theme, depth = canvas.theme, study.record.depth(step)
    title = _("Call stack") if recursive else _(study.algorithm.frontier.value)
    inner = _panel(canvas, area, title, str(depth))
    extra = SIDE * len(sides) + 6 if sides and depth else 0
    fitting = int((inner.height - extra) // ENTRY)
    rows = study.rows(step, fitting if depth <= fitting else fitting - 1)
    rows = rows if ways else [row._replace(way=None) for row in rows]
    lines = len(rows) + (depth > len(rows))
    y = inner.bottom - lines * ENTRY - extra if study.stacked else inner.top
    for number, row in enumerate(rows):
        box = FRect(inner.left, y, inner.width, ENTRY - 3 + extra * (number == 0))
        first = number == 0 and study.algorithm.frontier is not FrontierKind.LIST
        canvas.box(box, theme.accent if first else theme.raised, 6)
        ink, middle = theme.backdrop if first else theme.text, box.top + ENTRY / 2 - 1
        note = _note(row, study, first, recursive)
        used = canvas.text(note, (box.right - 8, middle), 13, ink, align="right")
        room = FRect(box.left + 8, box.top, box.width - used - 18, ENTRY - 2)
        _draw_parts(canvas, room, _parts(row.state, study, recursive), ink, first)
        if first:
            _draw_sides(canvas, FRect(box.left + 8, box.top + 24, box.width - 16, extra), sides)
        y += box.height + 3
    if depth > len(rows):
        more = _("{count} more").format(count=depth - len(rows))
        at = inner.centerx, y + ENTRY / 2
        canvas.text(more, at, 13, theme.muted, align="centre", width=inner.width)


def _parts(state: int, study: Study, recursive: bool) -> list[str | Icon]:
    """A state's tile, and then its keys, its Minotaur or its beads."""
    keys, minotaur, beads = study.situation(state)
    parts: list[str | Icon] = ["search(" * recursive + study.place(state), *map(Icon, keys or "")]
    if minotaur:
        parts += Icon(MINOTAUR), "{},{}".format(*minotaur)
    if beads:
        parts += Icon(BEAD), str(beads)
    last = parts.pop()
    return (
        [*parts, last + ")" * recursive]
        if isinstance(last, str)
        else [*parts, last, ")" * recursive]
    )


def _draw_parts(canvas: Canvas, room: FRect, parts: list[str | Icon], ink: str, bold: bool) -> None:
    """In one line, and smaller if they would not fit."""
    if len(parts) == 1:  # text fits itself
        canvas.text(str(parts[0]), room.midleft, 14, ink, bold=bold, width=room.width)
        return
    widths = [canvas.width_of(part, 14, bold) if isinstance(part, str) else ICON for part in parts]
    x, scale = room.left, min(1, room.width / sum(widths))
    for part, width in zip(parts, widths, strict=True):
        if isinstance(part, Icon):
            centre = x + scale * ICON / 2, room.centery
            canvas.picture(symbol_shapes(part.symbol, canvas.theme), centre, scale * (ICON - 5))
        else:
            at = x, room.centery
            canvas.text(part, at, 14 * scale, ink, bold=bold, width=scale * width + 1)
        x += scale * width


def _note(row: Waiting, study: Study, first: bool, recursive: bool) -> str:
    if row.priority is not None:
        return str(row.priority)
    # A call, a diagonal or a state leaves no room for the name of a direction.
    roomy = len(study.ways) == 4 and not (recursive or study.legend)
    if row.way:
        return f"{row.way.arrow} {row.way.word}" if roomy else sign_of(row.way)
    if not first or (recursive and study.legend):
        return ""
    return _("top") if study.stacked else _("next")


def _draw_sides(canvas: Canvas, area: FRect, sides: Figures) -> None:
    for number, (name, arrows) in enumerate(sides):
        y, ink = area.top + 13 + SIDE * number, canvas.theme.backdrop
        used = canvas.text(arrows, (area.right, y), 13, ink, bold=True, align="right")
        canvas.text(name, (area.left, y), 13, ink, width=area.width - used - 2)


def draw_pseudocode(canvas: Canvas, area: FRect, title: str, code: str, lit: int) -> None:
    theme, lines = canvas.theme, code.splitlines()
    inner = _panel(canvas, area, title)
    height, tab = inner.height / len(lines), min(9, inner.width / 45)
    indents = [10 + (len(line) - len(line.lstrip())) * tab for line in lines]
    size = min(16, height * 0.62)
    # One size for all lines: that at which the tightest fits.
    tightest = min(
        (inner.width - indent - 6) / canvas.width_of(line.strip(), size)
        for line, indent in zip(lines, indents, strict=True)
    )
    size *= min(1, tightest)
    for number, (line, indent) in enumerate(zip(lines, indents, strict=True)):
        box = FRect(inner.left, inner.top + number * height, inner.width, height)
        if number == lit:
            canvas.box(box, theme.raised, 6)
            canvas.box(FRect(box.topleft, (4, height)), theme.accent, 2)
        at, ink = (box.left + indent, box.centery), theme.text if number == lit else theme.muted
        canvas.text(line.strip(), at, size, ink, width=box.width - indent - 2)


def draw_commentary(
    canvas: Canvas, area: FRect, title: str, sentence: str, counts: Figures
) -> None:
    inner = _panel(canvas, area, title).inflate(-8, 0)
    size = 16 if area.width > 330 else 14
    canvas.paragraph(sentence, FRect(inner.topleft, (inner.width, inner.height - 42)), size)
    width = inner.width / len(counts)
    for number, (name, value) in enumerate(counts):
        x = inner.left + number * width
        canvas.text(name, (x, inner.bottom - 33), 13, canvas.theme.muted, width=width - 6)
        canvas.text(value, (x, inner.bottom - 11), 20, bold=True, width=width - 6)


def draw_legend(canvas: Canvas, room: FRect, text: str) -> FRect:
    """At the foot of `room`. Returns what is left of it."""
    height = canvas.height_of(text, room.width, 12)
    words = FRect(room.left, room.bottom - height, room.width, height)
    canvas.paragraph(text, words, 12, canvas.theme.muted)
    return FRect(room.topleft, (room.width, room.height - height - 4))


def draw_changes(canvas: Canvas, room: FRect, changed: bool, chip: Chip) -> FRect:
    """The row is there before any change, so that the sign does not move the board."""
    x, y = room.left, room.bottom - ROW / 2 + 4
    if changed:
        words = _("Maze changed")
        sign = FRect(x, y - 13, canvas.width_of(words, 14, bold=True) + 20, 26)
        canvas.box(sign, canvas.theme.accent, 13)
        canvas.text(words, sign.center, 14, canvas.theme.backdrop, bold=True, align="centre")
        x = sign.right + 12
    draw_chip(canvas, chip, x, y)
    return FRect(room.topleft, (room.width, room.height - ROW))
