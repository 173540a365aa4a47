"""Where mazes go on a sheet, and whether they are then coarse enough for a pencil."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.formats.paper.marks import Box
from game.formats.paper.options import GRIDS, PAPERS, PrintOptions
from game.language import _
from game.maze.grid import MazeError

Shape = tuple[int, int]

# All in millimetres.
MARGIN = 13
FOOTER = 9
GUTTER = 8
HEADING = 14  # a title, and a line of small print below it
PENCIL_TILE = 1.5  # a corridor is two tiles wide, from one wall line to the next
NUMBERED_TILE = 3.5  # room for two digits, or for the shape of a key
ANSWER_TILE = 0.6  # an answer is followed by eye, not by pencil
RULE_WORDS = 24  # about the height of a level's rules, or of its list of moves
LARGEST_TILE = 14
WORKSHEET_MAZE = 140  # the most height that it may take from the table
WORTH_TURNING = 1.12  # how much larger a maze must get for the reader to turn the page sideways


class Need(NamedTuple):
    """What a maze asks of its place on a page."""

    shape: Shape
    finest: float  # tile
    words: float = 0  # height

    def tile_in(self, box: Box) -> float:
        return tile_size(self.shape, box.inset(top=self.words))


@dataclass(frozen=True)
class Layout:
    size: tuple[float, float]
    across: int = 1
    down: int = 1

    @property
    def body(self) -> Box:
        return Box(0, 0, *self.size).inset(MARGIN, MARGIN, MARGIN, MARGIN + FOOTER)

    @property
    def footer(self) -> Box:
        return Box(MARGIN, self.body.bottom, self.body.width, FOOTER).inset(top=3)

    @property
    def slots(self) -> list[Box]:
        """One for each maze with its heading."""
        return self.body.split(self.across, self.down, GUTTER)

    @property
    def maze_box(self) -> Box:
        return self.slots[0].inset(top=HEADING)

    def suits(self, needs: Sequence[Need]) -> bool:
        return all(need.tile_in(self.maze_box) >= need.finest for need in needs)


def tile_size(shape: Shape, box: Box) -> float:
    """The largest that fits a maze in a box, even if it needs a frame around it."""
    rows, cols = shape
    return min(box.height / (rows + 1), box.width / (cols + 1), LARGEST_TILE)


def _layouts(paper: str, per_page: int) -> list[Layout]:
    upright = PAPERS[paper]
    return [Layout(size, *grid) for size in (upright, upright[::-1]) for grid in GRIDS[per_page]]


def best_layout(needs: Sequence[Need], paper: str, per_page: int) -> Layout:
    """The arrangement that prints these mazes largest, or an upright one that comes close."""

    def merit(layout: Layout) -> tuple[bool, float]:
        tile = min(need.tile_in(layout.maze_box) for need in needs)
        upright = WORTH_TURNING if layout.size == PAPERS[paper] else 1
        return layout.suits(needs) and tile >= PENCIL_TILE, tile * upright

    return max(_layouts(paper, per_page), key=merit)


def share_out(needs: Sequence[Need], paper: str, per_page: int) -> Iterator[tuple[Layout, slice]]:
    """The mazes of each page. A page ends early if the next maze cannot share it."""
    first = 0
    while first < len(needs):
        for count in range(per_page, 0, -1):
            chosen = slice(first, first + count)
            layout = best_layout(needs[chosen], paper, per_page)
            if layout.suits(needs[chosen]):
                break
        else:
            layout = best_layout(needs[chosen], paper, 1)
        yield layout, chosen
        first = chosen.stop


def worksheet_maze_box(paper: str) -> Box:
    """Below the heading and the instructions, and inside the row and column numbers."""
    return Layout(PAPERS[paper]).maze_box.with_height(WORKSHEET_MAZE).inset(left=6, top=14)


def _room_for_a_maze(options: PrintOptions, rules: bool) -> tuple[list[Box], float]:
    """The boxes that it could be given, and the finest tile that it may have."""
    if options.worksheet:
        return [worksheet_maze_box(options.paper)], NUMBERED_TILE
    layouts = _layouts(options.paper, options.per_page)
    boxes = [layout.maze_box.inset(top=RULE_WORDS * rules) for layout in layouts]
    return boxes, NUMBERED_TILE if rules else PENCIL_TILE


def fits(rows: int, cols: int, options: PrintOptions, rules: bool = False) -> bool:
    boxes, tile = _room_for_a_maze(options, rules)
    return any(tile_size((rows, cols), box) >= tile for box in boxes)


def check_fits(
    rows: int, cols: int, options: PrintOptions, outline: Shape | None = None, rules: bool = False
) -> None:
    """Refuse a maze too fine for a pencil, and name the nearest size that is not.

    A shape might be lost at that size, so its `outline` is offered all the room that there is.
    """
    if fits(rows, cols, options, rules):
        return
    if outline and (options.worksheet or options.per_page > 1):
        message = _("a shaped maze of {rows}x{cols} needs a whole page, and cannot be a worksheet")
        raise MazeError(message.format(rows=rows, cols=cols))
    boxes, tile = _room_for_a_maze(options, rules)

    def shortened(side: int, room: float) -> int:
        most = int(room / tile) - 1
        return side if side <= most and not outline else (most - 1) | 1  # odd, as generated

    roomiest = max(boxes, key=lambda box: tile_size(outline or (rows, cols), box))
    size = f"{shortened(rows, roomiest.height)}x{shortened(cols, roomiest.width)}"
    if options.worksheet:
        message = _("{rows}x{cols} is too fine to number on a worksheet; {size} would fit")
    else:
        message = _("{rows}x{cols} is too fine for a pencil at {count} a page; {size} would fit")
    raise MazeError(message.format(rows=rows, cols=cols, count=options.per_page, size=size))
