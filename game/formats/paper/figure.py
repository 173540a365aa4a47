"""One maze as strokes, with a tile as the unit."""

from itertools import product

import numpy as np

from game.formats.paper import symbols
from game.formats.paper.marks import GREY, Box, Point, Polyline, Stroke, placed
from game.formats.paper.walls import wall_lines
from game.maze.grid import DECK_ACROSS, MONSTER, WALL, Maze
from game.maze.search import Search


class Figure:
    def __init__(self, maze: Maze, diagonals: bool = False) -> None:
        self.maze = maze
        self.walls = wall_lines(maze.tiles == WALL, diagonals)
        ends = np.array(self.walls.outlines).reshape(-1, 2)
        self.bounds = Box(*ends.min(axis=0).tolist(), *np.ptp(ends, axis=0).tolist())

    def marks(self, origin: Point, tile: float, answer: Search | None = None) -> list[Stroke]:
        """On the page, with the centre of the first tile at `origin`."""
        # On small tiles, lines and symbols take a larger share so that they can still be seen.
        pen = min(0.2, 0.07 + 0.25 / tile)
        symbol_size = min(1.35, 0.95 + 1 / tile)
        strokes = [
            Stroke(self.walls.outlines, min(2.4 * pen, pen + 0.5 / tile)),
            Stroke(self.walls.partitions, pen),
            Stroke(self.walls.pillars, 3 * pen),
            *self._bridges(pen),
        ]
        if answer is not None:
            strokes.append(Stroke(route_lines(answer), 3 * pen, GREY))
        monsters = np.argwhere(self.maze.tiles == MONSTER).tolist()
        standing = [((row, col), symbols.MONSTER) for row, col in monsters]
        standing += [(position, symbols.EXIT) for position in self.maze.exits]
        standing.append((self.maze.start, symbols.START))
        taken = {position for position, _symbol in standing}
        for (row, col), symbol in standing:
            around = product((row - 1, row, row + 1), (col - 1, col, col + 1))
            crowded = len(taken.intersection(around)) > 1
            strokes += placed(symbol, (col, row), symbols.WITHIN_A_TILE if crowded else symbol_size)
        return placed((stroke for stroke in strokes if stroke.lines), origin, tile)

    def _bridges(self, pen: float) -> list[Stroke]:
        tiles, fenced = self.maze.tiles, np.pad(self.maze.tiles == WALL, 1, constant_values=True)
        strokes = []
        for row, col in np.argwhere(tiles >= DECK_ACROSS).tolist():
            around = fenced[row : row + 3, col : col + 3]
            bridge = symbols.bridge(tiles[row, col] == DECK_ACROSS, pen, around)
            strokes += placed(bridge, (col, row), 1)
        return strokes


def route_lines(found: Search) -> list[Polyline]:
    """The route by its corners. It breaks where it passes under a bridge."""
    tiling = found.tiling
    under = (found.route < tiling.size) & (tiling.tiles[found.route % tiling.size] >= DECK_ACROSS)
    lines: list[Polyline] = []
    for indices in np.split(np.arange(len(found.route)), np.flatnonzero(under)):
        points = found.path[indices[~under[indices]], ::-1]
        if len(points):
            turns = np.diff(points, 2, axis=0).any(axis=1)
            lines.append([(x, y) for x, y in (points[0], *points[1:-1][turns], points[-1])])
    return lines
