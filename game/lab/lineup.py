"""The head of a frontier at any step, found without reading the rest of it."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from game.maze.layer import Values
from game.maze.record import NEVER, Record, Stamps

BLOCK = 256  # pushes that are ruled out together


class Lineup:
    """Every push of a record, in the order in which its frontier is shown."""

    def __init__(self, record: Record, order: slice | Values) -> None:
        self._pushed, self._popped = record.pushed_at[order], record.popped_at[order]
        blocks = np.arange(0, len(self._pushed), BLOCK)
        self._first_push = np.minimum.reduceat(self._pushed, blocks)
        self._last_pop = np.maximum.reduceat(self._popped, blocks)

    @classmethod
    def best_first(cls, record: Record, priorities: Stamps) -> "Lineup":
        """In the order that they leave. Those that never do follow by priority, newest first."""
        rank, left_over = record.popped_at.copy(), record.popped_at == NEVER
        rank[left_over] = record.last_step + 1 + priorities[record.pushed_at[left_over] - 1]
        # A stable sort by falling rank, turned round, puts the newer of equals in front.
        return cls(record, np.argsort(np.negative(rank, out=rank), kind="stable")[::-1])

    def head(self, step: int, most: int) -> list[int]:
        """The steps that pushed the first few entries."""
        return [*islice(self._waiting(step), max(0, most))]

    def _waiting(self, step: int) -> Iterator[int]:
        for number in np.flatnonzero((self._first_push <= step) & (step < self._last_pop)):
            block = slice(number * BLOCK, (number + 1) * BLOCK)
            pushed, popped = self._pushed[block], self._popped[block]
            yield from pushed[(pushed <= step) & (step < popped)].tolist()
