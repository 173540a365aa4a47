"""Each rule on small levels worked out on paper, and all of them against a second reading."""

from collections import deque
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.formats.reading import parse_maze
from game.formats.writing import level_text
from game.maze.directions import SIDES, Direction
from game.maze.grid import DECK_ACROSS, FLOOR, MONSTER, WALL
from game.maze.rules import Refusal
from game.maze.rules.table import RULES, rules_of
from game.maze.search import search, solvers_for
from game.maze.solvers import SOLVERS
from game.maze.solvers.guess import Guess
from tests.mazes import puzzle

UP, DOWN, LEFT, RIGHT = SIDES
WAIT = Direction.WAIT
COMBINATIONS = [*RULES, "keys ice", "keys arrows", "arrows ice", "keys arrows ice"]


def after(maze, *ways):
    """The hero's place after the moves, or why the last of them is refused."""
    rules, state = rules_of(maze), 1
    for way in ways[:-1]:
        state = rules.move(state, way)
        assert state
    return rules.refusal(state, ways[-1]) or rules.tiling.position(
        rules.node(rules.move(state, ways[-1]))
    )


def test_the_frozen_pond():
    pond = puzzle("keys ice", "1111111", "1S~~~~1", "1~1~~a1", "1~~~1A1", "11111E1")
    assert game.solve(pond, "bfs").path.tolist() == [[1, 1], [1, 5], [2, 5], [3, 5], [4, 5]]


def test_a_door_is_a_wall_until_its_own_key_is_held_for_good():
    maze = puzzle("keys", "baSAAE")
    assert after(maze, RIGHT) is Refusal.DOOR
    assert game.solve(maze, "bfs").steps == 5
    assert not game.solve(puzzle("keys", "bSAE")).solved


def test_a_slide_ends_off_the_ice_or_before_what_blocks_it():
    stops = {"0": 3, "1": 2, "M": 2, "A": 2, "a": 3, "<": 2, "^": 3, ">": 3, "-": 3, "|": 3}
    for cell, col in stops.items():
        assert after(puzzle("keys arrows ice", f"S~~{cell}~E"), RIGHT) == (0, col)


def test_an_arrow_is_entered_from_three_sides_and_left_by_one():
    maze = puzzle("arrows", "S00", "0>E", "000")
    assert after(maze, RIGHT, DOWN) == after(maze, DOWN, RIGHT) == (1, 1)
    assert [after(maze, DOWN, RIGHT, way) for way in SIDES] == [*[Refusal.ARROW] * 3, (1, 2)]
    assert after(puzzle("arrows", "E>S"), LEFT) is Refusal.ARROW


def test_the_exit_is_shut_until_the_thread_has_every_bead_and_winding_back_drops_them():
    maze = puzzle("thread", "SE", "*0")
    assert after(maze, RIGHT) is after(maze, DOWN, UP, RIGHT) is Refusal.SHUT
    assert game.solve(maze).steps == 3
    assert after(puzzle("thread", "S01E", "0011"), DOWN, RIGHT, UP, LEFT) is Refusal.THREAD


def test_the_thread_may_cross_itself_at_a_bridge():
    assert game.solve(puzzle("thread", "10*", "S-0", "1E1")).steps == 6


@pytest.mark.parametrize("algorithm", ["bfs", "astar", "dfs"])
def test_only_backtracking_applies_to_the_thread(algorithm):
    with pytest.raises(game.MazeError, match=f"{algorithm} does not apply"):
        game.solve(puzzle("thread", "S*E"), algorithm)


def test_the_minotaur_goes_sideways_first_and_a_wait_is_a_move():
    maze = puzzle(
        "minotaur", "1111111", "1T00001", "1010101", "1000001", "1111101", "ES00001", "1111111"
    )
    rules = rules_of(maze)
    waited = rules.states[rules.move(1, WAIT)]
    assert rules.tiling.position(waited.minotaur) == (3, 1)
    went = rules.states[rules.move(1, RIGHT)]
    assert [*map(rules.tiling.position, rules.rule.reply(rules.states[1].minotaur, went.node))] == [
        (1, 3),
        (3, 3),
    ]
    assert game.solve(maze, "bfs").path.tolist() == [[5, 1], [5, 0]]


def test_being_reached_is_no_move_but_the_exit_wins_at_once():
    maze = puzzle("minotaur", "1111111", "1T0S0E1", "1111111")
    assert after(maze, WAIT) is after(maze, LEFT) is Refusal.CAUGHT
    assert after(maze, RIGHT) == (1, 5)


