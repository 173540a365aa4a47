"""An answer's moves as rows of little arrows, with the numbers of its stops among them."""

from math import ceil

from game.formats.paper.lettering import lettered
from game.formats.paper.marks import DARK, Box, Mark, Polyline, Stroke, placed
from game.formats.paper.route import badge, moves_of, stride_of
from game.formats.paper.rule_symbols import WAIT, pointing
from game.language import _
from game.maze.directions import SIDES, Direction
from game.maze.search import Search

SIZES = (4, 3.4, 2.9, 2.5, 2.2, 1.9)  # millimetres for a move
STOP, ROW = 2.0, 1.6  # in moves: the room for a number, and the height of a row
_ARROW: list[Polyline] = [[(-0.36, 0), (0.36, 0)], [(0.1, -0.24), (0.36, 0), (0.1, 0.24)]]
GLYPHS = {way: Stroke(pointing(_ARROW, way.offset), 0.1) for way in SIDES} | {Direction.WAIT: WAIT}


class MoveList:
    """As large as leaves most of the slot to the maze."""

    def __init__(self, found: Search, slot: Box) -> None:
        self._moves, self._stride, self._slot = moves_of(found), stride_of(found), slot
        self._size = next((size for size in SIZES if self._height(size) <= slot.height / 5), 0)
        self.height = self._height(self._size) if self._size else 8

    def _across(self, size: float) -> int:
        """How many stops a row has."""
        return int(self._slot.width / (size * (self._stride + STOP)))

    def _height(self, size: float) -> float:
        in_a_row = self._across(size) * self._stride
        return (
            (ceil(len(self._moves) / in_a_row) + 0.5) * ROW * size
            if in_a_row
            else self._slot.height
        )

    def marks(self, top: float) -> list[Mark]:
        size, box = self._size, self._slot._replace(top=top, height=self.height)
        if not size:
            return [*lettered(_("The moves are too many to list here."), box, 3, ink=DARK)]
        marks: list[Mark] = []
        for number, way in enumerate(self._moves):
            stop, since = divmod(number, self._stride)
            row, col = divmod(stop, self._across(size))
            x = box.left + (col * (self._stride + STOP) + since + 0.5) * size
            y = top + (row + 1) * ROW * size
            marks += placed([GLYPHS[way]], (x, y), size)
            if since == self._stride - 1 and number + 1 < len(self._moves):
                marks += badge(number + 1, (x + 1.3 * size, y), 0.66 * size)
        return marks
