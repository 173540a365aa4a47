"""Silhouettes and words as the rooms of a shaped maze.

Both become `ink` first: a grey picture that is 255 inside the shape and 0 outside.
"""

import math
import warnings
from collections.abc import Iterator
from itertools import takewhile
from os import PathLike

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageOps

from game.formats.paper import fonts
from game.formats.paper.layout import fits
from game.formats.paper.lettering import one_line
from game.formats.paper.options import PAPERS, PrintOptions
from game.language import _
from game.maze.generators.kruskal import without_loops
from game.maze.grid import MAX_SIDE, Mask, MazeError, check_size

FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
FAINTEST = 24  # the least difference, out of 255, between a shape and its background
DETAIL = 2048  # pixels along a shape; finer detail than this makes no difference to a maze
LONGEST_TEXT = 60
LETTER_PIXELS = 160

# Likeness is the area that rooms and shape share, over the area that either covers.
RECOGNISABLE, GOOD_LIKENESS = 0.8, 0.9
FEWEST_ROOMS, GOOD_ROOMS = 12, 400

Cover = NDArray[np.uint8]  # for every room, how much of it is inked


def shape_from_picture(path: str | PathLike[str], rows: int, cols: int) -> Mask:
    """The opaque part of a picture that has a clear background, or else its dark part."""
    try:
        # Pillow warns of huge pictures as it opens them. Our own limit is the stricter.
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            picture = Image.open(path, formats=FORMATS)
        with picture:
            # Only the header is read so far. At 4 bytes a pixel, the limit is also 256 MB.
            if max(picture.size) > MAX_SIDE:
                raise Image.DecompressionBombError
            ImageOps.exif_transpose(picture, in_place=True)
            ink = _ink_of(picture)
    except Image.DecompressionBombError as error:
        message = _("{path} is too large: the limit is {limit} pixels a side")
        raise MazeError(message.format(path=path, limit=MAX_SIDE)) from error
    except (OSError, SyntaxError, ValueError) as error:  # Pillow's ways to say "broken"
        message = _("cannot read {path} as a PNG, JPEG, GIF, BMP or WebP picture: {cause}")
        cause = getattr(error, "strerror", None) or error
        raise MazeError(message.format(path=path, cause=cause)) from error
    return _rooms(ink, rows, cols)


def shape_from_text(text: str, rows: int, cols: int) -> Mask:
    """Fat letters, in centred lines."""
    if len(text) > LONGEST_TEXT:
        raise MazeError(_("a shape can have {limit} characters at most").format(limit=LONGEST_TEXT))
    lines = [one_line(line).strip() for line in text.strip().splitlines()] or [""]
    for line in lines:
        fonts.check_glyphs(line)
    size = LETTER_PIXELS
    widest = max(map(_spaced_width, lines))
    ink = Image.new("L", (round((widest + 1) * size), round((1.1 * len(lines) + 1) * size)))
    canvas = ImageDraw.Draw(ink)
    for number, line in enumerate(lines, 1):
        x = (ink.width - _spaced_width(line) * size) / 2
        for character in line:
            ((font, _same),) = fonts.runs(character, bold=True)
            face, fatter = fonts.for_pillow(font, size), size // 50
            canvas.text((x, 1.1 * number * size), character, 255, face, "ls", stroke_width=fatter)
            x += _spaced_width(character) * size
    return _rooms(ink, rows, cols)


def _spaced_width(line: str) -> float:
    """At size 1, with space enough that fattened letters stay apart."""
    return sum(fonts.width_of(character, bold=True) + 0.11 for character in line)


def _ink_of(picture: Image.Image) -> Image.Image:
    if picture.mode == "I;16":  # `convert` would clip these levels instead of scaling them
        picture = picture.point(lambda level: level / 257)
    if picture.has_transparency_data:
        opacity = picture.convert("RGBA").getchannel("A")
        if np.asarray(opacity).min() < 128:
            return _stronger_half(opacity)
    return _stronger_half(ImageOps.invert(picture.convert("L")))


def _stronger_half(levels: Image.Image) -> Image.Image:
    """Split halfway between the extremes, so that a pale shape or a dim photo works too."""
    used = np.flatnonzero(levels.histogram())
    middle = used[[0, -1]].mean() if np.ptp(used) >= FAINTEST else 255
    return levels.point([255 * int(level > middle) for level in range(256)])


