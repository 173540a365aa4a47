"""The far view: one colour for each cell of tiles, averaged so that it does not shimmer."""

import math
from functools import cache

import numpy as np
import pygame
from pygame import Color, Rect, Surface
from pygame.surfarray import pixels2d

from game.maze.layer import level_count
from game.maze.rules.arrows import ARROWS
from game.maze.rules.ice import ICE
from game.maze.rules.keys import DOORS, KEYS
from game.maze.rules.thread import BEAD
from game.scene import DIM, SOLID, SYMBOLS, UNSEEN, Scene
from game.ui.board.camera import Camera
from game.ui.board.symbols import ICE_COLOUR, KEY_COLOURS, LOOSE_BEAD
from game.ui.theme import Theme

SHADES = 8
# A cell shows the highest of these. Below them are the shades, lit then dim, which run
# from floor to wall, from ice to wall and from an arrow to wall.
DIMMED = 3 * (SHADES + 1)
SYMBOL = 2 * DIMMED  # a bead, then the three keys' colours
DARK, CROSSED, TRAILED, RINGED, HINTED, THREADED = range(SYMBOL + 4, SYMBOL + 10)
# What a symbol adds to its cell's shade, or else the colour that it gives the cell.
GROUNDS = {ICE: SHADES + 1} | dict.fromkeys(ARROWS, 2 * (SHADES + 1))
SPOTS = {BEAD: SYMBOL} | {each: SYMBOL + 1 + KEYS.index(each.lower()) for each in KEYS + DOORS}
_GROUNDS, _SPOTS = (
    np.array([table.get(symbol, 0) for symbol in SYMBOLS], np.uint8) for table in (GROUNDS, SPOTS)
)


@cache
def _palette(theme: Theme) -> list[Color]:
    floor = Color(theme.floor)
    grounds = floor, Color(ICE_COLOUR), floor.lerp(theme.wall, 0.4)
    steps = np.linspace(0, 1, SHADES + 1).tolist()
    shades = [ground.lerp(theme.wall, step) for ground in grounds for step in steps]
    dimmed = [shade.lerp(theme.dark, 0.45) for shade in shades]
    left_behind = floor.lerp(theme.cross, 0.8), floor.lerp(theme.thread, 0.28)
    spots = LOOSE_BEAD, *KEY_COLOURS.values(), theme.dark
    marks = theme.accent, theme.hint, theme.thread
    return [*shades, *dimmed, *map(Color, spots), *left_behind, *map(Color, marks)]


def draw_far(surface: Surface, theme: Theme, camera: Camera, scene: Scene, least: float) -> None:
    """A cell is at least `least` pixels wide, so the work depends on the view alone."""
    level = max(0, math.ceil(math.log2(least / camera.tile)))
    window = camera.window(min(level, level_count(camera.tiling) - 1))
    marks = scene.marks(window)
    colours = scene.ground.shade.seen_through(window)[0] // np.uint8(SOLID // SHADES)
    layers = [
        (marks.rock, SHADES),
        (marks.cross, CROSSED),
        (marks.speck, CROSSED),
        (marks.trail, TRAILED),
        (marks.ring, RINGED),
        (marks.dot, HINTED),
        (marks.line, HINTED),
        (marks.thread, THREADED),
    ]
    if scene.in_blocks:
        numbers, spent = scene.symbols_in(window)
        colours += _GROUNDS.take(numbers)
    if isinstance(marks.light, np.ndarray):
        colours += (marks.light[0] == DIM) * np.uint8(DIMMED)
        layers.append((marks.light == UNSEEN, DARK))
    if scene.in_blocks:
        np.maximum(colours, _SPOTS.take(numbers) * ~spent, out=colours)
    for mark, colour in layers:
        if isinstance(mark, np.ndarray) and mark.any():
            flags = mark[0].astype(np.bool_, copy=False).view(np.uint8)
            np.maximum(colours, flags * np.uint8(colour), out=colours)
    if not colours.size:
        return

    cells = pygame.image.frombuffer(colours.data, (colours.shape[1], colours.shape[0]), "P")
    cells.set_palette(_palette(theme))
    cell, (left, top) = camera.tile * 2**window.level, camera.origin
    _stretch(
        cells.convert(surface),
        surface,
        left + window.cols.start * cell,
        top + window.rows.start * cell,
        cell,
    )


def _stretch(cells: Surface, surface: Surface, left: float, top: float, cell: float) -> None:
    """Sideways by scaling, then downwards by copying whole rows, which is much quicker."""
    clip, start, end = surface.get_clip(), round(left), round(left + cells.width * cell)
    edges = np.floor(top + 0.5 + cell * np.arange(cells.height + 1)).astype(np.intp)
    edges = np.minimum(np.maximum(edges, clip.top), clip.bottom)
    shown = Rect(start, edges[0], end - start, edges[-1] - edges[0]).clip(clip)
    if not shown:
        return
    first, last = np.flatnonzero(edges[1:] > edges[:-1])[[0, -1]]
    tops, bottoms = edges[first : last + 1, np.newaxis], edges[first + 1 : last + 2, np.newaxis]
    lines = np.minimum(tops + np.arange(math.ceil(cell)), bottoms - 1)
    wide = pixels2d(pygame.transform.scale(cells, (end - start, cells.height))).T
    rows = wide[first : last + 1, np.newaxis, shown.left - start : shown.right - start]
    pixels2d(surface).T[lines, shown.left : shown.right] = rows
