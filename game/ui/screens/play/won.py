"""The celebration at an exit."""

import random

from pygame import FRect, Vector2

from game.language import _
from game.play.game import Game
from game.ui.canvas import Canvas
from game.ui.command import Command
from game.ui.screen import Context
from game.ui.screens.common.menu import Item, Menu
from game.ui.widgets.chrome import clock_text, draw_stars

CONFETTI, PARTY, GRAVITY = 110, 2.6, 620  # pieces, seconds, units a second squared


class Won(Menu):
    picture_height = 132

    def __init__(
        self, ui: Context, game: Game, answers: list[Item], shortcuts: list[Command]
    ) -> None:
        super().__init__(ui)
        self._game, self._answers, self._shortcuts = game, answers, shortcuts
        self._seconds = PARTY if ui.settings.reduced_motion else 0.0
        self._throws = [
            Vector2(0, -random.uniform(200, 640)).rotate(random.uniform(-75, 75))
            for _piece in range(CONFETTI)
        ]

    def heading(self) -> str:
        return _("Solved!")

    def note(self) -> str:
        best = self.ui.profile.records[self._game.level.key]
        note = _("Your best: {time}. Fewest steps: {steps}.")
        note = note.format(steps=best.steps, time=clock_text(best.seconds))
        if self._game.score.stars < 3 and self._game.puzzle:
            note += " " + _("For three stars, match par and take no hint.")
        elif self._game.score.stars < 3:
            note += " " + _("For three stars, stay close to par and take no hint.")
        return note

    def items(self) -> list[Item]:
        return self._answers

    def commands(self) -> list[Command]:
        return [*self._shortcuts, *super().commands()]

    def update(self, seconds: float) -> bool:
        self._seconds += seconds
        return self._seconds - seconds < PARTY

    def draw_picture(self, canvas: Canvas, area: FRect) -> None:
        game = self._game
        stars = min(game.score.stars, 1 + int(self._seconds / 0.25))
        draw_stars(canvas, stars, area.centerx, area.top + 28, 58)
        figures = (
            (_("Steps"), str(game.steps)),
            (_("Par"), str(game.par)),
            (_("Time"), clock_text(game.score.seconds)),
            (_("Hints"), str(game.hints)),
        )
        for number, (name, value) in enumerate(figures):
            x = area.left + (number + 0.5) * area.width / len(figures)
            canvas.text(name, (x, area.top + 78), 14, canvas.theme.muted, align="centre")
            canvas.text(value, (x, area.top + 105), 24, bold=True, align="centre", width=110)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        theme, time = canvas.theme, self._seconds
        colours = theme.accent, theme.thread, theme.floor, theme.hint
        for number, throw in enumerate(self._throws if time < PARTY else []):
            start = Vector2(canvas.area.width * (0.15 + 0.7 * (number % 2)), canvas.area.centery)
            at = start + throw * time + (0, GRAVITY * time**2 / 2)
            corners = (at + Vector2(7, 0).rotate(a + time * throw.x) for a in (25, 155, 205, 335))
            canvas.polygon([(x, y) for x, y in corners], colours[number // 2 % len(colours)])
