"""A level with rules as strokes. Its moves are counted, so its tiles or rooms must show."""

from dataclasses import replace

import numpy as np

from game.formats.paper import symbols
from game.formats.paper.marks import GREY, PALE, Box, Mark, Point, Polyline, Stroke, placed
from game.formats.paper.route import Route
from game.formats.paper.rule_symbols import ART
from game.maze.grid import DECK_ACROSS, MONSTER, WALL, Mask, Maze, Position
from game.maze.rules.ice import ICE
from game.maze.rules.minotaur import Minotaur
from game.maze.search import Search


class RuleFigure:
    """Walls are grey blocks on squared paper, or lines between the Minotaur's rooms."""

    def __init__(self, maze: Maze) -> None:
        self.maze, (rows, cols) = maze, maze.shape
        self.cell = 2 if Minotaur.name in maze.rules else 1  # tiles across a square or a room
        self.bounds = Box(-0.5, -0.5, cols, rows)

    def marks(self, origin: Point, tile: float, answer: Search | None) -> list[Mark]:
        maze = self.maze
        ice = [at for at, symbol in maze.symbols.items() if symbol == ICE]
        strokes = self._rooms() if self.cell == 2 else self._blocks()
        glints = [replace(stroke, ink=PALE) for stroke in ART[ICE]] if answer else ART[ICE]
        strokes += (each for row, col in ice for each in placed(glints, (col, row), 1))
        for row, col in np.argwhere(maze.tiles >= DECK_ACROSS).tolist():
            across, no_posts = maze.tiles[row, col] == DECK_ACROSS, np.zeros((3, 3), np.bool_)
            strokes += placed(symbols.bridge(across, 0.1, no_posts), (col, row), 0.8)
        route = Route(answer, self.cell) if answer and answer.steps else None
        strokes += route.strokes() if route else []
        standing = self._standing()
        for (row, col), art in standing.items():
            strokes += placed(art, (col, row), 0.8 if route else 1)
        stops = route.stops(standing, origin, tile) if route else []
        return [*placed((stroke for stroke in strokes if stroke.lines), origin, tile), *stops]

    def _standing(self) -> dict[Position, list[Stroke]]:
        maze, size = self.maze, 1 if self.cell == 2 else 0.62
        monsters = [(row, col) for row, col in np.argwhere(maze.tiles == MONSTER).tolist()]
        return {
            **{at: ART[symbol] for at, symbol in maze.symbols.items() if symbol != ICE},
            **dict.fromkeys(monsters, placed(symbols.MONSTER, (0, 0), size)),
            **dict.fromkeys(maze.exits, placed(symbols.EXIT, (0, 0), 0.62)),
            maze.start: placed(symbols.START, (0, 0), size),
        }

    def _blocks(self) -> list[Stroke]:
        wall, (rows, cols) = self.maze.tiles == WALL, self.maze.shape
        fenced = np.pad(wall, 1, constant_values=True)
        blocks = [
            Box(first - 0.5, row - 0.5, last - first, 1).outline()
            for row in range(rows)
            for first, last in _runs(wall[row])
        ]
        edges: list[Polyline] = [
            [(first - 0.5, row - 0.5), (last - 0.5, row - 0.5)]
            for row, differs in enumerate(np.diff(fenced[:, 1:-1], axis=0))
            for first, last in _runs(differs)
        ]
        edges += [
            [(col - 0.5, first - 0.5), (col - 0.5, last - 0.5)]
            for col, differs in enumerate(np.diff(fenced[1:-1], axis=1).T)
            for first, last in _runs(differs)
        ]
        return [
            Stroke(self.bounds.ruled(cols, rows), 0.02, GREY),
            Stroke(blocks, 0.03, PALE, PALE),
            Stroke(edges, 0.07),
        ]

    def _rooms(self) -> list[Stroke]:
        """The fence is open at an exit in it."""
        (rows, cols), wall = self.maze.shape, self.maze.tiles == WALL
        lines: list[Polyline] = [
            [(first, row), (last - 1, row)]
            for row in range(rows)
            for first, last in _runs(wall[row])
        ]
        lines += [
            [(col, first), (col, last - 1)]
            for col in range(cols)
            for first, last in _runs(wall[:, col])
            if last - first > 1
        ]
        rooms = Box(0, 0, cols // 2 * 2, rows // 2 * 2).ruled(cols // 2, rows // 2)
        return [Stroke(rooms, 0.03, PALE), Stroke(lines, 0.18)]


def _runs(flags: Mask) -> list[list[int]]:
    """Where each unbroken run begins, and where the gap after it does."""
    runs: list[list[int]] = np.flatnonzero(np.diff(np.pad(flags, 1))).reshape(-1, 2).tolist()
    return runs
