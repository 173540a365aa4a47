import inspect
import pickle
import re
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.maze.directions import DIRECTIONS, SIDES, parse_order, spell_order
from game.maze.rules import Rules
from game.maze.rules.plain import Plain
from game.maze.search import search
from game.maze.solvers import SOLVERS, all_paths, astar, backtrack, bfs
from game.maze.space import NOWHERE, Space
from game.maze.tilings.square import SquareTiling
from tests.mazes import CROSSING, FORK, SEALED, any_mazes, distances, drawn, searches, ways_on

orders = st.permutations("UDLR").map("".join)
every_solver = pytest.mark.parametrize("algorithm", SOLVERS)


@every_solver
@settings(max_examples=150)
@given(st.data())
def test_a_solver_finds_a_legal_route_exactly_when_there_is_one(algorithm, data):
    maze, order, moves = data.draw(searches(algorithm))
    lengths = [steps for (tile, _), steps in distances(maze, moves).items() if tile in maze.exits]
    found = game.solve(maze, algorithm, order=order, moves=moves)
    assert found.solved == bool(lengths)
    path, came = [*map(tuple, found.path.tolist())], None
    assert path[:1] == [maze.start] * found.solved
    assert [tile in maze.exits for tile in path] == [False] * (len(path) - 1) + [True] * len(
        path[:1]
    )
    for here, there in pairwise(path):
        came = dict(ways_on(maze, here, came, moves))[there]
    if SOLVERS[algorithm].shortest:
        assert found.steps == min(lengths, default=None)


def test_the_solvers_that_promise_a_shortest_route():
    assert {name for name in SOLVERS if SOLVERS[name].shortest} == {"bfs", "astar", "all-paths"}


@given(any_mazes(), orders, st.sampled_from([4, 8]))
def test_a_space_holds_just_what_the_move_function_says(maze, order, moves):
    rules, ways = Plain.of(maze), parse_order(order, moves)
    space, states = rules.space(ways), np.flatnonzero(rules.walkable()).tolist()
    assert space.size == len(states)
    for state in states:
        following = [rules.move(state, way) for way in ways]
        assert [*space.neighbours(state)] == [each for each in following if each != NOWHERE]
        assert [rules.refusal(state, way) is None for way in ways] == [*map(bool, following)]


class OneWayLeaps(Rules):
    """Three states on every tile, and moves of up to 3 tiles that have no way back."""

    reach, states_are_nodes = 3, False

    def __init__(self, seed):
        random = np.random.default_rng(seed)
        self.tiling = tiling = SquareTiling(np.zeros((7, 9), np.uint8))
        self.table = np.zeros((3 * tiling.size, 4), np.int32)
        inside = [tiling.node(at) for at in np.ndindex(7, 9)]
        for state, way in np.ndindex(self.table.shape):
            here, step = state % tiling.size, tiling.step(SIDES[way])
            passed = [here + step * tiles for tiles in range(random.integers(2, 5))]
            if {*passed} <= {*inside} and random.random() < 0.55:
                self.table[state, way] = passed[-1] + random.integers(3) * tiling.size
        self.start, goal = map(int, random.choice(inside, 2, replace=False))
        self.exits = np.int32([goal])
        self.goals = np.int32([goal + tiling.size, goal + 2 * tiling.size])

    def move(self, state, way):
        return int(self.table[state, way.number])

    def nodes(self, states):
        return states % self.tiling.size

    def refusal(self, state, way):
        raise NotImplementedError

    def space(self, order):
        states = np.arange(len(self.table), dtype=np.int32)
        following = self.table[:, [way.number for way in order]]
        return Space.of(states, np.where(following, following - states[:, None], 0), len(states))


@settings(max_examples=200)
@given(st.integers(0, 10**6))
def test_a_star_is_right_in_any_space(seed):
    rules = OneWayLeaps(seed)
    found = search(rules, "astar")
    assert found.steps == search(rules, "bfs").steps
    assert all(
        there in rules.table[here]
        for here, there in zip(found.route, found.route[1:], strict=False)
    )


def test_a_star_makes_more_room_if_it_must(monkeypatch):
    space = Plain.space
    monkeypatch.setattr(Plain, "space", lambda *given: replace(space(*given), size=8))
    found = game.solve(drawn("S   ", "    ", "    ", "    ", "    ", "###E"), "astar", moves=8)
    assert (found.steps, found.pushes > 2 * 8) == (5, True)


