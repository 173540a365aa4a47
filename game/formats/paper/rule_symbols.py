"""The symbols of the rules in black and white, each within a tile around (0, 0)."""

from game.formats.paper.marks import BLACK, GREY, WHITE, Point, Polyline, Stroke, arc, disc, placed
from game.language import translatable
from game.maze.rules.arrows import ARROWS
from game.maze.rules.ice import ICE
from game.maze.rules.keys import DOORS, KEYS
from game.maze.rules.minotaur import MINOTAUR
from game.maze.rules.thread import BEAD

_CIRCLE = arc(0, 0, 0.9)
_TRIANGLE = [(0, -1.05), (1.05, 0.75), (-1.05, 0.75), (0, -1.05)]
_SQUARE = [(-0.78, -0.78), (0.78, -0.78), (0.78, 0.78), (-0.78, 0.78), (-0.78, -0.78)]
_SHAPES: list[Polyline] = [_CIRCLE, _TRIANGLE, _SQUARE]


def _key(shape: Polyline) -> list[Stroke]:
    shaft = [[(-0.1, 0), (0.4, 0), (0.4, 0.17)], [(0.25, 0), (0.25, 0.15)]]
    bow = Stroke([shape], 0.3, fill=WHITE)
    return [Stroke(shaft, 0.075), *placed([bow], (-0.17, 0), 0.24)]


def _door(shape: Polyline) -> list[Stroke]:
    leaf = [(-0.4, 0.44), *arc(0, -0.05, 0.4, 180, 360), (0.4, 0.44), (-0.4, 0.44)]
    lock = Stroke([shape], 0.05, WHITE, WHITE)
    return [Stroke([leaf], 0.05, fill=BLACK), *placed([lock], (0, 0.05), 0.25)]


def pointing(lines: list[Polyline], offset: tuple[int, int]) -> list[Polyline]:
    """Lines that were drawn to point right, turned to point by so many rows and columns."""
    down, right = offset
    return [[(x * right - y * down, x * down + y * right) for x, y in line] for line in lines]


def _mirrored(half: list[Point]) -> Polyline:
    return [*half, *((-x, y) for x, y in reversed(half))]


_ARROW = _mirrored([(0, 0.4), (0.33, 0.02), (0.14, 0.02), (0.14, -0.38), (0, -0.38)])
_HORN = [(0.2, -0.3), (0.42, -0.38), (0.46, -0.66), (0.62, -0.44), (0.56, -0.2), (0.3, -0.08)]
_HEAD = _mirrored([(0, -0.38), (0.26, -0.34), (0.38, -0.12), (0.25, 0.36), (0, 0.4)])
_MUZZLE = [(x * 1.35, y) for x, y in arc(0, 0.38, 0.22)]
_BULL = [
    Stroke([[(side * x, y) for x, y in (*_HORN, _HORN[0])] for side in (-1, 1)], 0.06, fill=WHITE),
    Stroke([_HEAD], 0.08, fill=BLACK),
    Stroke([_MUZZLE], 0.07, fill=WHITE),
    Stroke([[(side * 0.23, -0.12), (side * 0.11, -0.03)] for side in (-1, 1)], 0.09, WHITE),
    *(disc(x, 0.38, 0.055) for x in (-0.12, 0.12)),
]
_GLINTS = [
    [(-0.34, 0.02), (0.02, -0.34)],
    [(-0.34, -0.2), (-0.2, -0.34)],
    [(0.1, 0.34), (0.34, 0.1)],
]
WAIT = Stroke([[(x, -0.26), (x, 0.26)] for x in (-0.15, 0.15)], 0.15)  # a dot would be a post

ART: dict[str, list[Stroke]] = {
    **dict(zip(KEYS, map(_key, _SHAPES), strict=True)),
    **dict(zip(DOORS, map(_door, _SHAPES), strict=True)),
    **{
        arrow: [Stroke(pointing([[(y, x) for x, y in _ARROW]], way.offset), 0.055, fill=WHITE)]
        for arrow, way in ARROWS.items()
    },
    ICE: [Stroke([*_GLINTS], 0.05, GREY)],
    BEAD: [Stroke([arc(0, 0, 0.26)], 0.06, fill=WHITE), Stroke([arc(0, 0, 0.1)], 0.09)],
    MINOTAUR: placed(_BULL, (0, 0), 1.2),  # he has a room to himself
}
LEGEND = {  # for each kind of symbol, its name
    KEYS: translatable("Key"),
    DOORS: translatable("Door"),
    "".join(ARROWS)[::-1]: translatable("Arrow"),
    ICE: translatable("Ice"),
    BEAD: translatable("Bead"),
    MINOTAUR: translatable("The Minotaur"),
}
