"""Fresh puzzles: each has a way out, needs its rules, is of its grade and has a code."""

import pickle
from dataclasses import replace
from functools import cache
from hashlib import sha256
from itertools import pairwise

import numpy as np
import pytest

import game
from game.formats.writing import level_text
from game.maze.build import build
from game.maze.dice import Dice
from game.maze.difficulty import GRADES, difficulty_of, grade_of, survey
from game.maze.grid import DECK_ACROSS, MONSTER
from game.maze.makers.climb import AIMS, NEAR_ENOUGH, kind_of_draft
from game.maze.makers.field import Vault
from game.maze.progress import CancelledError, Job
from game.maze.recipe import DIFFICULTIES, USUAL_SIZE, Recipe
from game.maze.rules.table import RULES, combinations, rules_of

# These must never change: codes are printed in books, and kept in saves.
PINNED = {
    "9x9-rk1-a": "4367b387dff1fe35",
    "15x17-rk3-a": "181c469487cd7022",
    "13x17-ra4-a": "53cf641e192da8ba",
    "9x11-ri2-a": "edd9d5df5ca50ab5",
    "11x13-rt3-a": "292c4a4b6cd1e2e8",
    "11x11-rm3-a": "cd3a57346108ec67",
    "13x13-rm4-a": "48c7c58e35d8fecc",
    "7x7-rm4-a": "d444837f681db86b",
    "11x13-rka2b50m2d-a": "2e41bf55e5de5d1b",
    "11x15-rkai3-a": "fa9b541a905e7079",
    "9x11-rt2b100m1-a": "0f9b8ec9a174b67f",
}
every_combination = pytest.mark.parametrize("rules", combinations(), ids="+".join)


@cache
def made(rules, difficulty, seed=0):
    return game.generate(seed=seed, rules=rules, difficulty=difficulty)


def par_without(maze, symbols):
    kept = {at: symbol for at, symbol in maze.symbols.items() if symbol not in symbols}
    if maze.rules == ("minotaur",):  # a move is two tiles, but for the last through the fence
        return (survey(replace(maze, rules=(), symbols={})).par + 1) // 2
    return survey(replace(maze, symbols=kept)).par


def moves_heading_for_the_exit(maze):
    """Of a player who tries first what leads nearest the exit, and takes back what fails."""
    rules = rules_of(maze)
    stack, seen, moves = [rules.start], {0, rules.start}, 0
    while not rules.won(stack[-1]):
        moves += 1
        if new := [state for state in rules.successors[stack[-1]].tolist() if state not in seen]:
            far = [rules.tiling.apart(rules.node(state), rules.exits[0]) for state in new]
            stack.append(new[np.argmin(far)])
            seen.add(stack[-1])
        else:
            stack.pop()
    return moves


@pytest.mark.parametrize("code", PINNED)
def test_a_code_gives_the_same_puzzle_in_every_release(code):
    maze = build(Recipe.from_code(code))
    assert maze.code == code
    assert sha256(level_text(maze).encode()).hexdigest()[:16] == PINNED[code]


@every_combination
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_puzzle_has_a_way_out_needs_each_rule_and_is_of_its_grade(rules, difficulty):
    maze = made(rules, difficulty)
    par, score, _unreachable = survey(maze)
    assert (maze.rules, maze.notices, grade_of(score).name.lower()) == (rules, (), difficulty)
    assert par
    assert all(par_without(maze, RULES[name].own_symbols) != par for name in rules)
    locks = [symbol for symbol in maze.symbols.values() if symbol in RULES["keys"].own_symbols]
    assert all(par_without(maze, symbol) != par for symbol in locks)


@pytest.mark.parametrize("rules", RULES)
def test_a_harder_grade_takes_a_naive_player_longer(rules):
    efforts = [
        sum(moves_heading_for_the_exit(made((rules,), difficulty, seed)) for seed in range(3))
        for difficulty in DIFFICULTIES[:3]
    ]
    assert all(easier < harder for easier, harder in pairwise(efforts))


def test_an_expert_minotaur_takes_sixty_moves_on_six_rooms_by_six():
    maze = made(("minotaur",), "expert")
    assert maze.shape == (13, 13)
    assert game.solve(maze, "bfs").steps >= 60