@st.composite
def puzzles(draw, names):
    random = np.random.default_rng(draw(st.integers(0, 2**32)))
    if names == "minotaur":
        cells = np.where(random.random((7, 9)) < 0.35, "1", "0")
        cells[::2, ::2] = cells[[0, -1]] = cells[:, [0, -1]] = "1"
        rooms = cells[1::2, 1::2]
        rooms[:] = random.permutation([*"STE", *"0" * 9]).reshape(3, 4)
        if random.random() < 0.5:
            cells[cells == "E"], cells[0, 3] = "0", "E"
    else:
        own = "".join(RULES[name].own_symbols for name in names.split()) + "~~~~" * ("ice" in names)
        side = 4 if names == "thread" else 6
        cells = random.choice([*"0" * (len(own) + 9), *"111M-|", *own], (side, side))
        cells.flat[random.choice(cells.size, 2, replace=False)] = "S", "E"
    return puzzle(names, *map("".join, cells))


def second_reading(maze):
    """The rules again, in rows and columns. Returns the start, and a function of the moves on."""
    cell = maze.symbols.get

    def is_open(at):
        inside = all(0 <= each < side for each, side in zip(at, maze.shape, strict=True))
        return inside and maze.tiles[at] not in (WALL, MONSTER)

    def step(at, upright, keys, way):
        there, arrow = way.step_from(at), dict(zip(SIDES, "^v<>", strict=True))
        turns = maze.tiles[at] >= DECK_ACROSS and upright != (way in (UP, DOWN))
        against = (
            cell(at, arrow[way]) in set("^v<>") - {arrow[way]} or cell(there) == arrow[way.opposite]
        )
        locked = cell(there, "") in set("ABC") - set(keys.upper())
        if is_open(there) and not (turns or against or locked):
            keys = "".join(sorted({*keys, cell(there, "")} & set("abc")))
            return there, maze.tiles[there] != FLOOR and way in (UP, DOWN), keys
        return None

    def chased(at, beast):
        for way in (*SIDES, WAIT):
            door = way.step_from(at)
            hero, him = door if door in maze.exits else way.step_from(door), beast
            for _step in range(2 * (hero not in maze.exits)):
                gaps = np.sign(np.subtract(hero, him))
                steps = [each for each in (gaps * (0, 1), gaps * (1, 0)) if each.any()]
                steps = [each for each in steps if is_open(tuple(him + each))]
                him = tuple(him + 2 * steps[0]) if steps else him
            if is_open(door) and is_open(hero) and hero not in (beast, him):
                yield hero, him

    def walked(at, upright, keys, thread):
        for way in SIDES:
            now = step(at, upright, keys, way)
            while now and cell(now[0]) == "~" and step(*now, way):
                now = step(*now, way)
            if now and "thread" not in maze.rules:
                yield *now, thread
            elif now and now[:2] not in thread:
                longer = thread | {(at, upright)}
                if now[0] not in maze.exits or {*maze.symbols} <= {tile for tile, _ in longer}:
                    yield *now, longer

    if "minotaur" in maze.rules:
        return (maze.start, *maze.symbols), chased
    return (maze.start, False, "", frozenset()), walked


def par_by_second_reading(maze):
    start, onward = second_reading(maze)
    found, queue = {start: 0}, deque([start])
    while queue:
        state = queue.popleft()
        if state[0] in maze.exits:
            return found[state]
        for following in onward(*state):
            if following not in found:
                found[following] = found[state] + 1
                queue.append(following)
    return None


@pytest.mark.parametrize("names", COMBINATIONS)
@settings(max_examples=50)
@given(st.data())
def test_every_solver_agrees_with_a_second_reading_of_the_rules(names, data):
    maze = data.draw(puzzles(names))
    par, rules = par_by_second_reading(maze), rules_of(maze)
    assert rules.moves_left[rules.start] == (-1 if par is None else par)
    for algorithm in {*solvers_for(rules)} - ({"all-paths"} if names != "thread" else set()):
        found = search(rules, algorithm)
        assert found.solved == (par is not None)
        assert found.steps == par or not SOLVERS[algorithm].shortest
        for here, there in pairwise(found.route.tolist()):
            assert rules.move(here, rules.way(here, there)) == there
        passed = rules.tiling.positions(rules.passed(found.route))
        assert (np.abs(np.diff(passed, axis=0)).sum(axis=1) == 1).all()


