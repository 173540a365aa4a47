"""The art of the rules' symbols, as SVG in a box from 0 to 100."""

from functools import cache

from game.maze.rules.arrows import ARROWS
from game.maze.rules.ice import ICE
from game.maze.rules.keys import DOORS, KEYS
from game.maze.rules.minotaur import MINOTAUR
from game.ui.theme import Theme, disc, filled, scaled, stroke, turned

INK, WHITE, IRON = "#1d1a26", "#ffffff", "#59607a"
ICE_COLOUR, ICE_RIM, LOOSE_BEAD, STRUNG_BEAD = "#92d2f2", "#3f8fc4", "#8a45d6", "#ffd84a"
ARROW_COLOUR = "#3fbf6b"
KEY_COLOURS = {"a": "#ffc933", "b": "#4da3ff", "c": "#ff85b8"}
BADGES = {
    "a": "M6 50a44 44 0 0 0 88 0a44 44 0 0 0-88 0z",
    "b": "M50 2L102 88H-2z",
    "c": "M11 11h78v78h-78z",
}
GLINTS = stroke("M20 44L44 20M24 60L60 24M66 80L80 66", WHITE, 4.5)
SLAB = "M19 5H81Q95 5 95 19V81Q95 95 81 95H19Q5 95 5 81V19Q5 5 19 5z"


def key_shapes(key: str) -> str:
    """Its bow has the shape that its doors bear."""
    colour = KEY_COLOURS[key]
    blade = filled("M45 42H96V73H85V57H78V69H68V57H45z", colour, INK, 4.5)
    bow = filled(BADGES[key], colour, INK, 8) + disc(INK, 11, y=57 if key == "b" else 50)
    return blade + f'<g transform="translate(2 18) scale(0.62)">{bow}</g>'


def key_slot(key: str, colour: str) -> str:
    """The shape of a key that is yet to be found."""
    return scaled(stroke(BADGES[key], colour, 10), 0.55)


def door_shapes(key: str, is_open: bool = False, turn: int | None = None) -> str:
    """`turn` is 0 between walls to its left and right, 90 between the others, else None."""
    colour, badge = KEY_COLOURS[key], BADGES[key]
    if is_open:
        leaves = "M0 18H12V82H0zM88 18H100V82H88z"
        frame = "" if turn is None else turned(filled(leaves, colour, INK, 3.5), turn)
        return frame + f'<g opacity="0.75">{scaled(stroke(badge, colour, 14), 0.55)}</g>'
    leaf = filled(SLAB if turn is None else "M-5 13H105V87H-5z", colour, INK, 5)
    hinges = "" if turn is None else stroke("M0 29H13M0 71H13M100 29H87M100 71H87", INK, 8)
    return turned(leaf + hinges, turn or 0) + scaled(filled(badge, WHITE, INK, 13), 0.52)


def arrow_shapes(symbol: str, theme: Theme) -> str:
    """Its head is broad enough to show on both sides of a thread."""
    down, right = ARROWS[symbol].offset
    plate = f'<g opacity="0.16">{filled(SLAB, theme.wall)}</g>'
    arrow = filled("M17 39H48V19L85 50L48 81V61H17z", ARROW_COLOUR, INK, 5)
    return plate + turned(arrow, 90 * down + 180 * (right < 0))


def bead_shapes(strung: bool = False) -> str:
    """A loose one shows its hole, and one on the thread shines."""
    ball = disc(INK, 33) + disc(STRUNG_BEAD if strung else LOOSE_BEAD, 29)
    if strung:
        return ball + filled("M50 28Q53 47 72 50Q53 53 50 72Q47 53 28 50Q47 47 50 28z", WHITE)
    return ball + disc(INK, 11) + disc(WHITE, 7) + stroke("M29 45Q32 32 45 29", WHITE, 4.5)


@cache
def shut_exit(theme: Theme) -> str:
    """The goal behind bars, with a bead for a lock."""
    bars = "M10 92V36Q10 8 50 8Q90 8 90 36V92zM30 12V92M50 8V92M70 12V92M10 72H90"
    goal = scaled(theme.pictures["goal"], 0.74)
    lock = f'<g transform="translate(24 46) scale(0.52)">{bead_shapes()}</g>'
    return goal + stroke(bars, INK, 6) + stroke(bars, IRON, 2) + lock


def broken_ring(theme: Theme) -> str:
    """Its gaps are the floor's colour, so that it shows in darkness too."""
    ring = '<circle cx="50" cy="50" r="47" fill="none" stroke-width="3.5"'
    dashes = f'stroke="{theme.hint}" stroke-dasharray="8 6.75"'
    return f'{ring} stroke="{theme.floor}"/>{ring} {dashes}/>'


@cache
def symbol_shapes(symbol: str, theme: Theme) -> str:
    """A symbol on its own, for a panel or a button."""
    if symbol == MINOTAUR:
        return theme.pictures["minotaur"]
    if symbol == ICE:
        return filled(SLAB, ICE_COLOUR, ICE_RIM, 5) + GLINTS
    if symbol in ARROWS:
        return filled(SLAB, theme.floor) + arrow_shapes(symbol, theme)
    if symbol in KEYS:
        return key_shapes(symbol)
    return door_shapes(symbol.lower()) if symbol in DOORS else scaled(bead_shapes(), 1.25)
