"""PNG pictures with one pixel for each tile."""

import io

import numpy as np

from game.formats.reading.sheet import BAND
from game.formats.reading.source import unreadable
from game.language import _
from game.maze.grid import MazeError, Tiles, check_size
from game.maze.progress import report

SIGNATURE = b"\x89PNG\r\n\x1a\n"


def read_picture(data: bytes, invert: bool | None) -> tuple[Tiles, list[str]]:
    """The tiles, with dark as wall, and a notice if dark is a matter of opinion."""
    try:
        grey = _brightness(data)
    except MazeError:
        raise
    except (OSError, SyntaxError, ValueError) as error:  # Pillow raises all three for damage
        raise unreadable(error) from error
    darkest, lightest = int(grey.min()), int(grey.max())
    limit = (darkest + lightest + 1) // 2 if darkest < lightest else 128
    walls = grey >= limit if invert else grey < limit
    shaded = invert is None and np.any((grey != darkest) & (grey != lightest))
    message = _("Read the darker shades of the picture as wall. If they are floor, use --invert.")
    return walls.view(np.uint8), [message] if shaded else []


def _brightness(data: bytes) -> Tiles:
    from PIL import Image, PngImagePlugin

    # Not Image.open, which has a size limit and a warning of its own. This reads only the header.
    with PngImagePlugin.PngImageFile(io.BytesIO(data)) as picture:
        cols, rows = picture.size
        check_size(rows, cols)
        grey = np.empty((rows, cols), np.uint8)
        for top in range(0, rows, BAND):
            report(top, rows)
            band = picture.crop((0, top, cols, min(rows, top + BAND)))
            if band.mode.startswith("I"):  # 16 bits, which `convert` would clip, not scale
                grey[top : top + BAND] = np.asarray(band) >> 8
                continue
            if band.has_transparency_data:
                paper = Image.new("RGBA", band.size, "white")
                band = Image.alpha_composite(paper, band.convert("RGBA"))
            grey[top : top + BAND] = np.asarray(band.convert("L"))
    return grey
