"""Drawing under rules, with the pen as keys and the pointer move it."""

from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.editor.drawing import Drawing, Page
from game.editor.pen import Tool
from game.editor.reshaping import blank, resized, with_rules
from game.editor.room_pen import pen_for
from game.formats.reading import parse_maze
from game.formats.writing import level_text
from game.maze.difficulty import survey
from game.maze.grid import MazeError
from tests.editor.test_drawing import check_history, fill
from tests.mazes import any_mazes, puzzle

CHOICES = ["", "keys arrows ice", "ice", "thread", "minotaur"]
shares = st.tuples(*[st.floats(0, 1)] * 2)
gestures = st.tuples(
    st.sampled_from(["drag", "drag", "drag", "erase", "press", "hold", "size", "rules"]),
    st.integers(0, 99),
    st.lists(shares, min_size=1, max_size=3),
)


def pen_on(rules, rows=7, cols=9):
    return pen_for(Drawing(with_rules(blank(rows, cols), rules.split())))


def drag(pen, tool, first, *places, erasing=False):
    pen.pick(tool)
    pen.put_down(first, erasing)
    for place in places:
        pen.drag_to(place)
    pen.drop()


def rows_of(pen):
    return level_text(pen.drawing.maze()).replace(" ", "").splitlines()[1:]


def act(drawing, gesture, number, shares):
    pen, maze = pen_for(drawing), drawing.maze()
    places = [tuple(np.multiply(share, maze.shape) - 0.5) for share in shares]
    tiles = [tuple(int(each) for each in place) for place in places]
    pen.pick(pen.tools[number % len(pen.tools)])
    if gesture == "size":
        with suppress(MazeError):
            drawing.replace_with(Page.of(resized(maze, 3 + number % 10, 3 + number // 10)))
    elif gesture == "rules":
        drawing.replace_with(Page.of(with_rules(maze, CHOICES[number % len(CHOICES)].split())))
    elif pen.tool is Tool.FILL:
        fill(drawing, (0, 0), tiles[0])
    elif gesture in ("drag", "erase"):
        drag(pen, pen.tool, *places, erasing=gesture == "erase")
    else:
        pen.move_to(tiles[0])
        pen.press(held=gesture == "hold")
        pen.move_to(tiles[-1])
    pen.lift()


@pytest.mark.parametrize("rules", CHOICES[1:])
@settings(max_examples=40)
@given(any_mazes(9), st.lists(gestures, max_size=20))
def test_any_gestures_leave_a_level_that_reads_back_and_can_be_undone(rules, maze, gestures):
    drawing = Drawing(with_rules(maze, rules.split()))
    states = [drawing.maze()]
    for gesture in gestures:
        revision = drawing.revision
        act(drawing, *gesture)
        if drawing.revision != revision:
            states.append(drawing.maze())
        assert parse_maze(level_text(drawing.maze()), "") == states[-1]
    check_history(drawing, states)


def test_arrows_point_the_way_of_a_drag_and_a_click_turns_one():
    pen = pen_on("arrows", 5, 7)
    drag(pen, ">", (1, 2), (1, 4), (3, 4), (3, 3))
    assert rows_of(pen)[1:4] == ["1S>>v01", "1000v01", "100<<E1"]
    seen = []
    for _click in range(5):
        drag(pen, ">", (2, 1))
        seen.append(pen.drawing.page.symbols.get((2, 1)))
    assert seen == [*">v<^", None]


def test_a_stroke_of_ice_spares_walls_and_keys_and_the_eraser_does_not():
    pen = pen_on("keys ice", 5, 9)
    drag(pen, "b", (2, 3))
    drag(pen, Tool.WALL, (2, 5))
    drag(pen, "~", (2, 1), (2, 8))
    assert rows_of(pen)[2] == "1~~b~1~~1"
    drag(pen, "~", (2, 2), (2, 5), erasing=True)
    assert rows_of(pen)[2] == "1~0000~~1"


def test_a_shaky_line_among_the_minotaur_s_rooms_is_a_straight_wall():
    pen = pen_on("minotaur")
    drag(pen, Tool.WALL, (2.4, 1.7), (1.1, 3), (2.9, 4.4), (3.1, 5.9))
    assert rows_of(pen)[1:4] == ["1S0000001", "101111101", "100000001"]
    drag(pen, Tool.WALL, (3.1, 3.4))  # in a room, nearest to its right side
    assert rows_of(pen)[3] == "100010001"
    drag(pen, Tool.WALL, (2, 0), (2, 8), erasing=True)
    assert rows_of(pen)[2] == "101010101"


def test_everybody_lands_in_a_room_and_the_fence_closes_behind_an_exit():
    pen = pen_on("minotaur")
    drag(pen, "T", (2.3, 4.2))
    drag(pen, Tool.WALL, (1, 1), (1.8, 2.4))
    drag(pen, Tool.WALL, (5, 7), (3.6, 8.4))
    assert rows_of(pen)[1:6:2] == ["100S00001", "10000T00E", "100000001"]
    bigger = resized(pen.drawing.maze(), 8, 12)
    assert (bigger.shape, bigger.exits, bigger.symbols) == ((9, 13), ((3, 12),), {(3, 5): "T"})
    drag(pen, Tool.WALL, (3, 8), (0, 1))
    assert rows_of(pen)[:4:3] == ["1E1111111", "10000T001"]


@pytest.mark.parametrize("rules", ["keys", "minotaur"])
def test_keys_pressed_during_a_drag_leave_a_level(rules):
    pen = pen_on(rules)
    drag(pen, Tool.WALL, (5, 7), (3, 7))
    pen.put_down((3, 7), erasing=False)
    pen.drawing.undo()
    pen.move_to((2, 4))
    pen.drop()
    maze = pen.drawing.maze()
    assert (len(maze.exits), parse_maze(level_text(maze), "")) == (2, maze)


def test_an_exit_goes_where_the_minotaur_allows_even_in_a_level_with_no_fence():
    pen = pen_for(Drawing(puzzle("minotaur", "0E0000", "0S0T00")))
    for place in np.ndindex(2, 6):
        drag(pen, Tool.EXIT, place)
        assert parse_maze(level_text(pen.drawing.maze()), "") == pen.drawing.maze()


def test_resizing_and_filling_keep_the_symbols():
    maze = puzzle("keys", "1111111", "1Sa0001", "1000001", "10B0001", "10000E1", "1111111")
    drawing = Drawing(resized(maze, 11, 11))
    fill(drawing, (0, 0), (10, 10))
    assert (drawing.maze().rules, drawing.maze().symbols) == (maze.rules, maze.symbols)
    assert resized(maze, 4, 7).symbols == {(1, 2): "a"}
    with pytest.raises(MazeError, match="at most 255"):
        resized(maze, 256, 9)


@pytest.mark.parametrize(
    ("size", "par"), [((9, 11), 14), ((15, 25), 14), ((5, 41), 10), ((5, 19), 18), ((7, 14), 15)]
)
def test_a_bare_page_gets_posts_and_a_size_that_keep_the_thread_within_the_cap(size, par):
    assert survey(with_rules(blank(*size), ["thread"])).par == par
