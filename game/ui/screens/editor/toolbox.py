"""The editor's tools as a row of buttons, with a line below on the one in hand."""

from functools import partial

from pygame import FRect

from game.editor.pen import ARROW, Pen, Tool
from game.language import _, translatable
from game.maze.rules.ice import ICE
from game.maze.rules.keys import DOORS, KEYS
from game.maze.rules.minotaur import MINOTAUR
from game.maze.rules.thread import BEAD
from game.ui.actions import DRAWING, Action
from game.ui.board.art import bridge
from game.ui.board.symbols import symbol_shapes
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.theme import Theme, stroke

ACTIONS: dict[Tool | str, Action] = {
    **{tool: Action[tool.name] for tool in Tool},
    **dict.fromkeys(KEYS, Action.KEY),
    **dict.fromkeys(DOORS, Action.DOOR),
    ARROW: Action.ARROW,
    ICE: Action.ICE,
    BEAD: Action.BEAD,
    MINOTAUR: Action.MINOTAUR,
}
ADVICE = {
    Action.KEY: translatable("It opens every door of its shape."),
    Action.DOOR: translatable("It needs the key of its shape."),
    Action.ARROW: translatable("Drag the way that it should point, or click one to turn it."),
    Action.ICE: translatable("Drag over the floor to freeze it."),
    Action.BEAD: translatable("The thread must pass through every one."),
    Action.MINOTAUR: translatable("Choose the room where he starts."),
}
BETWEEN_POSTS = translatable(
    "Draw from dot to dot. He is twice as fast, so give him corners to get stuck in."
)
BUTTON, GAP, CAP, WORDS = 40, 6, 18, 24


def _picture(tool: Tool | str, theme: Theme) -> str:
    if isinstance(tool, str):
        return symbol_shapes(tool, theme)
    return {
        Tool.WALL: stroke("M22 78V30H78", theme.wall, 24),
        Tool.FLOOR: stroke("M18 60L56 22L84 50L56 78H36zM36 42L64 70M56 78H88", theme.wall, 7),
        Tool.START: theme.pictures["hero"] + theme.pictures["face"],
        Tool.EXIT: theme.pictures["goal"],
        Tool.MONSTER: theme.pictures["monster"],
        Tool.BRIDGE: bridge(theme, True),
        Tool.FILL: stroke("M38 12H88V88H62M12 12V88H38V62M12 38H62V62", theme.wall, 10),
    }[tool]


def _advice(pen: Pen, tool: Tool | str) -> str:
    action = ACTIONS[tool]
    words = BETWEEN_POSTS if tool is Tool.WALL and pen.drawing.page.lair else ADVICE.get(action)
    label = _(action.label)
    return _("{tool}: {advice}").format(tool=label, advice=_(words)) if words else label


def draw_toolbox(canvas: Canvas, room: FRect, pen: Pen, controls: Controls, problem: str) -> FRect:
    """Returns the room below it. A problem with the drawing is told in place of any advice."""
    theme, told = canvas.theme, pen.tool
    for number, tool in enumerate(pen.tools):
        button = FRect(room.left + 2 + number * (BUTTON + GAP), room.top, BUTTON, BUTTON)
        if canvas.clickable(button, partial(pen.pick, tool)):
            told = tool
        if tool == pen.tool:
            canvas.box(button.inflate(8, 8), theme.accent, 12)
            canvas.box(button.inflate(2, 2), theme.backdrop, 9)
        canvas.box(button, theme.floor)
        canvas.picture(_picture(tool, theme), button.center, BUTTON - 6)
        cap, at = controls.cap(ACTIONS[tool], DRAWING), (button.centerx, button.bottom + 12)
        canvas.text(cap, at, 11, theme.muted, bold=True, align="centre", width=BUTTON + GAP)
    top = room.top + BUTTON + CAP
    at, colour = (room.left, top + WORDS / 2 + 2), theme.accent if problem else theme.text
    canvas.text(problem or _advice(pen, told), at, 14, colour, width=room.width)
    return FRect(room.left, top + WORDS + 4, room.width, room.bottom - top - WORDS - 4)
