"""The open screens. The one on top gets the input."""

from collections.abc import Callable
from typing import Generic, Protocol, TypeVar


class Stackable(Protocol):
    """What a screen is told as others come and go."""

    def covered(self) -> None: ...
    def uncovered(self) -> None: ...
    def autosave(self) -> None: ...
    def closed(self) -> None: ...


S = TypeVar("S", bound=Stackable)


class ScreenStack(Generic[S]):
    def __init__(self) -> None:
        self.opened: list[S] = []  # the main menu first
        self.changed = True  # since the router last looked
        self.quitting = False

    @property
    def top(self) -> S:
        return self.opened[-1]

    def topmost(self, wanted: Callable[[S], object]) -> S:
        """The bottom one, if no other is wanted."""
        return next(filter(wanted, reversed(self.opened)), self.opened[0])

    def cover(self) -> None:
        """Something else is about to take the input from the top screen."""
        if self.opened:
            self.top.covered()
        self.changed = True

    def open(self, screen: S) -> None:
        self.cover()
        self.opened.append(screen)

    def close(self, screen: S) -> None:
        """Close a screen and any above it."""
        while screen in self.opened:
            self.cover()
            gone = self.opened.pop()
            gone.autosave()
            gone.closed()
        if self.opened:
            self.top.uncovered()

    def return_to(self, screen: S) -> None:
        if screen is not self.top:
            self.close(self.opened[self.opened.index(screen) + 1])

    def go_home(self) -> None:
        self.return_to(self.opened[0])

    def quit(self) -> None:
        self.quitting = True
