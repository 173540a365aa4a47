"""Work on a large grid a band of rows at a time, so that it shows progress and can be cancelled."""

from collections.abc import Iterator

from game.maze.progress import report

BAND = 64


def bands(rows: int) -> Iterator[slice]:
    for top in range(0, rows, BAND):
        report(top, rows)
        yield slice(top, min(rows, top + BAND))