def _rooms(ink: Image.Image, rows: int, cols: int) -> Mask:
    check_size(rows, cols)
    bounds = ink.getbbox()
    if bounds is None:
        raise MazeError(_("the shape is blank: nothing stands out from its background"))
    ink = ink.crop(bounds)
    ink.thumbnail((DETAIL, DETAIL), Image.Resampling.BOX)
    if rows == cols == 0:
        return joined(_good_cover(ink) >= 128)
    down, across = rows // 2, cols // 2
    cover = _cover(ink, down, across)
    if min(down, across) < 1 or not _resembles(cover):
        size = "{}x{}".format(*_maze_size(_smallest_cover(ink, beyond=cover.size)))
        message = _("{rows}x{cols} is too small to show the shape; {size} would do")
        raise MazeError(message.format(rows=rows, cols=cols, size=size))
    spare = down - cover.shape[0], across - cover.shape[1]
    return np.pad(joined(cover >= 128), [(side // 2, side - side // 2) for side in spare])


def _cover(ink: Image.Image, down: int, across: int) -> Cover:
    """As large as fits in so many rooms, in the proportions of the ink."""

    def scaled(side: int, other: int, room: int, other_room: int) -> int:
        return max(1, min(room, math.ceil(side * other_room / other)))

    width = scaled(ink.width, ink.height, across, down)
    height = scaled(ink.height, ink.width, down, across)
    return np.asarray(ink.resize((width, height), Image.Resampling.BOX))


def _covers(ink: Image.Image) -> Iterator[Cover]:
    """Ever larger ones."""
    side = 4
    while side <= DETAIL:
        yield _cover(ink, side, side)
        side += 1 + side // 16


def _resembles(cover: Cover, likeness: float = RECOGNISABLE, rooms: int = FEWEST_ROOMS) -> bool:
    inside = cover >= 128
    count = np.count_nonzero(inside)
    shared, either = cover[inside].sum(), 255 * count + cover[~inside].sum()
    return bool(count >= rooms and shared >= likeness * either)


def _good_cover(ink: Image.Image) -> Cover:
    """The smallest good likeness, or a plainer one if that keeps the maze on a page."""
    printable = list(takewhile(_fits_every_paper, _covers(ink)))
    good = [cover for cover in printable if _resembles(cover, GOOD_LIKENESS, GOOD_ROOMS)]
    plain = [cover for cover in printable if _resembles(cover)]
    return good[0] if good else plain[-1] if plain else _smallest_cover(ink, beyond=0)


def _smallest_cover(ink: Image.Image, beyond: int) -> Cover:
    """The first recognisable one with an area of more than `beyond` rooms."""
    for cover in _covers(ink):
        if cover.size > beyond and _resembles(cover):
            return cover
    raise MazeError(_("the shape is too thin to hold a maze; use a solid silhouette"))


def _maze_size(cover: Cover) -> tuple[int, int]:
    down, across = cover.shape
    return 2 * down + 1, 2 * across + 1


def _fits_every_paper(cover: Cover) -> bool:
    return all(fits(*_maze_size(cover), PrintOptions(paper=paper)) for paper in PAPERS)


def joined(rooms: Mask) -> Mask:
    """The same rooms, with their islands tied together by short links one room wide."""
    width = rooms.shape[1]
    begins = rooms.copy()  # of an unbroken stretch of a row
    begins[:, 1:] &= ~rooms[:, :-1]
    stretch = np.cumsum(begins, dtype=np.int32)

    # Each room may link to the next one along the rows, and to the next one down the columns.
    # The first of these chains passes through every island, so all of them do get joined.
    numbers = np.arange(rooms.size, dtype=np.int32).reshape(rooms.shape)
    chains = numbers[rooms], numbers.T[rooms.T]
    ones = np.concatenate([chain[:-1] for chain in chains])
    others = np.concatenate([chain[1:] for chain in chains])
    lengths = abs(ones // width - others // width) + abs(ones % width - others % width)
    # Two stretches that touch do so where one begins, so their other contacts say nothing new.
    useful = np.flatnonzero((lengths > 1) | begins.flat[ones] | begins.flat[others])
    # The shortest first, and of those the lowest, so that letters join along their feet.
    links = useful[np.lexsort((-ones[useful], lengths[useful]))]

    # Kruskal's algorithm again. It halves its node numbers, so they go in doubled.
    ends = 2 * stretch[ones[links]], 2 * stretch[others[links]]
    links = links[without_loops(*ends, 2 * int(stretch[-1]))]
    linked = rooms.copy()
    for link in links[lengths[links] > 1]:
        (row, col), (to_row, to_col) = divmod(ones[link], width), divmod(others[link], width)
        linked[row, min(col, to_col) : max(col, to_col) + 1] = True
        linked[min(row, to_row) : max(row, to_row) + 1, to_col] = True
    return linked