@every_combination
def test_what_a_draft_remembers_is_what_the_rules_say_afresh(rules):
    extras = {} if "minotaur" in rules else {"bridges": 1}
    draft = kind_of_draft(rules)(Recipe(9, 9, "", rules=rules, **extras), Dice("draft"))
    for _edit in range(40):
        undo = draft.apply(draft.propose())
        if not draft.par() or draft.dice.below(3) == 0:
            undo()
        afresh = rules_of(draft.maze())
        assert draft.par() == max(0, afresh.moves_left[afresh.start])
        assert {*draft.graph().nodes[1:]} == {state.node for state in afresh.states[1:]}


@pytest.mark.parametrize("rules", ["keys,arrows", "ice", "thread"])
def test_monsters_and_bridges_join_in(rules):
    maze = game.generate(11, 11, 1, rules=rules, bridges=0.5, monsters=2)
    assert np.count_nonzero(maze.tiles == MONSTER) == 2
    assert (maze.tiles >= DECK_ACROSS).any()
    assert game.solve(maze).solved
    assert build(Recipe.from_code(maze.code)) == maze


@pytest.mark.parametrize("rules", RULES)
def test_a_puzzle_can_have_the_usual_size_of_a_plain_maze(rules):
    maze = game.generate(*USUAL_SIZE, 0, rules=rules, difficulty="hard")
    assert maze.shape == USUAL_SIZE
    assert game.solve(maze).solved


@pytest.mark.parametrize("seed", "abc")
def test_a_large_vault_begins_with_an_arrow_that_matters(seed):
    """The climb alone often fails to find a place for one."""
    draft = Vault(Recipe(31, 31, "", rules=("keys", "arrows")), Dice(seed))
    assert not any(draft.idle_rules(("keys", "arrows"), draft.par()))


@pytest.mark.parametrize("grade", range(4))
def test_what_is_near_enough_to_an_aim_is_of_its_grade(grade):
    least, most = AIMS[grade]
    for points in (least - NEAR_ENOUGH, most + NEAR_ENOUGH):
        assert grade_of(difficulty_of(points)) == GRADES[grade]


def test_a_size_too_small_for_the_grade_is_kept_with_a_notice():
    maze = game.generate(9, 9, 1, difficulty="expert")
    assert maze.shape == (9, 9)
    assert "as near to that difficulty" in maze.notices[0]


def test_the_search_can_be_cancelled():
    job = Job(lambda: game.generate(7, 7, rules="keys", difficulty="expert"))
    job.cancel()
    with pytest.raises(CancelledError):
        job.result()


def test_a_puzzle_and_its_search_can_be_pickled():
    maze = made(("minotaur",), "easy")
    again, found = pickle.loads(pickle.dumps((maze, game.solve(maze, "bfs"))))
    assert (again, again.code, found.steps) == (maze, maze.code, survey(maze).par)
    with pytest.raises(game.MazeError, match="rules"):
        _ = again.walls
    assert not again.tiles.flags.writeable


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"rules": "lava"}, "no rule 'lava'"),
        ({"rules": ""}, "no rule ''"),
        ({"rules": 3}, "rules must be text"),
        ({"rules": ["ice", None]}, "rules must be text"),
        ({"rules": "ice thread"}, "thread cannot be combined with ice"),
        ({"difficulty": "brutal"}, "no difficulty 'brutal'"),
        ({"difficulty": 2}, "difficulty must be text"),
        ({"rules": "ice", "loops": 0.1}, "loops does not apply"),
        ({"rules": "keys", "algorithm": "prim"}, "algorithm does not apply"),
        ({"rules": "minotaur", "monsters": 1}, "monsters does not apply"),
        ({"rules": "minotaur", "bridges": 1}, "bridges does not apply"),
        ({"rules": "thread", "rows": 5, "cols": 9}, "7 to 41 tiles a side"),
        ({"rules": "keys,ice", "rows": 9, "cols": 4001}, "7 to 41 tiles a side"),
        ({"rules": "minotaur", "rows": 33, "cols": 31}, "at most 1,000 in all"),
        ({"rules": "ice", "rows": 9}, "cols must be a whole number"),
    ],
)
def test_what_cannot_be_made_is_refused_by_name(options, cause):
    with pytest.raises(game.MazeError, match=cause):
        game.generate(**options)


@pytest.mark.parametrize("code", ["9x9-rx1-a", "9x9-rk5-a", "9x9-rk-a", "9x9-r1-a", "9x9-rkm1-a"])
def test_a_wrong_code_is_refused(code):
    with pytest.raises(game.MazeError):
        Recipe.from_code(code)
