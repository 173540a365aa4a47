"""What the loop draws over any screen: a passing message, and the progress of long work."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect, Surface

from game.language import _
from game.maze.progress import Job
from game.ui.canvas import Canvas
from game.ui.widgets.chrome import Chip, draw_chip, draw_panel

Outcome = Callable[[], object]  # what is left for the loop to do when work has ended


class Toast:
    def __init__(self, at_the_top: bool) -> None:
        self._at_the_top = at_the_top
        self.message = self._showing = ""
        self._seconds_left = 0.0

    def say(self, message: str) -> None:
        self.message = message
        self._seconds_left = 2.5 + len(message.encode(errors="replace")) / 12

    def update(self, seconds: float) -> bool:
        """Returns whether there is anything new to draw."""
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.message = ""
        before, self._showing = self._showing, self.message
        return before != self.message

    def draw(self, canvas: Canvas) -> None:
        if not self.message:
            return
        width = min(canvas.width_of(self.message) + 4, 700)
        words = FRect(0, 0, width, canvas.height_of(self.message, width))
        top = 22 if self._at_the_top else canvas.area.bottom - 66 - words.height
        words.midtop = canvas.area.centerx, top
        canvas.outlined(words.inflate(32, 20), canvas.theme.raised, canvas.theme.accent)
        canvas.paragraph(self.message, words, centred=True)
        canvas.clickable(words.inflate(32, 20), lambda: self.say(""))


@dataclass
class Progress:
    label: str
    job: Job[Outcome]
    _backdrop: Surface | None = None

    def restore_backdrop(self, canvas: Canvas) -> bool:
        """The screen beneath stands still, so it is drawn once and leaves the time to the work."""
        if self._backdrop and self._backdrop.size != canvas.surface.size:
            self._backdrop = None
        if self._backdrop:
            canvas.surface.blit(self._backdrop)
        return self._backdrop is not None

    def draw(self, canvas: Canvas, cap: str, cancel: Callable[[], None]) -> None:
        if not self._backdrop:
            canvas.dim()
            self._backdrop = canvas.surface.copy()
        theme, panel = canvas.theme, draw_panel(canvas, 420, 140)
        canvas.text(self.label, (panel.left + 24, panel.top + 32), 18, bold=True, width=372)
        bar = FRect(panel.left + 24, panel.top + 62, 372, 10)
        canvas.box(bar, theme.raised)
        canvas.box(FRect(bar.topleft, (max(10, bar.width * self.job.fraction), 10)), theme.accent)
        draw_chip(canvas, Chip(cap, _("Cancel"), cancel), bar.left, panel.bottom - 34)
