"""Levels with rules on paper."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.catalogue.library import book_named
from game.formats.paper import PrintOptions, print_mazes
from game.formats.paper.booklet import Booklet
from game.formats.paper.marks import Box, Stroke, Text
from game.formats.paper.move_list import MoveList
from game.formats.paper.route import lanes_of, moves_of, runs_of
from game.formats.paper.rule_symbols import ART
from game.maze.directions import Direction
from game.maze.grid import MazeError
from game.maze.rules.puzzle import Puzzle
from game.maze.rules.table import RULES
from game.maze.search import solve
from tests.formats.test_paper import SMALL, page_texts, svg_texts
from tests.maze.test_rules import puzzles
from tests.mazes import puzzle

POND = puzzle("keys arrows ice", "1111111", "1S~~~~1", "1~1~~a1", "1~~>1A1", "11111E1")
LOOM = puzzle("thread", "S00", "*00", "E00")
CHASE = puzzle(
    "minotaur", "1111111", "1T10001", "1010101", "1000001", "1111101", "ES00001", "1111111"
)


def test_every_symbol_has_art_of_its_own():
    assert {*ART} == {*"".join(rule.own_symbols for rule in RULES.values())}
    assert all(one != other for one, other in combinations(ART.values(), 2))


@pytest.mark.parametrize("maze", [POND, LOOM, CHASE])
def test_a_page_tells_its_rules_and_the_answer_is_the_shortest_under_them(maze):
    question, answer = (" ".join(text.split()) for text in page_texts([maze], solutions=True))
    assert all(RULES[name].sentence in question for name in maze.rules)
    assert ("Robert Abbott" in question) == (maze is CHASE)
    assert f"Route length: {solve(maze, 'all-paths').steps}" in answer


def test_a_picture_of_the_answer_tells_the_rule_too():
    assert RULES["thread"].sentence in " ".join(svg_texts(LOOM, solutions=True))


def test_the_list_of_moves_reads_back_as_the_route():
    found = solve(puzzle("keys", "a000S0AE", "11110111", "1111b111"), "backtrack")
    marks = MoveList(found, Box(0, 0, 88, 120)).marks(0)
    shafts = [mark.lines[0] for mark in marks if isinstance(mark, Stroke) and len(mark.lines) == 2]
    ways = [np.sign(np.subtract(tip, tail))[::-1].tolist() for tail, tip in shafts]
    assert ways == np.diff(found.path, axis=0).tolist()
    numbers = [int(mark.words) for mark in marks if isinstance(mark, Text)]
    assert numbers == [*range(5, found.steps, 5)]


@pytest.mark.parametrize("names", ["keys arrows ice", "keys", "thread", "minotaur"])
@settings(max_examples=25)
@given(st.data())
def test_no_two_passes_share_a_lane_and_all_stays_on_the_page(names, data):
    maze = data.draw(puzzles(names))
    found = solve(maze)
    runs = runs_of(found)
    assert all(run.way is not Direction.WAIT for run in runs)
    for (one, lane), (other, its_lane) in combinations(zip(runs, lanes_of(runs), strict=True), 2):
        low, high = np.sort([one[1:3], other[1:3]], axis=1).transpose(1, 0, 2)
        meet = one.road == other.road and (low.max(axis=0) <= high.min(axis=0)).all()
        assert not (meet and lane == its_lane)
    page = Booklet([maze], PrintOptions(per_page=4, solutions=True, solver="backtrack")).only_page()
    strokes = [mark for mark in page.marks if isinstance(mark, Stroke)]
    points = np.array([point for mark in strokes for line in mark.lines for point in line])
    assert ((points > 10) & (points < np.subtract(page.size, 10))).all()


def test_a_long_answer_has_a_page_to_itself():
    long = puzzle(
        "keys",
        "aS" + "0" * 20,
        *["1" * 21 + "0", "0" * 22, "0" + "1" * 21, "0" * 22] * 3,
        "1" * 20 + "AE",
    )
    *_others, short, alone = page_texts([long, POND, LOOM], solutions=True)
    assert (short.count("Answer"), alone.count("Answer")) == (2, 1)
    assert "too many" not in alone


def test_plain_mazes_and_puzzles_share_a_page():
    _cover, questions, answers = page_texts([POND, LOOM, CHASE, SMALL], per_page=4, solutions=True)
    assert (questions.count("Difficulty"), answers.count("Answer")) == (4, 4)


@pytest.mark.parametrize(
    ("maze", "options", "cause"),
    [
        (POND, {"worksheet": True}, "cannot trace the rule keys"),
        (POND, {"moves": 8}, "no diagonal moves"),
        (LOOM, {"solver": "bfs"}, "does not apply"),
        (puzzle("ice", "SE" + "~" * 39, *["~" * 41] * 40), {"per_page": 4}, "would fit"),
    ],
)
def test_what_paper_cannot_do_under_a_rule_is_refused(maze, options, cause):
    with pytest.raises(MazeError, match=cause):
        print_mazes([maze], "pdf", PrintOptions(**options))


def test_a_thread_is_told_of_bridges_only_where_there_are_some():
    woven = puzzle("thread", "1S11", "E|00", "1*00")
    told = ["cross itself" in " ".join(svg_texts(maze)) for maze in (LOOM, woven)]
    assert told == [False, True]


def test_a_wait_is_in_the_key_only_if_an_answer_has_one_and_is_not_drawn_as_a_post():
    patient = book_named("labyrinth").level(2).maze
    assert Direction.WAIT not in moves_of(solve(CHASE, "bfs"))
    told = ["Wait" in svg_texts(maze, solutions=True) for maze in (CHASE, patient)]
    assert told == [False, True]
    page = Booklet([patient], PrintOptions(solutions=True)).only_page()
    bars = [
        mark
        for mark in page.marks
        if isinstance(mark, Stroke) and np.shape(mark.lines[0]) == (2, 2) and len(mark.lines) == 2
        if all(x == other_x for (x, _y), (other_x, _other_y), *_rest in mark.lines)
    ]
    assert len(bars) == 3  # on the route, in the list and in the key


def test_titles_side_by_side_line_up():
    _cover, *pages = Booklet([LOOM, POND, CHASE], PrintOptions(per_page=4, solutions=True)).pages()
    for page in pages:
        titles = [mark for mark in page.marks if isinstance(mark, Text) and "Maze" in mark.words]
        assert titles[0].baseline == titles[1].baseline < titles[2].baseline


def test_a_book_numbers_the_states_of_each_level_once(monkeypatch):
    numbered, number = [], Puzzle.__init__
    monkeypatch.setattr(Puzzle, "__init__", lambda *both: numbered.append(number(*both)))
    print_mazes([LOOM, POND, CHASE], "pdf", PrintOptions(solutions=True))
    assert len(numbered) == 3
