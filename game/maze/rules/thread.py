"""The thread and its beads. A state is the whole stack, so the player does the backtracking."""

from game.language import translatable
from game.maze.directions import Direction
from game.maze.rules import Refusal
from game.maze.rules.rule import Rule, State

BEAD = "*"


class Thread(Rule):
    name, title, own_symbols = "thread", translatable("The thread"), BEAD
    sentence = translatable(
        "Lead the thread through every bead to open the exit. It may not pass a tile twice."
    )
    combines, only_backtracking, longest_side = False, True, 63

    def move(self, state: State, way: Direction) -> State | Refusal:
        after = self.beneath.move(state, way)
        if isinstance(after, Refusal):
            return after
        if state.thread[-1:] == (after.node,):  # winding back
            return State(after.node, thread=state.thread[:-1])
        if after.node in state.thread:
            return Refusal.THREAD
        thread = *state.thread, state.node
        if self.won(after) and not self.symbols.keys() <= {*thread}:
            return Refusal.SHUT
        return State(after.node, thread=thread)
