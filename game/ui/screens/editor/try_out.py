"""Test-playing a drawing. It keeps no record, and leaves the game in progress alone."""

from game.language import _
from game.ui.actions import Action
from game.ui.command import Command
from game.ui.screens.common.walking import Walking


class TryOut(Walking):
    def detail(self) -> str:
        return _("Test")

    def commands(self) -> list[Command]:
        back = (Command(action, self.close, _("Back")) for action in (Action.TEST, Action.BACK))
        return [*super().commands(), *self.view_commands(), *back]

    def arrive(self) -> None:
        self.ui.speaker.play("win")
        message = _("Solved. Steps: {steps}. Par: {par}.")
        self.ui.toast.say(message.format(steps=self.game.steps, par=self.game.par))
        self.close()
