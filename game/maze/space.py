"""A space: numbered states and the moves between them. It is all that a solver sees."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from game.maze.kernel import Buffer

States = NDArray[np.int32]
NOWHERE = 0  # the number that no state has


@dataclass(eq=False)
class Space:
    """A move adds a leap to a state's number. States of one kind have the same leaps.

    A plain maze of any size has few kinds; at worst, each state is its own. Kind 0 has no leaps.
    """

    kinds: Buffer  # for each state
    leaps: Buffer  # a row for each kind, in the order to try them
    counts: Buffer  # how much of each row is used
    last_leaps: Buffer  # the last that is used of each row
    size: int  # at most this many states can be reached

    @classmethod
    def of(cls, kinds: Buffer, leaps: Buffer, size: int) -> "Space":
        """From a column of leaps for each way, with 0 where there is no move."""
        packed = np.take_along_axis(leaps, np.argsort(leaps == 0, axis=1, kind="stable"), axis=1)
        counts = np.count_nonzero(leaps, axis=1).astype(np.int8)
        last_leaps = packed[np.arange(len(counts)), counts - 1]
        counts.flags.writeable = last_leaps.flags.writeable = False
        return cls(kinds, packed, counts, last_leaps, size)

    def only(self, states: States) -> "Space":
        """The same space, with no move from any other state."""
        kinds = np.zeros_like(self.kinds)
        kinds[states] = self.kinds[states]
        return replace(self, kinds=kinds)

    def neighbours(self, state: int) -> Iterator[int]:
        kind = self.kinds[state]
        for index in range(self.counts[kind]):
            yield state + self.leaps[kind][index]

    def unmarked_neighbours(self, state: int, came_from: Buffer) -> Iterator[int]:
        kind = self.kinds[state]
        # In a corridor the first or the last is marked. Skipping it here compiles to no branch.
        index = 1 if came_from[state + self.leaps[kind][0]] else 0
        end = self.counts[kind] - (1 if came_from[state + self.last_leaps[kind]] else 0)
        while index < end:
            there = state + self.leaps[kind][index]
            index += 1
            if not came_from[there]:
                yield there


@dataclass(eq=False)
class StateSet:
    """A set for kernels: a flag for each number from the lowest member to the highest."""

    lowest: int
    highest: int
    flags: Buffer

    @classmethod
    def of(cls, states: States) -> "StateSet":
        lowest, highest = (int(states.min()), int(states.max())) if len(states) else (0, 0)
        flags = np.zeros(highest - lowest + 1, np.bool_)
        flags[states - lowest] = True
        return cls(lowest, highest, flags)

    def __contains__(self, state: int) -> bool:
        return self.lowest <= state <= self.highest and self.flags[state - self.lowest]
