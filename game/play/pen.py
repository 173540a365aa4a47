"""The editor's tools, and what each does to a drawing."""

from collections.abc import Iterator
from enum import Enum, auto

from game.maze.grid import DECK_ACROSS, DECK_DOWN, FLOOR, MONSTER, WALL, Position
from game.play.drawing import Drawing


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
        case Tool.EXIT if position in drawing.sheet.exits:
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
