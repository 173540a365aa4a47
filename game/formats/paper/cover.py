"""The cover: a ball of thread has found its way out of a maze, and a monster looks on."""

from itertools import chain, pairwise
from math import cos, radians, sin

from game.formats.paper import symbols
from game.formats.paper.lettering import lettered
from game.formats.paper.marks import (
    BLACK,
    DARK,
    GREY,
    WHITE,
    Box,
    Mark,
    Polyline,
    PrintedPage,
    Stroke,
    arc,
    disc,
    placed,
)
from game.formats.paper.options import PAPERS
from game.formats.paper.rule_symbols import ART
from game.formats.paper.walls import wall_lines
from game.language import _
from game.maze.build import generate
from game.maze.grid import FLOOR, Maze
from game.maze.search import solve

ROWS, COLS, TILE = 11, 21, 7.6
BALL = (14.5, 15.4)  # in tiles, below the maze
LOOP = [(1.5, 17), (6, 16.5), (7, 13.5), (4.5, 13), (4.5, 17)]
LOOSE_THREAD = [(3, 12), (0.5, 14), *LOOP, (10, 18.2), BALL]


def cover(title: str, count: int, paper: str, last: Maze) -> PrintedPage:
    width, height = PAPERS[paper]
    body = Box(0, 0, width, height).inset(22, 16, 22, 16)
    top = height - 183  # of the maze; the title takes what the paper leaves above it
    title_box = body.with_height(top - 46)
    subtitle = _("{count} mazes, from the easiest to the hardest").format(count=count)
    owner = Box(body.left + 25, height - 32, body.width - 50, 9)
    marks: list[Mark] = [
        *lettered(title, title_box, 19, "middle", bold=True),
        *lettered(subtitle, body.inset(top=title_box.height).with_height(8), 5, "middle", ink=DARK),
        *placed(_scene(title, last), ((width - (COLS - 1) * TILE) / 2, top), TILE),
        Stroke([[(owner.left, owner.bottom), (owner.right, owner.bottom)]], 0.3, DARK),
        *lettered(_("This book belongs to"), owner.inset(right=owner.width / 2), 3.6, ink=DARK),
    ]
    return PrintedPage((width, height), marks, title)


def _scene(seed: str, last: Maze) -> list[Stroke]:
    """In tiles. Every title has a maze of its own, and the last level may lend a symbol."""
    tiles = generate(ROWS, COLS, seed).tiles.copy()
    way_in, way_out = (0, COLS - 4), (ROWS - 1, 3)
    tiles[way_in] = tiles[way_out] = FLOOR
    maze = Maze(tiles, way_in, (way_out,))
    lines = chain(*wall_lines(maze.walls))
    walls = [line for line in lines if all(0 <= y < ROWS for _x, y in line)]  # both doors stay open
    route = [(col, row) for row, col in solve(maze, "bfs").path.tolist()]
    emblem = next((art for symbol, art in ART.items() if symbol in last.symbols.values()), None)
    pole = (COLS - 2.2, -0.6)
    thread = _rounded([pole, (COLS - 4, -1.4), *route, *LOOSE_THREAD])
    return [
        *(placed(emblem, (2.6, -1.4), 2) if emblem else placed(symbols.MONSTER, (2.6, -1.15), 1.7)),
        Stroke(walls, 0.24),
        Stroke([thread], 0.15, GREY),
        *placed(symbols.EXIT, (COLS - 1.6, -1.1), 1.7),
        *placed(_ball(), BALL, 2.7),
    ]


def _rounded(line: Polyline) -> Polyline:
    """Cutting every corner, again and again, makes a curve."""
    for _again in range(4):
        cuts = [
            (x + share * (next_x - x), y + share * (next_y - y))
            for (x, y), (next_x, next_y) in pairwise(line)
            for share in (0.25, 0.75)
        ]
        line = [line[0], *cuts, line[-1]]
    return line


def _ball() -> list[Stroke]:
    """Of radius 1, running and waving."""
    limbs = [
        [(-0.3, 0.8), (-0.35, 1.25), (-0.8, 1.15), (-0.85, 1.38)],
        [(0.3, 0.8), (0.62, 1.1), (0.55, 1.45), (0.85, 1.42)],
        [(0.9, 0), (1.4, -0.15), (1.5, -0.7)],
        [(-0.9, 0), (-1.4, -0.1), (-1.45, -0.65)],
    ]
    strands = [_strand(turn, offset) for turn in (-50, 75, 205) for offset in (0.56, 0.7, 0.84)]
    return [
        Stroke([*map(_rounded, limbs)], 0.07),
        disc(1.5, -0.74, 0.1),
        disc(-1.45, -0.69, 0.1),
        disc(0, 0, 1, WHITE),
        Stroke(strands, 0.035, GREY),
        Stroke([arc(0, 0, 1)], 0.07),
        Stroke([arc(x, -0.15, 0.22) for x in (-0.23, 0.25)], 0.04, BLACK, WHITE),
        *(disc(x, -0.13, 0.1) for x in (-0.17, 0.31)),
        Stroke([arc(0.02, 0.06, 0.32, 30, 150)], 0.055),
    ]


def _strand(turn: int, offset: float) -> Polyline:
    """A bowed line across the ball, passing `offset` from its centre in the direction `turn`."""
    rim = offset - 0.16
    reach = (1 - rim**2) ** 0.5
    points = _rounded([(rim, -reach), (offset + 0.05, 0), (rim, reach)])
    across, down = cos(radians(turn)), sin(radians(turn))
    return [(x * across - y * down, x * down + y * across) for x, y in points]
