"""Something that a screen can do, tied to the action that asks for it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.language import _
from game.ui.actions import Action


class Command(NamedTuple):
    """One table of these gives a screen its keys, its key bar and its list of all keys."""

    action: Action
    run: Callable[[], object]
    label: str = ""  # if the action's own is not apt
    repeats: bool = False  # while its key is held
    on: bool = False  # a switch that is on

    @property
    def text(self) -> str:
        return self.label or _(self.action.label)


def by_action(commands: Iterable[Command]) -> dict[Action, Command]:
    return {command.action: command for command in commands}
