"""An answer that may pass a place many times: a line in lanes, with numbered stops."""

from collections import defaultdict
from itertools import count, pairwise, product
from math import ceil, dist
from typing import NamedTuple

import numpy as np

from game.formats.paper.lettering import CAPITAL
from game.formats.paper.marks import DARK, WHITE, Mark, Point, Stroke, Text, arc, placed
from game.formats.paper.rule_symbols import pointing
from game.maze.directions import Direction
from game.maze.grid import Position
from game.maze.search import Search

MOST_STOPS = 20
ROAD, WIDEST_LANE = 0.64, 0.24  # of a square or a room
ARROWHEAD = [(-0.8, -0.7), (0.8, 0), (-0.8, 0.7), (-0.8, -0.7)]
AROUND = sorted(product((0, -0.32, 0.32), repeat=2), key=lambda at: -abs(at[0] * at[1]))


class Run(NamedTuple):
    """Moves in a straight line."""

    way: Direction
    start: Position
    end: Position

    @property
    def road(self) -> tuple[bool, int]:
        """Whether it is upright, and its column or row."""
        upright = bool(self.way.offset[0])
        return upright, self.start[upright]


def moves_of(found: Search) -> list[Direction]:
    return [found.rules.way(here, there) for here, there in pairwise(found.route.tolist())]


def stride_of(found: Search) -> int:
    """How many moves there are from one numbered stop to the next."""
    moves = len(found.route) - 1
    return 1 if moves <= 12 else 5 * ceil(moves / (5 * MOST_STOPS))


def _runs(found: Search) -> list[Run]:
    runs: list[Run] = []
    places = pairwise((row, col) for row, col in found.path.tolist())
    for way, (start, end) in zip(moves_of(found), places, strict=True):
        if runs and runs[-1].way is way:
            runs[-1] = runs[-1]._replace(end=end)
        elif way is not Direction.WAIT:
            runs.append(Run(way, start, end))
    return runs


def lanes_of(runs: list[Run]) -> list[float]:
    """How many lanes each lies beside the middle of its road. No two that meet share one."""
    taken: dict[tuple[tuple[bool, int], int], set[int]] = defaultdict(set)
    lanes, last_lane = [], defaultdict[tuple[bool, int], int](int)
    for run in runs:
        first, last = sorted(end[not run.road[0]] for end in (run.start, run.end))
        tiles = [taken[run.road, along] for along in range(first, last + 1)]
        lanes.append(lane := next(n for n in count() if not any(n in tile for tile in tiles)))
        last_lane[run.road] = max(last_lane[run.road], lane)
        for tile in tiles:
            tile.add(lane)
    return [lane - last_lane[run.road] / 2 for run, lane in zip(runs, lanes, strict=True)]


def route_strokes(found: Search, cell: int) -> list[Stroke]:
    """In tiles. A turn is cut off at its corner, so that it is never taken for a crossing."""
    if not (runs := _runs(found)):
        return []
    lanes = lanes_of(runs)
    gap = cell * min(WIDEST_LANE, ROAD / max(1, 2 * max(lanes)))
    asides = [
        np.abs(run.way.offset[::-1]) * lane * gap for run, lane in zip(runs, lanes, strict=True)
    ]
    pen, line, heads = min(0.06 * cell, 0.4 * gap), [], []
    for number, (run, aside) in enumerate(zip(runs, asides, strict=True)):
        ahead, ends = np.array(run.way.offset), []
        for at, other, back in ((run.start, number - 1, -1), (run.end, number + 1, 1)):
            point = at + aside
            if 0 <= other < len(runs):
                point += abs(ahead) * asides[other] - back * ahead * 0.1 * cell
            ends.append((point[1], point[0]))
        line += ends
        row, col = run.end + aside - ahead * min(cell, dist(run.start, run.end)) / 2
        head = Stroke(pointing([ARROWHEAD], run.way.offset), 0.1, DARK, DARK)
        heads += placed([head], (col, row), 2 * pen)
    return [Stroke([line], pen, DARK), *heads]


def badge(number: int, centre: Point, radius: float) -> list[Mark]:
    x, y = centre
    size = radius * min(1.2, 2.7 / len(str(number)))
    return [
        Stroke([arc(x, y, radius)], radius / 8, fill=WHITE),
        Text(str(number), x, y + CAPITAL * size / 2, size, "middle", bold=True),
    ]


def numbered_stops(found: Search, cell: int, origin: Point, tile: float) -> list[Mark]:
    """On the page. Each is in a corner of its square or room, clear of the line and the others."""
    stride, marks = stride_of(found), []
    radius, used = min(2.4, max(1.3, 0.19 * cell * tile)), defaultdict[Position, int](int)
    for number in range(stride, len(found.route), stride):
        row, col = found.path[number].tolist()
        down, right = AROUND[used[row, col] % len(AROUND)]
        used[row, col] += 1
        centre = origin[0] + (col + right * cell) * tile, origin[1] + (row + down * cell) * tile
        marks += badge(number, centre, radius)
    return marks
