"""The shortest way out of a puzzle from any state, if it has one."""

from functools import cached_property

import numpy as np

from game.maze.directions import Direction
from game.maze.rules.puzzle import Puzzle
from game.maze.space import NOWHERE, Space, States


class WaysOut:
    """Under the thread's rule a way out must not wind back, or there would always be one."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle

    @cached_property
    def _before(self) -> States:
        """The thread's states are a tree. This is each one's parent, which has a lower number."""
        successors = self._puzzle.successors
        states, ways = np.nonzero(successors > np.arange(len(successors))[:, np.newaxis])
        before = np.full(len(successors), NOWHERE, np.int32)
        before[successors[states, ways]] = states
        return before

    @cached_property
    def _moves_left(self) -> States:
        if not self._puzzle.only_backtracking:
            return self._puzzle.moves_left
        left = np.full(len(self._before), -1, np.int32)
        for state in self._puzzle.goals.tolist():  # the nearest first
            moves = 0
            while state != NOWHERE and left[state] < 0:
                left[state], state, moves = moves, self._before[state], moves + 1
        return left

    def moves_left(self, state: int) -> int | None:
        left = int(self._moves_left[state])
        return None if left < 0 else left

    def best_move(self, state: int) -> Direction | None:
        left, puzzle = self.moves_left(state), self._puzzle
        nearer = (
            way
            for way in puzzle.ways
            if left and self.moves_left(puzzle.move(state, way)) == left - 1
        )
        return next((way for way in nearer if not self._winds_back(state, way)), None)

    def _winds_back(self, state: int, way: Direction) -> bool:
        return self._puzzle.only_backtracking and self._puzzle.move(state, way) < state

    @property
    def space(self) -> Space:
        """The moves that a search for one may make."""
        space = self._puzzle.space(self._puzzle.ways)
        if not self._puzzle.only_backtracking:
            return space
        return Space.of(space.kinds, np.maximum(space.leaps, 0), space.size)
