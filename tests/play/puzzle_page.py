"""A level of the books with rules, and the questions that their tests put to it."""

from collections import deque
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from game.maze.directions import SIDES, Direction
from game.maze.flood import flood
from game.maze.rules import Refusal
from game.maze.rules.rule import State
from game.maze.rules.table import rules_of


class Move(NamedTuple):
    before: State
    way: Direction
    after: State


class Page:
    def __init__(self, maze):
        self.maze, self.puzzle = maze, rules_of(maze)
        self.tiling, self.symbols = self.puzzle.tiling, self.puzzle.rule.symbols
        self.states, self.left = self.puzzle.states, self.puzzle.moves_left.tolist()
        self.start, self.exit = self.states[1].node, int(self.puzzle.exits[0])
        self.par = self.left[1]
        rows, cols = maze.shape
        self.corners = [self.tiling.node((r, c)) for r in (1, rows - 2) for c in (1, cols - 2)]
        self.middle = self.tiling.node((rows // 2, cols // 2))

    def moves_from(self, here):
        """Each state that a move leads to, with that move."""
        for way, there in zip(self.puzzle.ways, self.puzzle.successors[here].tolist(), strict=True):
            if there:
                yield there, Move(self.states[here], way, self.states[there])

    def fewest(self, counts):
        """The fewest moves of some kind in any win, however long."""
        queue, done = deque([(1, 0)]), set()
        while self.left[queue[0][0]]:
            here, count = queue.popleft()
            if here not in done:
                done.add(here)
                for there, move in self.moves_from(here):
                    if counts(move):
                        queue.append((there, count + 1))
                    else:
                        queue.appendleft((there, count))
        return queue[0][1]

    def visits(self, node):
        return self.fewest(lambda move: move.after.node == node != move.before.node)

    def steps_from(self, node):
        """To every node, along the corridors, as if there were no rule."""
        return flood(self.puzzle.rule.plain.space(SIDES), node).distance

    def with_symbol(self, symbols):
        return [node for node, symbol in self.symbols.items() if symbol in symbols]

    def blocked_by(self, move) -> Refusal | None:
        """What ends a slide, if it ends on the ice."""
        why = self.puzzle.rule.move(move.after, move.way)
        return why if self.symbols.get(move.after.node) == "~" else None

    def can_win(self, matches):
        """Whether a way out is left from any state of some kind. There must be such a state."""
        left = [self.left[n] for n, state in enumerate(self.states) if n and matches(state)]
        return max(left) >= 0

    @cached_property
    def best_routes(self):
        """Every shortest way out, as moves."""
        routes = [(1, [])]
        for left in reversed(range(self.par)):
            routes = [
                (there, [*moves, move])
                for here, moves in routes
                for there, move in self.moves_from(here)
                if self.left[there] == left
            ]
        return [moves for _here, moves in routes]

    @cached_property
    def finds(self):
        """The nodes of the keys or beads, in the order in which par takes them."""
        nodes = [move.after.node for move in self.best_routes[0]]
        return [node for node in dict.fromkeys(nodes) if node in self.with_symbol("abc*")]

    @property
    def turns(self):
        return {turn for route in self.best_routes for turn in pairwise(m.way for m in route)}
