"""The art of the rules' symbols, as SVG in a box from 0 to 100."""

from functools import cache

from game.maze.rules.arrows import ARROWS
from game.maze.rules.ice import ICE
from game.maze.rules.keys import DOORS, KEYS
from game.maze.rules.minotaur import MINOTAUR
from game.ui.theme import Theme, disc, stroke

INK = "#1d1a26"
KEY_COLOURS = dict(zip(KEYS, ("#ffc933", "#4da3ff", "#ff85b8"), strict=True))
BADGES = dict(
    zip(KEYS, ("M50 10a40 40 0 1 0 0.1 0z", "M50 4L96 84H4z", "M14 14h72v72h-72z"), strict=True)
)


@cache
def symbol_shapes(symbol: str, theme: Theme) -> str:
    if symbol == MINOTAUR:
        return theme.pictures["minotaur"]
    if symbol == ICE:
        return '<rect x="6" y="6" width="88" height="88" rx="16" fill="#a8dcf5"/>'
    if way := ARROWS.get(symbol):
        down, right = way.offset
        head = disc(theme.floor) + stroke("M22 50H76M54 28L76 50L54 72", INK, 12)
        return f'<g transform="rotate({90 * down + 180 * (right < 0)} 50 50)">{head}</g>'
    if symbol in KEYS + DOORS:
        key = symbol.lower()
        badge = (
            f'<path d="{BADGES[key]}" fill="{KEY_COLOURS[key]}" stroke="{INK}" stroke-width="6"/>'
        )
        return f'<rect width="100" height="100" fill="{INK}"/>' * (symbol in DOORS) + badge
    return disc(INK, 36) + disc(theme.accent, 30)
