"""Keys and doors."""

from game.language import translatable
from game.maze.directions import Direction
from game.maze.rules import Refusal
from game.maze.rules.rule import Rule, State

KEYS, DOORS = "abc", "ABC"


class Keys(Rule):
    name, title, own_symbols = "keys", translatable("Keys"), KEYS + DOORS
    sentence = translatable("Step on a key to keep it. A door is a wall until you hold its key.")

    def move(self, state: State, way: Direction) -> State | Refusal:
        after = self.beneath.move(state, way)
        if isinstance(after, Refusal):
            return after
        symbol = self.symbols.get(after.node, " ")
        if symbol in DOORS and symbol.lower() not in after.keys:
            return Refusal.DOOR
        if symbol in KEYS:
            return after._replace(keys="".join(sorted({*after.keys, symbol})))
        return after
