"""`clew solve` on levels with rules."""

import json

import pytest

from game.formats.writing import level_text
from tests.cli import test_commands
from tests.cli.test_variants import write
from tests.mazes import CHASE, NECKLACE, POND, puzzle

clew = test_commands.clew
ERRAND = puzzle("keys", "a0SAE")


@pytest.fixture
def solved(clew):
    return lambda maze, *options: clew("solve", write(level_text(maze)), *options)[1].splitlines()


def test_the_picture_lists_the_moves_of_a_route_that_crosses_itself(solved):
    assert solved(ERRAND) == [
        "a . S A E",
        "Left x2, Right x4",
        "6 steps from 0,2 to 0,4 (7 pushes, 0 pops)",
    ]


def test_a_slide_is_one_step_and_is_drawn_whole(solved):
    lines = solved(POND, "--algorithm", "astar")
    assert (lines[1], lines[-2], lines[-1][:7]) == ("# S . . . . #", "Right, Down x3", "4 steps")


def test_the_trace_and_the_steps_tell_two_visits_apart(solved):
    assert solved(ERRAND, "--format", "trace")[1:4] == [
        "2    push 0,1   depth 2   keys -",
        "3    push 0,0   depth 3   keys a",
        "4    push 0,1   depth 4   keys a",
    ]
    assert solved(ERRAND, "--format", "steps")[1:3] == [
        "0,1   Left    keys -",
        "0,0   Right   keys a",
    ]
    assert solved(NECKLACE, "--format", "trace")[-1].endswith(f"beads {len(NECKLACE.symbols)}")
    assert solved(puzzle("ice", "S~E"), "--format", "trace")[-1] == "2    push 0,2   depth 2"


def test_marked_shows_every_tile_that_was_visited_whatever_is_on_it(solved):
    assert solved(puzzle("keys ice", "aS~AEb"), "--format", "marked") == ["2 2 ~ 2 2 b"]


def test_json_has_each_move_and_each_state_counted_from_the_base(solved):
    facts = json.loads(*solved(CHASE, "--algorithm", "bfs", "--format", "json", "--base", "1"))
    assert facts["steps"] == len(facts["moves"]) == len(facts["path"]) - 1 == 8
    wait = facts["moves"].index("Wait")
    assert facts["path"][wait] == facts["path"][wait + 1]
    assert facts["states"][wait] != facts["states"][wait + 1]
    assert facts["states"][0] == {"minotaur": [6, 8]}


@pytest.mark.parametrize("command", ["solve", "lab"])
@pytest.mark.parametrize(
    ("option", "cause"), [("--algorithm=bfs", "bfs does not apply"), ("--moves=8", "diagonal")]
)
def test_a_search_that_does_not_apply_is_refused(clew, command, option, cause):
    status, _out, error = clew(command, write(level_text(NECKLACE)), option)
    assert (status, cause in error) == (2, True)