@pytest.mark.parametrize("names", COMBINATIONS)
@settings(max_examples=10)
@given(st.data(), st.sampled_from(["", "冰湖", "Rules: ice", "1 0 1"]))
def test_a_level_with_rules_reads_back(names, data, title):
    maze = replace(data.draw(puzzles(names)), title=title)
    assert parse_maze(level_text(maze).encode(), "") == maze


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffPond\r\nrules:ICE\r\n\r\n S ~ E \r\n1\t1\t0\r\n",
        "Pond\n\nRules： ice\nＳ　～　Ｅ\n1 1 0",
        "Pond,,\nRules: ice,,\nS,~,E\n1,1,0\n,,\n",
    ],
)
def test_a_level_with_rules_as_people_save_it(text):
    assert parse_maze(text.encode(), "") == replace(puzzle("ice", "S~E", "110"), title="Pond")


def test_a_plain_level_has_no_rules_even_under_a_title_that_begins_like_them():
    maze = parse_maze(b"Rules: be quick\n1 0 1\n1 0 1\n1 0 1\n", "")
    assert (maze.title, maze.rules) == ("Rules: be quick", ())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Rules: lava/S 0 E", "line 1: there is no rule 'lava'; choose from keys"),
        ("Rules:/S 0 E", "there is no rule"),
        ("Rules: ice thread/S 0 E", "thread cannot be combined with ice"),
        ("Rules: minotaur keys/S 0 E", "minotaur cannot be combined with keys"),
        ("Pond/Rules: ice/S a E", 'line 3: "a" at 0,1 needs the rule keys'),
        ("Rules: ice/S ? E", 'unknown symbol "\\?" at 0,1'),
        ("Rules: ice/S~E", "put spaces"),
        ("Rules: ice/S ~ E/1 1/1 1 1", "line 3: this row has 2 cells"),
        ("Rules: ice/0 ~ E", "one S"),
        ("Rules: ice", "no grid"),
        ("Rules: minotaur/1 1 1 1 1/1 S 0 E 1", "exactly one T"),
        ("Rules: minotaur/1 1 1 1 1/1 S T E 1", "must be in rooms"),
        ("Rules: minotaur/1 1 1 1 1/1 S E T 1/1 1 1 1 1", "E must be a room"),
        ("Rules: minotaur/1 E 1 1 1/1 S M T 1", "monsters or bridges"),
        ("Rules: thread/S E" + " 0" * 62, "at most 63 tiles"),
        (
            "Rules: thread/S" + " 0" * 7 + "/0 0 0 0 0 0 0 0" * 6 + "/0 0 0 0 0 0 * E",
            "200,000 states",
        ),
    ],
)
def test_a_wrong_level_is_refused_with_its_cause(text, cause):
    with pytest.raises(game.MazeError, match=cause):
        game.solve(parse_maze(text.replace("/", "\n"), "f"))


def test_the_thread_fits_an_open_field_of_five_by_five():
    """Its states are most with the start in a corner and the exit outside."""
    maze = puzzle("thread", "S00001", "000*01", "0*0001", "000001", "*0000E")
    assert game.solve(maze).solved


def test_what_would_drop_the_rules_is_refused():
    maze = puzzle("ice", "S~E")
    for attempt in (
        lambda: maze.walls,
        lambda: game.solve(maze, moves=8),
        lambda: game.solve(maze, start=(0, 1)),
        lambda: game.solve(replace(maze, rules=())),
    ):
        with pytest.raises(game.MazeError):
            attempt()


@pytest.mark.parametrize("names", [each for each in COMBINATIONS if each != "thread"])
@settings(max_examples=30)
@given(st.data(), st.permutations(SIDES), st.booleans())
def test_a_star_is_as_short_as_breadth_first_from_any_state(names, data, order, another_exit):
    maze = data.draw(puzzles(names))
    if another_exit and maze.tiles[1, 1] == FLOOR and (1, 1) not in (maze.start, *maze.symbols):
        maze = maze.with_ends(exits=[*maze.exits, (1, 1)])
    rules = rules_of(maze)
    guess = Guess.of(rules, rules.ways, len(rules.states))
    for here, row in enumerate(rules.successors.tolist()):
        assert all(guess.steps(here) <= guess.steps(there) + 1 for there in filter(None, row))
    assert not any(map(guess.steps, rules.goals.tolist()))
    for start in range(1, len(rules.states), 1 + len(rules.states) // 5):
        best, guided = (search(rules, name, tuple(order), start) for name in ("bfs", "astar"))
        assert guided.steps == best.steps
