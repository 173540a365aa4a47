"""A walk through a maze: a list of moves, and the thread that they unwind."""

from abc import ABC, abstractmethod
from array import array
from collections.abc import Sequence

from game.maze.directions import BY_NUMBER, Direction
from game.maze.layer import Values, Window
from game.maze.rules import Rules
from game.scene import LINKS, Marks

# Beside its links, a node that was walked on has one of these two.
TRODDEN, EXHAUSTED = 0b10000, 0b100000


class Walk(ABC):
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.moves = bytearray()
        self.states = array("i", [rules.start])  # at first, and after each move
        self.unshown = 0  # the last tiles of a long move, until the hero has glided to them

    @property
    def here(self) -> int:
        """A state."""
        return self.states[-1]

    @property
    def node(self) -> int:
        return self.rules.node(self.here)

    @property
    def last_move(self) -> Direction | None:
        return BY_NUMBER[self.moves[-1]] if self.moves else None

    @property
    @abstractmethod
    def thread(self) -> Sequence[int]:
        """The nodes along it, from the start to the hero."""

    @abstractmethod
    def step(self, direction: Direction) -> bool:
        """Move if the rules allow it."""

    @abstractmethod
    def take_back(self) -> None:
        """Return to the state before the last move."""

    @abstractmethod
    def marks(self, window: Window) -> Marks:
        """The thread. Where it was wound up, a cross if nothing is left to try, or a trail."""


def marks_from(flags: Values) -> Marks:
    trail = flags & (LINKS | TRODDEN) == TRODDEN
    return Marks(thread=flags & LINKS, cross=flags == EXHAUSTED, trail=trail)
