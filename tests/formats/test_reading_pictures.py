"""PNG pictures with one pixel for each tile."""

import io

import numpy as np
import pytest
from PIL import Image

from game.formats.reading import parse_maze
from game.maze.grid import MAX_SIDE, MazeError

WALLS = np.array([[1, 0, 1, 1, 1], [1, 0, 0, 0, 1], [1, 1, 1, 0, 1]], bool)
BLACK_ON_WHITE = Image.fromarray(~WALLS)


def png(picture):
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def painted(wall, floor, dtype=np.uint8):
    return Image.fromarray(np.array([floor, wall], dtype)[WALLS.astype(int)])


@pytest.mark.parametrize(
    "picture",
    [
        *(BLACK_ON_WHITE.convert(mode) for mode in ("1", "L", "LA", "P", "RGB", "RGBA")),
        painted((0, 0, 0, 255), (0, 0, 0, 0)),
        painted((0, 0, 120), (250, 240, 200)),
        painted(1000, 60000, np.uint16),
        painted(0, 1),
    ],
)
def test_dark_is_wall(picture):
    maze = parse_maze(png(picture), "m.png")
    assert np.array_equal(maze.walls, WALLS)
    assert (maze.start, maze.exits, maze.notices) == ((0, 1), ((2, 3),), ())


def test_invert_makes_light_the_wall():
    maze = parse_maze(png(Image.fromarray(WALLS)), "m.png", invert=True)
    assert np.array_equal(maze.walls, WALLS)


def test_a_third_shade_gets_a_notice():
    picture = BLACK_ON_WHITE.convert("L")
    picture.putpixel((2, 1), 200)
    maze = parse_maze(png(picture), "m.png")
    assert np.array_equal(maze.walls, WALLS)
    assert "shades" in maze.notices[0]
    assert parse_maze(png(picture), "m.png", invert=False).notices == ()


def test_too_large_is_refused_from_the_header_alone():
    header = png(Image.new("1", (MAX_SIDE + 1, 3)))[:45]
    with pytest.raises(MazeError, match=r"m\.png: 3x8193 is too large"):
        parse_maze(header, "m.png")


@pytest.mark.parametrize("length", [8, 20, 45])
def test_a_cut_picture(length):
    with pytest.raises(MazeError, match=r"m\.png: the file cannot be read"):
        parse_maze(png(BLACK_ON_WHITE)[:length], "m.png")
