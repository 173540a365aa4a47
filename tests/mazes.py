"""Mazes for tests: drawn by hand, or drawn at random by hypothesis."""

from collections import deque

import numpy as np
from hypothesis import strategies as st

from game.maze.generators import GENERATORS
from game.maze.grid import DECK_ACROSS, DECK_DOWN, FLOOR, MONSTER, WALL, Direction, Maze
from game.maze.recipe import Recipe

TILES = {"#": WALL, "M": MONSTER, "-": DECK_ACROSS, "|": DECK_DOWN}


def drawn(*rows, title=""):
    symbols = np.array([list(row) for row in rows])
    tiles = np.array([[TILES.get(symbol, FLOOR) for symbol in row] for row in rows], np.uint8)
    start, *exits = (tuple(at) for end in "SE" for at in np.argwhere(symbols == end).tolist())
    return Maze(tiles, start, tuple(exits), title)


FORK = drawn(
    "#########",
    "#S     E#",
    "### #####",
    "###   ###",
    "#########",
)
CROSSING = drawn(
    "#######",
    "###   #",
    "### # #",
    "#S -  #",
    "### ###",
    "###E###",
    "#######",
)
SEALED = drawn("#######", "#S  #E#", "#######")


def moves_of(path):
    offsets = {way.offset: way for way in Direction}
    return [offsets[tuple(move)] for move in np.diff(path, axis=0).tolist()]


def taps_along(played, path):
    """The hero leaves a doorway without being told to."""
    moves = zip(map(played.graph.node, path), moves_of(path), strict=False)
    return [way for node, way in moves if node == played.start or not played.is_doorway(node)]


def frontier_at(record, step):
    return record.events[
        record.pushed_at[(record.pushed_at <= step) & (step < record.popped_at)] - 1
    ]


def distances(maze):
    """The rules written a second way, to check solvers against: steps to each (tile, way in)."""
    found, queue = {(maze.start, None): 0}, deque([(maze.start, None)])
    while queue:
        (row, col), came = state = queue.popleft()
        for way in [came] if maze.tiles[row, col] >= DECK_ACROSS else Direction:
            there = row + way.offset[0], col + way.offset[1]
            inside = all(0 <= at < side for at, side in zip(there, maze.shape, strict=True))
            if inside and maze.tiles[there] not in (WALL, MONSTER) and (there, way) not in found:
                found[there, way] = found[state] + 1
                queue.append((there, way))
    return found


@st.composite
def any_mazes(draw):
    """Any tiles at all, so with open rooms, loops, rows of bridges and often no way out."""
    shape = draw(st.tuples(st.integers(1, 14), st.integers(3, 14)))
    chances = draw(st.sampled_from([(0.75, 0.25, 0, 0, 0), (0.62, 0.2, 0.04, 0.07, 0.07)]))
    random = np.random.default_rng(draw(st.integers(0, 2**32)))
    tiles = random.choice(5, shape, p=chances).astype(np.uint8)
    ends = random.choice(tiles.size, draw(st.integers(2, 3)), replace=False)
    tiles.flat[ends] = FLOOR
    start, *exits = (divmod(int(end), shape[1]) for end in ends)
    return Maze(tiles, start, tuple(exits))


sizes = st.sampled_from([(5, 31), (31, 5), (3, 5)]) | st.tuples(*[st.integers(5, 30)] * 2)
shares = st.sampled_from([0, 0.00001, 0.125, 0.5, 1])


@st.composite
def recipes(draw, loops=shares, bridges=shares, monsters=(0, 1, 6)):
    seed, algorithm = str(draw(st.integers(0, 10**6))), draw(st.sampled_from([*GENERATORS]))
    extras = draw(loops), draw(bridges), draw(st.sampled_from(monsters)), draw(st.booleans())
    return Recipe(*draw(sizes), seed, algorithm, *extras)
