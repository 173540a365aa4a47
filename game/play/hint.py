"""The hint: a backtracking search played back, whose route then stays as dots to eat."""

from array import array

import numpy as np

from game.maze.footprints import Footprints
from game.maze.layer import Layer, Window
from game.maze.rules import Rules
from game.maze.search import pulled_taut, search
from game.scene import Marks

READABLE_PACE = 12  # steps a second
LONGEST = 4.5  # seconds


class Hint:
    def __init__(self, rules: Rules, here: int) -> None:
        self.found = found = search(rules, "backtrack", start=here, record=True)
        self._footprints = Footprints(found.record, rules)
        self._seconds = 0.0
        self._duration = min(LONGEST, found.last_step / READABLE_PACE)
        # In an open room the stack meanders. The shortest way through what it saw is taut.
        ahead = pulled_taut(found)[:0:-1]
        self._ahead = array("i", ahead.tobytes())  # a stack too, with the next tile on top
        dots = np.zeros(rules.tiling.node_count, np.uint8)
        dots[ahead] = 1
        self._dots = Layer(rules.tiling, dots, np.bitwise_or)

    @property
    def playing(self) -> bool:
        return self._seconds < self._duration

    @property
    def step(self) -> int:
        return int(min(1, self._seconds / self._duration) * (self.found.last_step - 1)) + 1

    @property
    def probe(self) -> int | None:
        """The top of the stack, while the search plays."""
        return (self.playing and self.found.working_at(self.step)) or None

    @property
    def next_node(self) -> int | None:
        return self._ahead[-1] if self._ahead else None

    def advance(self, seconds: float) -> None:
        self._seconds += seconds

    def skip(self) -> None:
        self._seconds = self._duration

    def follow(self, left: int, reached: int) -> None:
        """Keep the dots leading from the player to the exit."""
        self.skip()
        if self.found.solved and not self._dots[reached]:
            self._ahead.append(left)
            self._dots[left] = 1
        while self._dots[reached]:
            self._dots[self._ahead.pop()] = 0

    def marks(self, window: Window) -> Marks:
        on_stack, popped = self._footprints.at(self.step, window)
        dots = on_stack if self.playing else self._dots.seen_through(window).view(np.bool_)
        return Marks(dot=dots, cross=popped)
