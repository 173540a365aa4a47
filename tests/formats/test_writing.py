"""What Clew writes reads back the same, and reaches the disk whole or not at all."""

import os
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from game.formats.reading import parse_maze
from game.formats.writing import grid_text, level_text, write_file
from game.maze.build import generate
from game.maze.grid import DECK_DOWN, FLOOR, MAX_SIDE, WALL, Maze, MazeError

ROOM = Maze.from_array([[1, 1, 1, 1], [1, 0, 0, 1], [1, 1, 1, 1]], (1, 1), [(1, 2)])
ROOM_TEXT = "1 1 1 1\n1 0 0 1\n1 1 1 1\n"
TITLES = ["1 0 1", "42", "3 4", "迷宫 <b> & co", "[a], [b]", '"x"', " x ", "# x", "Title: x", "S E"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs modes, links and pipes")


def assert_reads_back(maze):
    again = parse_maze(level_text(maze).encode(), "level.txt")
    assert (again, again.notices) == (maze, ())


@st.composite
def mazes(draw):
    shape = draw(st.tuples(st.integers(1, 9), st.integers(1, 9)).filter(lambda s: s != (1, 1)))
    highest = draw(st.sampled_from([WALL, DECK_DOWN]))
    tiles = draw(arrays(np.uint8, shape, elements=st.integers(0, highest)))
    if (fence := draw(st.sampled_from([None, WALL, FLOOR]))) is not None:
        tiles[[0, -1]] = tiles[:, [0, -1]] = fence
    places = st.sampled_from(list(np.ndindex(shape)))
    start, *exits = draw(st.lists(places, min_size=2, max_size=4, unique=True))
    for end in (start, *exits):
        tiles[end] = FLOOR
    title = draw(st.just("") | st.sampled_from(TITLES) | st.text() | st.text("01 SE-|,#[]"))
    return Maze(tiles, start, tuple(exits), title)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(mazes())
def test_any_maze_reads_back(maze):
    assert_reads_back(maze)


@pytest.mark.parametrize("shape", [(5, 31), (31, 5), (21, 21)])
def test_generated_mazes_read_back(shape):
    assert_reads_back(generate(*shape, seed=1, loops=0.1, bridges=0.5, monsters=2))


@pytest.mark.parametrize("shape", [(1, MAX_SIDE), (MAX_SIDE, 1), (MAX_SIDE, MAX_SIDE)])
def test_the_largest_mazes_read_back(shape):
    tiles = np.ones(shape, np.uint8)
    tiles[0, 0] = tiles[-1, -1] = FLOOR
    assert_reads_back(Maze(tiles, (0, 0), ((shape[0] - 1, shape[1] - 1),)))


def test_ends_are_marked_only_where_the_reader_would_miss_them():
    assert level_text(ROOM) == ROOM_TEXT
    assert level_text(ROOM.with_ends((1, 2), [(1, 1)])) == ROOM_TEXT.replace("0 0", "E S")


@pytest.mark.parametrize(
    ("title", "line"),
    [("Level 2", "Level 2"), ("迷宫 <b> & co", "迷宫 <b> & co"), ("1 0 1", 'Title: "1 0 1"')],
)
def test_a_title_is_quoted_only_where_it_could_be_misread(title, line):
    assert level_text(replace(ROOM, title=title)) == f"{line}\n{ROOM_TEXT}"


def test_a_start_on_an_exit_is_refused():
    with pytest.raises(MazeError, match="start on an exit"):
        level_text(ROOM.with_ends(exits=[(1, 2), (1, 1)]))


def test_grid_text():
    assert grid_text(np.frombuffer(b"120S", np.uint8).reshape(2, 2)) == "1 2\n0 S\n"


def no_links(*_paths):
    raise PermissionError("this drive has no links")


@pytest.mark.parametrize("link", [Path.hardlink_to, no_links])
def test_a_file_is_replaced_only_when_asked(tmp_path, monkeypatch, link):
    monkeypatch.setattr(Path, "hardlink_to", link)
    path = tmp_path / "迷宫 1.txt"
    write_file(path, b"first", replace=False)
    with pytest.raises(FileExistsError):
        write_file(path, b"second", replace=False)
    assert path.read_bytes() == b"first"
    write_file(path, b"third", replace=True)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"third", [path])


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def full_disk(_descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "level.txt"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"No space.*level\.txt"):
        write_file(path, b"new", replace=True)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"old", [path])


@posix
def test_replacing_keeps_the_mode_and_the_link(tmp_path):
    path, link = tmp_path / "level.txt", tmp_path / "link.txt"
    path.touch(0o600)
    link.symlink_to(path)
    write_file(link, b"new", replace=True)
    assert (link.is_symlink(), path.read_bytes()) == (True, b"new")
    assert path.stat().st_mode & 0o777 == 0o600


@posix
def test_a_pipe_is_written_to_and_stays_a_pipe(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:  # noqa: PTH123
        write_file(pipe, b"maze", replace=True)
        assert (reader.read(), pipe.is_fifo()) == (b"maze", True)
