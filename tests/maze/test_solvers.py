import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.maze.grid import DECK_ACROSS, MONSTER, WALL
from game.maze.solvers import SOLVERS
from tests.mazes import CROSSING, FORK, SEALED, any_mazes, distances, drawn, frontier_at, moves_of

orders = st.permutations("UDLR").map("".join)


@settings(max_examples=300)
@given(any_mazes(), orders)
def test_all_find_a_way_exactly_when_there_is_one_and_two_find_the_shortest(maze, order):
    lengths = [steps for (tile, _), steps in distances(maze).items() if tile in maze.exits]
    found = {name: game.solve(maze, name, order=order) for name in SOLVERS}
    assert found["backtrack"].solved == bool(lengths)
    assert found["bfs"].steps == found["astar"].steps == min(lengths, default=None)


@pytest.mark.parametrize("algorithm", SOLVERS)
@given(any_mazes(), orders)
def test_a_route_is_adjacent_open_tiles_that_never_turn_on_a_bridge(algorithm, maze, order):
    path = game.solve(maze, algorithm, order=order).path
    assert path.shape[1] == 2
    if len(path):
        assert tuple(path[0]) == maze.start
        assert tuple(path[-1]) in maze.exits
        tiles, moves = maze.tiles[tuple(path.T)], moves_of(path)
        assert not np.isin(tiles, (WALL, MONSTER)).any()
        assert all(moves[at - 1] == moves[at] for at in np.flatnonzero(tiles >= DECK_ACROSS))


@pytest.mark.parametrize("algorithm", SOLVERS)
@given(any_mazes(), orders)
def test_the_frontier_at_any_step_is_what_replaying_the_events_gives(algorithm, maze, order):
    found = game.solve(maze, algorithm, order=order)
    frontier = []
    for step, event in enumerate(found.events.tolist(), 1):
        if event > 0:
            frontier.append(event)
        else:
            del frontier[len(frontier) - 1 - frontier[::-1].index(-event)]
        assert frontier_at(found, step).tolist() == frontier
        assert found.depth[step] == len(frontier)
        if algorithm == "backtrack":
            assert found.top(step) == (frontier[-1] if frontier else None)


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
    assert "".join(found.graph.direction(start, side).name[0] for side in sides) == order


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
        ({"algorithm": "magic"}, "choose from"),
    ],
)
def test_bad_options_name_their_cause(options, cause):
    with pytest.raises(game.MazeError, match=cause):
        game.solve(FORK, **options)


def test_from_array_copies_and_takes_non_zero_as_wall():
    grid = np.array([[0, 7, 0], [0, 0, 0]])
    maze = game.Maze.from_array(grid, start=(0, 0), exits=[(0, 2)])
    grid[1, 1] = 1
    assert maze.walls.tolist() == [[False, True, False], [False] * 3]
    assert not maze.walls.flags.writeable
    with pytest.raises(game.MazeError, match="differ in length"):
        game.Maze.from_array([[0, 0], [0]], (0, 0), [(0, 1)])