@every_solver
@settings(max_examples=30)
@given(st.data())
def test_the_record_is_what_replaying_its_events_gives(algorithm, data):
    maze, order, moves = data.draw(searches(algorithm))
    found = game.solve(maze, algorithm, order=order, moves=moves)
    record, waiting, spans = found.record, [], {}
    assert record.last_step == found.last_step == found.pushes + found.pops
    for step, event in enumerate(record.events().tolist(), 1):
        if event > 0:
            waiting.append(step)
            parent = found.parent(step)
            assert (step == 1) == (parent == NOWHERE)
            assert step == 1 or event in [found.rules.move(parent, way) for way in found.order]
        else:
            waiting.remove(entry := record.entry_at(step))
            assert record.state(entry) == -event
            spans[entry] = step
        assert sorted(record.waiting(step)) == waiting
        assert record.depth(step) == len(waiting)
    (intervals,) = record.intervals()
    ended = intervals.left <= record.last_step
    assert dict(zip(intervals.came[ended], intervals.left[ended], strict=True)) == spans
    assert sorted(intervals.came[~ended]) == waiting


@pytest.mark.parametrize(
    ("algorithm", "loop"),
    [
        ("backtrack", backtrack.backtrack),
        ("bfs", bfs.explore),
        ("astar", astar.a_star),
        ("all-paths", all_paths.all_paths),
    ],
)
def test_a_loop_has_the_lines_of_its_pseudocode_in_order(algorithm, loop):
    lines = SOLVERS[algorithm].script.pseudocode.splitlines()
    assert re.findall(r"  # (.*)", inspect.getsource(loop)) == [line.strip() for line in lines]


@pytest.mark.parametrize(("side", "paths"), [(2, 2), (3, 12), (4, 184), (5, 8512)])
def test_paths_across_an_empty_grid_are_oeis_a007764(side, paths):
    maze = game.Maze.from_array(np.zeros((side, side)), (0, 0), [(side - 1, side - 1)])
    found = game.solve(maze, "all-paths")
    assert (found.paths, found.steps) == (paths, 2 * side - 2)


@given(searches("all-paths"))
def test_all_paths_counts_what_plain_recursion_counts(case):
    maze, order, moves = case

    def count(tile, came, passed):
        place = tile, maze.tiles[tile] and came in SIDES[:2]  # over a bridge, or under it
        if place in passed or tile in maze.exits:
            return place not in passed
        return sum(count(*on, passed | {place}) for on in ways_on(maze, tile, came, moves))

    found = game.solve(maze, "all-paths", order=order, moves=moves)
    assert found.paths == count(maze.start, None, frozenset())


def test_too_many_paths_are_never_given_as_a_count(monkeypatch):
    maze = game.Maze.from_array(np.zeros((9, 9)), (0, 0), [(0, 1)])
    with pytest.raises(game.MazeError, match=r"2,000,000 steps.*no count"):
        game.solve(maze, "all-paths")
    assert game.solve(FORK).paths is None


def test_no_path_is_a_count_however_long_the_search_would_be():
    walls = np.zeros((7, 7))
    walls[5, 6] = walls[6, 5] = 1
    found = game.solve(game.Maze.from_array(walls, (0, 0), [(6, 6)]), "all-paths")
    assert (found.solved, found.paths, found.gave_up) == (False, 0, True)


def test_dfs_pushes_every_side_and_goes_on_from_the_last():
    found = game.solve(drawn("S ", " E"), "dfs")
    assert (found.path.tolist(), found.pushes, found.pops) == ([[0, 0], [0, 1], [1, 1]], 4, 3)


def test_a_diagonal_needs_only_its_target_and_is_one_step():
    maze = drawn("S##", "# #", "##E")
    assert [game.solve(maze, "bfs", moves=moves).steps for moves in (4, 8)] == [None, 2]


@pytest.mark.parametrize(
    ("order", "moves", "meant"),
    [
        *(
            (order, 4, "RDLU")
            for order in ("ESWN", "东南西北", "東南西北", "右下左上", "e, s, w, n")
        ),
        ("ＥＳＷＮ", 4, "RDLU"),
        ("ESWN", 8, "R,DR,D,DL,L,UL,U,UR"),
        ("ENWS", 8, "R,UR,U,UL,L,DL,D,DR"),
        ("北、东北、东、东南、南、西南、西、西北", 8, "U,UR,R,DR,D,DL,L,UL"),
        ("N NW NE S SW SE E W", 8, "U,UL,UR,D,DL,DR,R,L"),
    ],
)
def test_orders_as_textbooks_spell_them(order, moves, meant):
    assert spell_order(parse_order(order, moves)) == meant
    assert parse_order(meant, moves) == parse_order(order, moves)


