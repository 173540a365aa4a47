from collections import Counter
from dataclasses import replace
from hashlib import sha256

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import game
from game.maze.build import build, carve
from game.maze.dice import Dice
from game.maze.difficulty import survey
from game.maze.directions import SIDES
from game.maze.flood import flood
from game.maze.generators import GENERATORS
from game.maze.grid import DECK_ACROSS, FLOOR, MONSTER, WALL
from game.maze.recipe import Recipe
from game.maze.rules.plain import Plain
from tests.mazes import FORK, drawn, recipes

# These must never change: codes are printed in books, and kept in saves.
PINNED = {
    "21x41-kitchen": "4900f721799ef0ce",
    "31x5-p-a": "2c2d0352fd0c0248",
    "5x31-k-a": "80541dcf12583303",
    "21x41-w-kitchen": "d6524ae14b2fb5a2",
    "31x41-l12.5b30m5-kitchen": "927c3b96f246723a",
    "45x85-wb100m20d-7": "28580afec0ee6864",
}


def spare_links(maze):
    """How many more links there are than a tree of all the open nodes has."""
    rules = Plain.of(maze)
    reached = flood(rules.space(SIDES), rules.start).reached.tolist()
    assert len(reached) == np.count_nonzero(rules.walkable()), "some floor is cut off"
    links = sum(bool(rules.move(node, way)) for node in reached for way in SIDES)
    return links // 2 - (len(reached) - 1)


@pytest.mark.parametrize("algorithm", GENERATORS)
@given(recipes(loops=st.just(0)))
def test_a_maze_is_a_spanning_tree_even_with_bridges_and_monsters(algorithm, recipe):
    maze = build(replace(recipe, algorithm=algorithm))
    assert maze.shape == (recipe.rows | 1, recipe.cols | 1)
    assert (maze.tiles[1::2, 1::2] != WALL).all()
    assert (maze.tiles[::2, ::2] == WALL).all()
    assert spare_links(maze) == 0


@pytest.mark.parametrize("algorithm", GENERATORS)
@given(recipes())
def test_a_code_brings_its_maze_back(algorithm, recipe):
    recipe = replace(recipe, algorithm=algorithm)
    maze, again = build(recipe), Recipe.from_code(f" {recipe.code.upper()} ")
    assert build(again) == maze
    assert again.dark == recipe.dark
    assert game.solve(maze).solved


@given(st.text())
def test_any_seed_gives_a_short_code(seed):
    maze = game.generate(7, 9, seed)
    assert len(maze.code) <= len("7x9-") + 12
    assert build(Recipe.from_code(maze.code)) == maze


@pytest.mark.parametrize("code", PINNED)
def test_a_code_gives_the_same_maze_in_every_release(code):
    assert sha256(build(Recipe.from_code(code)).tiles.tobytes()).hexdigest()[:16] == PINNED[code]


def test_a_long_seed_gives_the_same_code_in_every_release():
    assert game.generate(5, 5, "厨房 kitchen").code == "5x5-n4mwz2s9"


def test_generators_have_letters_of_their_own_in_codes():
    assert len({name[0] for name in GENERATORS}) == len(GENERATORS)


def chi_square(algorithm):
    """Over the 15 trees of a 2x3 grid of rooms."""
    seen = Counter(game.generate(5, 7, seed, algorithm).tiles.tobytes() for seed in range(3000))
    counts = [*seen.values(), *[0] * (15 - len(seen))]
    assert len(counts) == 15
    return sum((count - 200) ** 2 / 200 for count in counts)


def test_wilson_is_uniform_and_the_backtracker_is_not():
    one_in_a_thousand = 36.1  # with 14 degrees of freedom
    assert chi_square("wilson") < one_in_a_thousand < chi_square("backtrack")


def test_a_corridor_longer_than_the_recursion_limit():
    assert game.solve(game.generate(3, 8191, "a")).steps == 8188


def test_loops_open_that_share_of_the_inner_walls():
    assert spare_links(game.generate(23, 23, "a", loops=0.1)) == 10  # of 10 x 10


def test_bridges_are_woven_in():
    assert (game.generate(21, 41, "a", bridges=0.3).tiles >= DECK_ACROSS).sum() >= 5


def test_each_monster_stands_on_a_short_cut():
    maze = game.generate(31, 31, "a", monsters=4)
    monsters = np.argwhere(maze.tiles == MONSTER)
    assert len(monsters) == 4
    for monster in monsters:
        tiles = maze.tiles.copy()
        tiles[tuple(monster)] = FLOOR
        assert game.solve(replace(maze, tiles=tiles), "bfs").steps < game.solve(maze, "bfs").steps


def test_adjustments_come_with_a_notice():
    assert "21x41" in game.generate(20, 40).notices[0]
    assert "only 1 " in game.generate(5, 5, monsters=9).notices[0]
    assert game.generate(21, 41).notices == ()


@pytest.mark.parametrize("size", [(1, 9), (3, 3), (-5, 9), (8192, 9), (9, 10**12)])
def test_impossible_sizes_are_refused(size):
    with pytest.raises(game.MazeError):
        game.generate(*size)


@pytest.mark.parametrize("algorithm", GENERATORS)
@given(recipes(loops=st.just(0), bridges=st.just(0), monsters=[0]))
def test_the_record_carves_the_same_maze_and_empties_its_frontier(algorithm, recipe):
    recipe = replace(recipe, algorithm=algorithm)
    tiling, rooms, record = carve(recipe, Dice(recipe.seed))
    assert np.array_equal(tiling.fenced[1:-1, 1:-1], build(recipe).tiles)
    assert {*np.flatnonzero((tiling.tiles != WALL) & ~rooms)} <= {*record.events()}
    assert (record.depths().min(), record.depth(record.last_step)) == (0, 0)


def test_difficulty_counts_wrong_turns_and_not_size_alone():
    corridor = drawn("S" + " " * 18 + "E")
    assert survey(FORK)[:2] == (6, 2)  # the root of 4, and 6 twentieths
    assert survey(corridor)[:2] == (19, 1)
    assert survey(drawn("S     ", *[" " * 6] * 4, "     E")).difficulty == 0
    assert len(survey(drawn("S E#  ")).unreachable) == 2
