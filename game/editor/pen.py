"""The editor's pen: its tool, its place on the drawing, and what a stroke does there."""

from collections.abc import Iterator
from enum import Enum, auto

from game.editor.drawing import Drawing
from game.maze.grid import DECK_ACROSS, DECK_DOWN, FLOOR, MONSTER, WALL, Position, clamped


class Tool(Enum):
    WALL = auto()
    FLOOR = auto()
    START = auto()
    EXIT = auto()
    MONSTER = auto()
    BRIDGE = auto()
    FILL = auto()  # works on an area, so the editor runs it as a job


def tap(drawing: Drawing, tool: Tool, position: Position) -> None:
    """Use a tool on one tile. Using it again takes away what it put there."""
    tile = int(drawing.tiles[position])
    match tool:
        case Tool.START:
            drawing.move_start(position)
        case Tool.EXIT if position in drawing.page.exits:
            drawing.move_exit(position, None)
        case Tool.EXIT:
            drawing.move_exit(None, position)
        case Tool.BRIDGE:
            drawing.paint(
                position, {DECK_ACROSS: DECK_DOWN, DECK_DOWN: FLOOR}.get(tile, DECK_ACROSS)
            )
        case Tool.WALL | Tool.MONSTER:
            wanted = WALL if tool is Tool.WALL else MONSTER
            drawing.paint(position, FLOOR if tile == wanted else wanted)
        case Tool.FLOOR:
            drawing.paint(position, FLOOR)


def line(start: Position, end: Position) -> Iterator[Position]:
    """The tiles from one to the other, each sharing a side with the last, so a wall has no gaps."""
    (row, col), (rows, cols) = start, (end[0] - start[0], end[1] - start[1])
    down = across = 0
    yield start
    for _ in range(abs(rows) + abs(cols)):
        if (2 * down + 1) * abs(cols) < (2 * across + 1) * abs(rows):
            down, row = down + 1, row + (1 if rows > 0 else -1)
        else:
            across, col = across + 1, col + (1 if cols > 0 else -1)
        yield row, col


class Pen:
    """Keys and the pointer both put it down, move it and lift it."""

    def __init__(self, drawing: Drawing) -> None:
        self.drawing = drawing
        self.tool = Tool.WALL
        self.at = drawing.page.start
        self.corner: Position | None = None  # of the area to fill
        self._ink: int | None = None  # the tile that it draws with while it is down
        self._carried: Position | None = None  # the end that it drags

    @property
    def engaged(self) -> bool:
        return self._ink is not None or bool(self._carried or self.corner)

    def pick(self, tool: Tool) -> None:
        self.tool, self.corner = tool, None

    def move_to(self, position: Position) -> None:
        position = clamped(position, self.drawing.tiles.shape)
        if self._ink is not None:
            self.drawing.paint_all([*line(self.at, position)], self._ink)
        self.at = position

    def press(self, held: bool) -> None:
        """By key: use the tool here. A held wall tool goes on with whatever it did to this tile."""
        self.lift()
        tap(self.drawing, self.tool, self.at)
        if held and self.tool in (Tool.WALL, Tool.FLOOR):
            self._ink = int(self.drawing.tiles[self.at])

    def put_down(self, position: Position, erasing: bool) -> None:
        """By pointer."""
        self.lift()
        self.at, page = position, self.drawing.page
        if self.tool is Tool.FILL and not erasing:
            self.corner = self.corner or position
        elif not erasing and position in (page.start, *page.exits):
            self._carried = position
        elif erasing or self.tool in (Tool.WALL, Tool.FLOOR):
            self._ink = WALL if self.tool is Tool.WALL and not erasing else FLOOR
            self.move_to(position)
        else:
            tap(self.drawing, self.tool, position)

    def drop(self) -> None:
        """Lift the pen, and leave any end that it carries here."""
        if self._carried == self.at:
            tap(self.drawing, self.tool, self.at)
        elif self._carried == self.drawing.page.start:
            self.drawing.move_start(self.at)
        elif self._carried:
            self.drawing.move_exit(self._carried, self.at)
        self.lift()

    def lift(self) -> None:
        self._ink = self._carried = None
        self.drawing.finish_stroke()