@every_solver
@pytest.mark.parametrize("record", [False, True])
def test_a_search_can_be_pickled(algorithm, record):
    found = game.solve(CROSSING, algorithm, record=record)
    again = pickle.loads(pickle.dumps(found))
    assert (again.path.tolist(), again.pops) == (found.path.tolist(), found.pops)
    assert again.record.log.tolist() == found.record.log.tolist()


@pytest.mark.parametrize("order", ["UDLR", "RLDU"])
@pytest.mark.parametrize("exit_at", [(0, 200), (200, 0), (0, 0), (200, 200)])
def test_a_star_crosses_scattered_walls_without_searching_the_field(order, exit_at):
    walls = np.random.default_rng(4).random((201, 201)) < 0.15
    walls[np.ix_(*[[0, 1, 2, -3, -2, -1]] * 2)] = False
    maze = game.Maze.from_array(walls, (200 - exit_at[0], 200 - exit_at[1]), [exit_at])
    found = game.solve(maze, "astar", order=order)
    assert found.steps == 400
    assert found.pops < 1.5 * found.steps


@pytest.mark.parametrize("algorithm", ["bfs", "astar"])
@given(orders)
def test_sides_are_queued_in_the_order_that_was_asked_for(algorithm, order):
    maze = game.Maze.from_array(np.zeros((9, 9)), (2, 2), [(8, 4)])
    found = game.solve(maze, algorithm, order=order)
    start, *sides = found.visited[:5].tolist()
    assert "".join(found.tiling.direction(start, side).name[0] for side in sides) == order


def test_the_route_goes_over_a_bridge_and_then_under_it():
    found = game.solve(CROSSING, "bfs")
    assert found.steps == 12
    assert found.path.tolist().count([3, 3]) == 2


def test_the_solver_turns_back_at_a_monster():
    assert game.solve(drawn("S M E", " ### ", "     ")).steps == 8


def test_the_default_order_is_up_down_left_right():
    assert game.solve(FORK).pops == 4
    assert game.solve(FORK, order="rdlu").pops == 0


def test_with_no_way_out_everything_pushed_is_popped():
    found = game.solve(SEALED)
    assert (found.solved, found.steps, found.pushes, found.pops) == (False, None, 3, 3)


def test_other_ends_can_be_given():
    assert game.solve(FORK, start=(3, 5), exits=[(1, 1), (3, 3)]).steps == 2
    assert game.solve(FORK, start=(1, 7)).steps == 0


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"start": (0, 0)}, "start 0,0 is inside a wall"),
        ({"exits": [(-1, 1)]}, "outside"),
        ({"exits": []}, "no exit"),
        ({"exits": (1, 1)}, "a row and a column"),
        ({"order": "UUDD"}, "once each"),
        ({"order": "UU,D,L,R"}, "once each"),
        ({"order": None}, "once each"),
        ({"order": spell_order(DIRECTIONS)}, "needs 8 moves"),
        ({"moves": 6}, "4 or 8"),
        ({"moves": "8"}, "4 or 8"),
        ({"record": "yes"}, "True or False"),
        ({"algorithm": "magic"}, "choose from"),
        ({"algorithm": ["bfs"]}, "choose from"),
    ],
)
def test_bad_options_name_their_cause(options, cause):
    with pytest.raises(game.MazeError, match=cause):
        game.solve(FORK, **options)


def test_a_bare_grid_is_not_a_maze():
    with pytest.raises(game.MazeError, match="from_array"):
        game.solve([[0, 0]])


def test_from_array_copies_and_takes_non_zero_as_wall():
    grid = np.array([[0, 7, 0], [0, 0, 0]])
    maze = game.Maze.from_array(grid, start=(0, 0), exits=[(0, 2)])
    grid[1, 1] = 1
    assert maze.walls.tolist() == [[False, True, False], [False] * 3]
    assert not maze.walls.flags.writeable
    with pytest.raises(game.MazeError, match="differ in length"):
        game.Maze.from_array([[0, 0], [0]], (0, 0), [(0, 1)])


def test_the_architecture_page_shows_the_backtracker_as_it_is():
    page = Path(__file__).parents[2] / "docs" / "architecture.md"
    assert inspect.getsource(backtrack.backtrack) in page.read_text(encoding="utf-8")
