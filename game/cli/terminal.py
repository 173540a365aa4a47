"""Messages and progress on standard error."""

import sys
from collections.abc import Callable
from typing import TypeVar

from game.maze.progress import Job

T = TypeVar("T")
PATIENCE, REDRAW = 0.5, 0.1  # seconds
BAR = 30


def say(*messages: str) -> None:
    for message in messages:
        print(f"clew: {message}", file=sys.stderr)


def with_progress(label: str, work: Callable[[], T]) -> T:
    """Do the work beside us, so that Ctrl+C is heard even inside a compiled kernel."""
    job, shown = Job(work), ""
    try:
        while not job.finished(REDRAW if shown else PATIENCE):
            if sys.stderr.isatty():
                shown = f"{label} [{'#' * round(BAR * job.fraction):<{BAR}}] {job.fraction:4.0%}"
                print(f"\r{shown}", end="", file=sys.stderr, flush=True)
    finally:
        job.cancel()
        if shown:  # a Chinese character is two columns wide
            print(f"\r{' ' * (len(shown) + len(label) + 2)}\r", end="", file=sys.stderr, flush=True)
    return job.result()
