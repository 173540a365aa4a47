import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import game
from game.lab.lessons import LESSONS
from game.lab.playback import Playback
from game.lab.quiz import Quiz
from game.lab.study import GeneratorStudy, SolverStudy
from game.maze.build import build
from game.maze.grid import Direction
from game.maze.layer import Window
from game.maze.solvers import SOLVERS
from game.scene import links_along
from tests.mazes import CROSSING, FORK, any_mazes, drawn, frontier_at, recipes

UP, DOWN, LEFT, RIGHT = Direction
WHOLE = Window(0, slice(None), slice(None))


def check_captions(study):
    for script in filter(None, (study.algorithm.script, study.algorithm.recursive)):
        for step in range(study.last_step + 1):
            line, sentence = study.caption(step, script)
            assert 0 <= line < len(script.pseudocode.splitlines())
            assert "{" not in sentence


@given(any_mazes(), st.sampled_from([*SOLVERS]))
def test_every_step_of_a_search_has_a_line_and_a_sentence(maze, algorithm):
    check_captions(SolverStudy(maze, algorithm, "UDLR"))


@given(recipes())
def test_every_step_of_a_carving_has_a_line_and_a_sentence(recipe):
    check_captions(GeneratorStudy(recipe, build(recipe)))


@given(any_mazes(), st.sampled_from([*SOLVERS]))
def test_the_first_row_shown_is_the_one_that_leaves_next(maze, algorithm):
    study = SolverStudy(maze, algorithm, "DRUL")
    for step, event in enumerate(study.found.events.tolist()):
        if event < 0:
            assert study.rows(step, 3)[0].node == -event


@given(any_mazes())
def test_the_line_on_the_board_is_the_stack(maze):
    study = SolverStudy(maze, "backtrack", "UDLR")
    for step in range(0, study.last_step, 3):
        expected = links_along(study.graph, frontier_at(study.found, step)).seen_through(WHOLE)
        assert np.array_equal(study.scene(step).marks(WHOLE).line, expected)


def test_a_pop_is_explained_and_the_sides_tried_are_known():
    study = SolverStudy(FORK, "backtrack", "UDLR", base=1)
    assert study.next_turn(0) == 7
    assert study.next_turn(7) == 11
    assert study.caption(11, study.algorithm.script) == (
        5,
        "Every side of 3,4 is blocked or marked. Pop it, back to 2,4.",
    )
    assert study.sides_tried(11) == 2
    assert [row.way for row in study.rows(11, 9)] == [None, RIGHT, RIGHT]
    assert [value for _, value in study.standings(study.last_step)] == ["11", "7", "6"]


@pytest.mark.parametrize(
    ("maze", "step", "answer", "reason"),
    [
        (FORK, 3, UP, "is a wall"),
        (FORK, 3, LEFT, "marked already"),
        (FORK, 3, RIGHT, "so is Down"),
        (FORK, 3, None, "Not yet: Down"),
        (CROSSING, 3, DOWN, "bridge"),
        (drawn("MS E"), 1, LEFT, "monster"),
    ],
)
def test_a_wrong_answer_is_explained(maze, step, answer, reason):
    study = SolverStudy(maze, "backtrack", "UDLR")
    playback = Playback(study.last_step)
    playback.go_to(step)
    quiz = Quiz(study, playback)
    assert not quiz.answer(answer)
    assert (reason in quiz.prompt, playback.step, quiz.mistakes) == (True, step, 1)


def test_each_lesson_shows_what_it_teaches():
    push, pop, ring, sealed, order, shortest = (lesson.maze for lesson in LESSONS)
    assert game.solve(push).pops == 0 < game.solve(pop).pops
    assert game.solve(ring).pops == 13  # all the way round
    assert not game.solve(sealed).solved
    assert game.solve(order).path[1].tolist() != game.solve(order, order="RUDL").path[1].tolist()
    assert game.solve(shortest).steps > 2 * game.solve(shortest, "bfs").steps


@pytest.mark.parametrize("algorithm", SOLVERS)
def test_the_rows_of_a_long_search_are_the_head_of_its_frontier(algorithm):
    study = SolverStudy(game.generate(81, 121, "a", loops=0.05), algorithm, "UDLR")
    for step in [*range(0, study.last_step, 29), study.last_step]:
        whole, rows = frontier_at(study.found, step).tolist(), study.rows(step, study.last_step)
        assert study.rows(step, 9) == rows[:9]
        nodes, sums = [row.node for row in rows], [row.priority for row in rows]
        if algorithm == "astar":
            assert (sorted(nodes), sums) == (sorted(whole), sorted(sums))
        else:
            assert nodes == (whole[::-1] if study.stacked else whole)
