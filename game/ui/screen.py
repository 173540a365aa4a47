"""What the loop asks of a screen."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol, runtime_checkable

from game.language import _
from game.ui.actions import ANYWHERE, Action
from game.ui.canvas import Canvas, Point
from game.ui.input import Key
from game.ui.widgets.text_field import TextField

if TYPE_CHECKING:
    from game.ui.app import App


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


@runtime_checkable
class OpensFiles(Protocol):
    """A screen that a file can be dropped on."""

    def open_file(self, path: Path) -> None: ...


class Screen:
    overlay = False  # whether the screen beneath shows through
    theme = "classic"
    place = ANYWHERE  # whose keys apply

    def __init__(self, app: App) -> None:
        self.app = app
        self._part_of_a_notch = 0.0

    def commands(self) -> list[Command]:
        return [Command(Action.BACK, self.close)]

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether there is anything new to draw."""
        return False

    def close(self) -> None:
        self.app.close(self)

    @property
    def title(self) -> str:
        """For the window's title bar, after "Clew"."""
        return ""

    @property
    def field(self) -> TextField | None:
        """The text field that typing goes to."""
        return None

    def meanings(self, key: Key) -> list[Action]:
        """In a text field, letters are only letters and digits only digits."""
        if self.field and key.types_digit:
            return []
        return [*self.app.keymap.actions(key.names, "" if self.field else self.place)]

    def key(self, key: Key) -> None:
        commands = {command.action: command for command in self.app.commands(self)}
        meanings = self.meanings(key)
        command = next((commands[action] for action in meanings if action in commands), None)
        if command and key.down and (command.repeats or not key.repeat):
            command.run()

    def pointer_down(self, point: Point, button: int) -> None:
        """A press on nothing clickable."""

    def pointer_drag(self, point: Point) -> None: ...

    def pointer_up(self, point: Point) -> None: ...

    def wheel(self, turns: float) -> None:
        """A trackpad sends many small parts of a notch. Each whole notch scrolls one row."""
        if turns * self._part_of_a_notch < 0:
            self._part_of_a_notch = 0
        total = self._part_of_a_notch + turns
        notches = int(round(total, 4))  # ten tenths can add up to just under 1
        self._part_of_a_notch = total - notches
        self.scroll(-notches)

    def scroll(self, rows: int) -> None:
        """Downwards, if `rows` is positive."""

    def covered(self) -> None:
        """Another screen is about to take the input, or this one is closing."""

    def uncovered(self) -> None:
        """The screens above this one have closed."""

    def closed(self) -> None:
        """This screen is gone. It must let go of whatever refers back to it, or it is not freed."""

    def focus_lost(self) -> None:
        self.covered()

    def keep(self) -> None:
        """Tell the profile of anything that has changed."""
