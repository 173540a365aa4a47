from itertools import pairwise

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

import game
from game.editor.drawing import Drawing, Page
from game.editor.fill import grow_maze
from game.editor.pen import Tool, line, tap
from game.editor.reshaping import blank, resized
from game.formats.reading import parse_maze
from game.formats.writing import level_text
from game.maze.dice import Dice
from game.maze.difficulty import survey
from game.maze.grid import FLOOR, WALL
from tests.mazes import FORK, any_mazes

spots = st.tuples(st.integers(0, 99), st.integers(0, 99))


def fill(drawing, corner, opposite):
    drawing.patch(*grow_maze(drawing.tiling, corner, opposite, drawing.occupied, Dice("a")))


def check_history(drawing, states):
    for state in states[-2::-1]:
        drawing.undo()
        assert drawing.maze() == state
    for state in states[1:]:
        drawing.redo()
        assert drawing.maze() == state


@given(st.lists(st.tuples(st.sampled_from([*Tool, None]), spots), max_size=30))
def test_any_edits_leave_a_level_that_saves_and_can_all_be_undone_and_redone(edits):
    drawing = Drawing(blank(7, 9))
    states = [drawing.maze()]
    for tool, spot in edits:
        revision, position = drawing.revision, tuple(np.mod(spot, drawing.tiles.shape).tolist())
        if tool is None:
            drawing.replace_with(Page.of(resized(drawing.maze(), 3 + spot[0] % 9, 5 + spot[1] % 9)))
        elif tool is Tool.FILL:
            fill(drawing, (0, 0), position)
        else:
            tap(drawing, tool, position)
        drawing.finish_stroke()
        if drawing.revision != revision:
            states.append(drawing.maze())
    assert parse_maze(level_text(states[-1]).encode(), "drawn") == states[-1]
    check_history(drawing, states)


@given(spots, spots)
def test_a_dragged_line_has_no_gaps(start, end):
    tiles = [*line(start, end)]
    assert (tiles[0], tiles[-1]) == (start, end)
    assert all(np.abs(np.subtract(*pair)).sum() == 1 for pair in pairwise(tiles))


def test_fill_makes_a_perfect_maze_on_open_floor():
    drawing = Drawing(blank(15, 25))
    fill(drawing, (0, 0), (14, 24))
    assert np.count_nonzero(drawing.tiles == FLOOR) == 2 * 7 * 12 - 1
    assert len(survey(drawing.maze()).unreachable) == 0


def test_fill_keeps_drawn_walls_and_stays_in_its_area():
    drawing = Drawing(blank(15, 25))
    drawing.paint_all([*line((3, 3), (9, 8))], WALL)
    before = drawing.maze()
    fill(drawing, (12, 12), (1, 1))
    assert drawing.maze().walls[before.walls].all()
    assert np.array_equal(drawing.tiles[:, 13:], before.tiles[:, 13:])
    assert drawing.maze().walls.sum() > before.walls.sum() + 30


def test_fill_digs_in_rock():
    drawing = Drawing(blank(15, 25))
    drawing.paint_all([*np.ndindex(15, 25)], WALL)
    fill(drawing, (0, 0), (14, 24))
    assert game.solve(drawing.maze()).solved


@given(any_mazes(), spots, spots)
def test_fill_never_takes_the_way_out_away(maze, corner, opposite):
    drawing = Drawing(maze)
    fill(drawing, *(tuple(np.mod(spot, maze.shape).tolist()) for spot in (corner, opposite)))
    assert game.solve(drawing.maze()).solved >= game.solve(maze).solved


def test_only_a_file_in_our_own_layout_that_nobody_changed_is_overwritten_unasked(tmp_path):
    path = tmp_path / "level.txt"
    drawing = Drawing(FORK, path)
    assert drawing.may_overwrite()
    for text, expected in (
        (level_text(FORK), True),
        (level_text(FORK).replace(" ", ","), False),
        (level_text(blank()), False),
    ):
        path.write_bytes(text.encode())
        assert drawing.may_overwrite() == expected
