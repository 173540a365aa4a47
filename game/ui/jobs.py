"""Long work. It runs beside the loop, one job at a time, while the screen beneath stands still."""

import sys
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from game.language import _
from game.maze.grid import MazeError
from game.maze.progress import Job
from game.ui.widgets.overlays import Outcome, Progress, Toast

T = TypeVar("T")
BRIEF = 0.04  # seconds; work that ends this soon shows no progress bar


class Jobs:
    def __init__(self, toast: Toast, cover_screen: Callable[[], None]) -> None:
        # Work that runs beside us is Python too. It must hand the interpreter back promptly.
        sys.setswitchinterval(0.0002)
        self._toast, self._cover_screen = toast, cover_screen
        self.progress: Progress | None = None

    def run(self, label: str, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Do `work` in a thread, and give its result to `then`. A failure is only a message."""

        def attempt() -> Outcome:
            # Caught here: an error kept by its job is a cycle, which would hold all that it saw.
            try:
                return partial(then, work())
            except (MazeError, OSError) as error:
                message = str(error)
            except MemoryError:
                message = _("There is not enough memory for a maze this large.")
            return partial(self._toast.say, message)

        self.cancel()
        job = Job(attempt)
        if job.finished(BRIEF):
            job.result()()
        else:
            self._cover_screen()
            self.progress = Progress(label, job)

    def update(self) -> bool:
        """Hand over the result, if it has come. Returns whether there is anything new to draw."""
        progress = self.progress
        if progress and progress.job.finished():
            self.progress = None
            progress.job.result()()
        return progress is not None

    def cancel(self) -> None:
        if self.progress:
            self.progress.job.cancel()
            self.progress = None
