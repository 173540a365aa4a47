"""Work on a large grid a band of rows at a time, so that it shows progress and can be cancelled."""

from collections.abc import Iterator

from game.maze.progress import pieces

BAND = 64


def bands(rows: int) -> Iterator[slice]:
    return pieces(rows, BAND)
