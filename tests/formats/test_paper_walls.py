"""The lines on paper let a pencil go exactly where the tiles let a player go."""

from itertools import chain

import numpy as np
import pytest
from PIL import Image, ImageDraw

from game.formats.paper.figure import route_lines
from game.formats.paper.walls import wall_lines
from game.maze.build import generate
from game.maze.grid import DECK_ACROSS, DECK_DOWN, Maze
from game.maze.search import solve
from game.maze.tilings.square import SquareTiling
from tests.mazes import reached_from


def walls_of(*rows):
    return np.array([[symbol == "#" for symbol in row] for row in rows])


@pytest.mark.parametrize("seed", range(25))
def test_a_pencil_reaches_the_same_tiles_as_a_player(seed):
    walls = np.random.default_rng(seed).random((8, 9)) < 0.25 + seed / 80
    walls[4, 4] = False
    picture = Image.new("L", (12 * 4, 11 * 4))
    for line in chain(*wall_lines(walls)):
        ImageDraw.Draw(picture).line([(4 * x + 8, 4 * y + 8) for x, y in line], 1)
    ImageDraw.floodfill(picture, (24, 24), 2)
    pencil = np.asarray(picture)[8::4, 8::4][:8, :9] == 2

    tiling = SquareTiling(walls.astype(np.uint8))
    player = np.zeros_like(walls)
    player[*reached_from(tiling.fenced[1:-1, 1:-1], (4, 4)).T] = True
    assert (pencil == player).all()
    assert picture.getpixel((0, 0)) == 0, "the pencil leaked out of the maze"


def test_a_straight_wall_is_one_line():
    lines = wall_lines(walls_of("#######", "#.....#", "#####.#", "#.....#", "#######"))
    assert lines.partitions == [[(0, 2), (4, 2)]]
    assert [(0, 0), (6, 0)] in lines.outlines


def test_a_solid_mass_shows_only_its_outline():
    walls = np.ones((9, 9), bool)
    walls[4, 3:6] = False
    lines = wall_lines(walls)
    assert {*chain(*lines.outlines)} == {(2, 3), (6, 3), (2, 5), (6, 5)}
    assert (len(lines.outlines), lines.partitions, lines.pillars) == (4, [], [])


def test_an_unfenced_grid_gets_a_frame_and_a_pillar_a_dot():
    lines = wall_lines(walls_of("...", ".#.", "..."))
    assert {*chain(*lines.outlines)} == {(-1, -1), (3, -1), (-1, 3), (3, 3)}
    assert lines.pillars == [[(1, 1), (1, 1)]]


@pytest.mark.parametrize(
    ("deck", "expected"),
    [
        (DECK_ACROSS, [[(0, 0), (4, 0)]]),
        (DECK_DOWN, [[(0, 0), (1, 0)], [(3, 0), (4, 0)]]),
    ],
)
def test_the_route_runs_over_a_bridge_and_breaks_under_one(deck, expected):
    maze = Maze(np.array([[0, 0, deck, 0, 0]], np.uint8), (0, 0), ((0, 4),))
    assert route_lines(solve(maze)) == expected


def test_the_route_is_as_long_as_the_solution():
    found = solve(generate(15, 21, "route"), "bfs")
    (line,) = route_lines(found)
    assert np.abs(np.diff(line, axis=0)).sum() == found.steps
