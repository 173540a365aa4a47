"""The rules of a level: what a move does. Play, undo, par, hints and paper all ask here."""

from abc import ABC, abstractmethod
from enum import Enum, auto
from functools import cached_property

from game.maze.directions import Direction, Order
from game.maze.space import Space, States
from game.maze.tilings.square import SquareTiling


class Refusal(Enum):
    """Why a move cannot be made."""

    WALL = auto()
    MONSTER = auto()
    BRIDGE = auto()


class Rules(ABC):
    """A state is a number: the hero's node, plus any multiple of the tiling's count of nodes."""

    tiling: SquareTiling
    start: int
    goals: States  # the states that win
    reach = 1  # the most tiles that one move covers

    @abstractmethod
    def move(self, state: int, way: Direction) -> int:
        """The state that a move leads to, or NOWHERE if it cannot be made."""

    @abstractmethod
    def refusal(self, state: int, way: Direction) -> Refusal | None:
        """What to tell whoever tries a move. None if it can be made."""

    @abstractmethod
    def space(self, order: Order) -> Space:
        """All that `move` would say, as tables."""

    def won(self, state: int) -> bool:
        return state in self._goal_set

    @cached_property
    def _goal_set(self) -> frozenset[int]:
        return frozenset(self.goals.tolist())

    def node(self, state: int) -> int:
        """Where the hero is drawn."""
        return state % self.tiling.node_count
