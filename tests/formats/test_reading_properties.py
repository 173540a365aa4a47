"""Seeded random files: nothing crashes, and the spelling never changes the maze."""

import io

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from game.formats.reading import parse_maze
from game.maze.build import generate
from game.maze.grid import MazeError

seeded = settings(derandomize=True, deadline=None, max_examples=200)
PIECES = [
    *"0011 \n\n,;#.SEM-|2[]{}()\"'=\t\r/",
    "1.0",
    "1e999",
    "-1",
    "迷",
    "²",
    "Title: ",
    "int m",
]


def assert_maze_or_error(data):
    try:
        maze = parse_maze(data, "m.txt")
    except MazeError as error:
        (line,) = str(error).splitlines()
        assert line.startswith("m.txt")
    else:
        assert not maze.tiles[maze.start]
        assert all(len(notice) <= 140 for notice in maze.notices)


@seeded
@given(st.binary() | st.lists(st.sampled_from(PIECES), max_size=60).map("".join).map(str.encode))
def test_any_bytes_give_a_maze_or_an_error(data):
    assert_maze_or_error(data)


def sample_files():
    picture = io.BytesIO()
    walls = generate(7, 9, seed=1).walls
    Image.fromarray(~walls).save(picture, "PNG")
    drawing = "\n".join(map("".join, np.where(walls, "#", " ")))
    return [picture.getvalue(), drawing.encode(), str(walls.astype(int)).encode()]


@seeded
@given(
    st.sampled_from(sample_files()), st.integers(0, 150), st.integers(0, 9), st.binary(max_size=4)
)
def test_any_damage_gives_a_maze_or_an_error(data, place, lost, added):
    assert_maze_or_error(data[:place] + added + data[place + lost :])


sides = st.integers(5, 25)
numbers = st.tuples(
    st.sampled_from([" ", "  ", "\t", ",", ", ", ";", "\xa0", "\u3000", "，"]),
    st.sampled_from([("0", "1"), ("0.0", "1.0"), ("0.000e+00", "1.000e+00"), (".", "#")]),
)
packed = st.tuples(st.just(""), st.sampled_from(["01", ".#", " #", ".@"]))


@seeded
@given(
    maze=st.builds(generate, sides, sides, st.integers(0, 999)),
    spelling=numbers | packed,
    row=st.sampled_from(["{}", "{} ", "  {}", "[{}],", "{{{}}},", '"{}"']),
    above=st.sampled_from(["", "迷宫地图\n", "Level 3\n{rows} {cols}\n", "{cols}x{rows}\n"]),
    ending=st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_every_spelling_gives_the_same_maze(maze, spelling, row, above, ending, encoding):
    between, symbols = spelling
    rows = (row.format(between.join(symbols[tile] for tile in line)) for line in maze.tiles)
    text = above.format(rows=maze.shape[0], cols=maze.shape[1]) + "\n".join(rows)
    again = parse_maze(text.replace("\n", ending).encode(encoding), "m.txt")
    assert np.array_equal(again.tiles, maze.tiles)
    assert (again.start, again.exits, again.notices) == (maze.start, maze.exits, ())
