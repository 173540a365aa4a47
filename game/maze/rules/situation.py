"""What a state holds besides the hero's place, for whoever has to write or draw it."""

from typing import NamedTuple

from game.maze.grid import Position
from game.maze.rules import Rules
from game.maze.rules.keys import Keys
from game.maze.rules.minotaur import Minotaur
from game.maze.rules.puzzle import Puzzle
from game.maze.rules.thread import Thread


class Situation(NamedTuple):
    """Each is None on a level without its rule."""

    keys: str | None = None
    minotaur: Position | None = None
    beads: int | None = None  # on the thread

    @classmethod
    def of(cls, rules: Rules, number: int, base: int = 0) -> "Situation":
        if not isinstance(rules, Puzzle):
            return cls()
        state, names = rules.states[number], rules.rule.maze.rules
        if Minotaur.name in names:
            row, col = rules.tiling.position(state.minotaur)
            return cls(minotaur=(row + base, col + base))
        if Thread.name in names:
            return cls(beads=len(rules.rule.symbols.keys() & {*state.thread, state.node}))
        return cls(keys=state.keys) if Keys.name in names else cls()

    @property
    def facts(self) -> dict[str, object]:
        return {name: value for name, value in self._asdict().items() if value is not None}

    def __str__(self) -> str:
        """Such as "keys ab", "keys -", "minotaur 3,5" or "beads 2". It is never translated."""
        if self.minotaur:
            return "minotaur {},{}".format(*self.minotaur)
        return " ".join(
            f"{name} {'-' if value == '' else value}" for name, value in self.facts.items()
        )
