"""The hint: a backtracking search played back, after which dots lead the way."""

from abc import ABC, abstractmethod
from array import array
from itertools import islice

import numpy as np

from game.maze.footprints import Footprints
from game.maze.layer import Layer, Window
from game.maze.rules import Rules
from game.maze.rules.puzzle import Puzzle
from game.maze.search import Search, pulled_taut, search
from game.maze.solvers import SOLVERS
from game.maze.solvers.problem import Problem
from game.play.ways_out import WaysOut
from game.scene import Marks, links_along

READABLE_PACE = 12  # steps a second
LONGEST = 4.5  # seconds
LINE_LENGTH = 8  # states at the top of a stack; a longer line would cover itself


class Hint(ABC):
    pace = READABLE_PACE

    def __init__(self, found: Search) -> None:
        self.found = found
        self._footprints = Footprints(found.record, found.rules)
        self._seconds = 0.0
        self._duration = min(LONGEST, found.last_step / self.pace)

    @property
    def playing(self) -> bool:
        return self._seconds < self._duration

    @property
    def step(self) -> int:
        return int(min(1, self._seconds / self._duration) * (self.found.last_step - 1)) + 1

    @property
    def probe(self) -> int | None:
        """The state on top of the stack, while the search plays."""
        return (self.playing and self.found.working_at(self.step)) or None

    def advance(self, seconds: float) -> None:
        self._seconds += seconds

    def skip(self) -> None:
        self._seconds = self._duration

    def follow(self, left: int, reached: int) -> None:
        """The player has gone from one state to another."""
        self.skip()

    @abstractmethod
    def leads(self, here: int, there: int) -> bool:
        """Whether it advises that move."""

    @abstractmethod
    def marks(self, window: Window) -> Marks: ...


class PlainHint(Hint):
    """The whole route stays, as dots to eat."""

    def __init__(self, rules: Rules, here: int) -> None:
        super().__init__(search(rules, "backtrack", start=here, record=True))
        # In an open room the stack meanders. The shortest way through what it saw is taut.
        ahead = pulled_taut(self.found)[:0:-1]
        self._ahead = array("i", ahead.tobytes())  # a stack too, with the next tile on top
        dots = np.zeros(rules.tiling.node_count, np.uint8)
        dots[ahead] = 1
        self._dots = Layer(rules.tiling, dots, np.bitwise_or)

    def leads(self, here: int, there: int) -> bool:
        return there in self._ahead[-1:]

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


class PuzzleHint(Hint):
    """It leaves no crosses, as a tile that failed in one state may serve in another.

    A whole route would cover itself, so `taps.best_strides` gives it a few moves at a time.
    """

    pace = READABLE_PACE // 2  # there is more to see in each step

    def __init__(self, puzzle: Puzzle, ways_out: WaysOut, here: int) -> None:
        problem = Problem(puzzle, puzzle.ways, ways_out.space, here, True)
        super().__init__(
            Search(puzzle, here, "backtrack", puzzle.ways, SOLVERS["backtrack"].run(problem))
        )
        self._ways_out = ways_out

    def leads(self, here: int, there: int) -> bool:
        way = self._ways_out.best_move(here)
        return way is not None and self.found.rules.move(here, way) == there

    def marks(self, window: Window) -> Marks:
        record, rules = self.found.record, self.found.rules
        dots = self._footprints.at(self.step, window)[0] & self.playing
        marks = Marks(dot=dots, cross=np.zeros_like(dots))
        if not self.probe:
            return marks
        top = np.array([*map(record.state, islice(record.waiting(self.step), LINE_LENGTH))])
        return marks._replace(
            line=links_along(rules.tiling, rules.passed(top)).seen_through(window)
        )
