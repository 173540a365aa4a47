"""The public functions, given what a program might give them."""

import numpy as np
import pytest

from game import Maze, MazeError, generate, read_maze, solve

OPEN = np.zeros((3, 3), np.uint8)
ENDS = (0, 0), [(2, 2)]


@pytest.mark.parametrize("seed", range(5))
def test_walls_give_the_same_answers_or_are_refused(seed):
    maze = generate(21, 21, seed, monsters=3, loops=0.1)
    again = Maze.from_array(maze.walls, maze.start, maze.exits)
    assert np.array_equal(solve(again, "bfs").path, solve(maze, "bfs").path)
    with pytest.raises(MazeError, match="bridges"):
        _ = generate(21, 21, seed, bridges=1).walls


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Maze(np.eye(3, dtype=np.uint8)[::-1] * 255, *ENDS), "code 255"),
        (lambda: Maze(OPEN.astype(float), *ENDS), "uint8"),
        (lambda: Maze(OPEN.tolist(), *ENDS), "2-D array"),
        (lambda: Maze(OPEN[0], *ENDS), "2-D array"),
        (lambda: Maze(OPEN[:0], *ENDS), "outside"),
        (lambda: Maze(OPEN, (0.5, 0), [(2, 2)]), "position"),
        (lambda: Maze(OPEN, (0, 0), None), "exits"),
        (lambda: Maze(OPEN, *ENDS, title=3), "title"),
        (lambda: Maze(OPEN, *ENDS, notices=None), "notices"),
        (lambda: Maze.from_array(OPEN, (0, 0), None), "exits"),
        (lambda: Maze.from_array(OPEN, (0, 0), (2, 2)), "list of positions"),
        (lambda: Maze.from_array(OPEN, None, [(2, 2)]), "position"),
        (lambda: Maze.from_array([[0, np.nan, 0]], (0, 0), [(0, 2)]), "numbers"),
        (lambda: Maze.from_array(None, *ENDS), "2-D array"),
        (lambda: generate(11.5, 11), "rows must be a whole number, not 11.5"),
        (lambda: generate(11, "11"), "cols"),
        (lambda: generate(11, 11, monsters=2.5), "monsters"),
        (lambda: generate(11, 11, monsters=True), "monsters"),
        (lambda: generate(11, 11, loops="0.1"), "loops"),
        (lambda: generate(11, 11, bridges=None), "bridges"),
        (lambda: generate(11, 11, seed=[1]), "seed"),
        (lambda: generate(11, 11, seed=1.5), "seed"),
        (lambda: generate(11, 11, algorithm=["prim"]), "algorithm"),
        (lambda: solve(Maze(OPEN, *ENDS), order=["U", "D", "L", "R"]), "order"),
        (lambda: solve(Maze(OPEN, *ENDS), exits=5), "exits"),
        (lambda: read_maze(None), "path"),
        (lambda: read_maze("m.txt", invert="no"), "invert"),
        (lambda: read_maze("m.txt", encoding=936), "encoding"),
    ],
)
def test_a_wrong_argument_is_named(call, cause):
    with pytest.raises(MazeError, match=cause):
        call()


def test_numpy_s_numbers_are_numbers():
    maze = generate(np.uint8(254), np.int16(201), np.int64(1), loops=np.float16(0.5))
    assert maze == generate(254, 201, 1, loops=0.5)
    assert Maze(OPEN, np.array([0, 0]), np.array([[2, 2]])) == Maze(OPEN, *ENDS)
