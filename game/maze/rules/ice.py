"""Ice: a whole slide is one move."""

from game.language import translatable
from game.maze.directions import Direction
from game.maze.rules import Refusal
from game.maze.rules.rule import Rule, State

ICE = "~"


class Ice(Rule):
    name, title, own_symbols = "ice", translatable("Ice"), ICE
    sentence = translatable("On ice you slide straight on, until you leave it or are blocked.")

    def set_up(self) -> None:
        self.reach = max(self.maze.shape)

    def move(self, state: State, way: Direction) -> State | Refusal:
        after = self.beneath.move(state, way)
        while isinstance(after, State) and self.symbols.get(after.node) == ICE:
            further = self.beneath.move(after, way)
            if isinstance(further, Refusal):
                break
            after = further
        return after
