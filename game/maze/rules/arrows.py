"""Arrows: one-way tiles."""

from game.language import translatable
from game.maze.directions import SIDES, Direction
from game.maze.rules import Refusal
from game.maze.rules.rule import Rule, State

ARROWS = dict(zip("^v<>", SIDES, strict=True))


class Arrows(Rule):
    name, title, own_symbols = "arrows", translatable("Arrows"), "".join(ARROWS)
    sentence = translatable("Leave an arrow only the way it points, and never enter it head-on.")

    def _arrow_at(self, state: State) -> Direction | None:
        return ARROWS.get(self.symbols.get(state.node, ""))

    def move(self, state: State, way: Direction) -> State | Refusal:
        after = self.beneath.move(state, way)
        if isinstance(after, Refusal):
            return after
        if self._arrow_at(state) not in (None, way) or self._arrow_at(after) is way.opposite:
            return Refusal.ARROW
        return after
