"""What an algorithm did, as data: each entry to its frontier, and when that came and left."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.maze.progress import pieces
from game.maze.space import States

Steps = NDArray[np.int32]
NEVER = np.iinfo(np.int32).max
BLOCK, PIECE = 2**9, 2**17  # steps that are ruled out together; steps that are read together


class Intervals(NamedTuple):
    """Some entries. Each is on the frontier from the step it `came` until the step it `left`."""

    states: States
    came: Steps
    left: Steps


@dataclass(frozen=True, eq=False, repr=False)
class Record:
    """Step n is the moment after `log[n - 1]`. Step 0 is before anything has happened.

    An entry is known by the step at which it came, where the log has its state. At the step at
    which it left, the log has minus that step. So a state may come and go any number of times.
    What still waits at `last_step` leaves after it, in its turn.
    """

    log: NDArray[np.int32]
    last_step: int

    def state(self, entry: int) -> int:
        return int(self.log[entry - 1])

    def is_push(self, step: int) -> bool:
        return bool(self.log[step - 1] > 0)

    def entry_at(self, step: int) -> int:
        """The entry that came or left at a step."""
        return step if self.is_push(step) else -int(self.log[step - 1])

    def events(self, piece: slice = slice(None)) -> States:
        """For some steps: +state if it came, and -state if it left."""
        events = self.log[: self.last_step][piece].copy()
        pops = np.flatnonzero(events < 0)
        events[pops] = -self.log[-events[pops] - 1]
        return events

    def intervals(self) -> Iterator[Intervals]:
        """All entries, a piece at a time, in the order that they leave."""
        for piece in pieces(len(self.log), PIECE):
            left = np.flatnonzero(self.log[piece] < 0).astype(np.int32) + np.int32(piece.start + 1)
            came = -self.log[left - 1]
            yield Intervals(self.log[came - 1], came, left)

    def pushes_by(self, step: int) -> int:
        block = step // BLOCK
        return int(self._index[0][block]) + int(
            np.count_nonzero(self.log[block * BLOCK : step] > 0)
        )

    def depth(self, step: int) -> int:
        """The size of the frontier."""
        return 2 * self.pushes_by(step) - step

    def depths(self, piece: slice = slice(None)) -> Steps:
        """The size of the frontier after each of `events(piece)`."""
        depths: Steps = np.cumsum(np.sign(self.log[: self.last_step][piece]), dtype=np.int32)
        return depths + np.int32(self.depth(piece.start or 0))

    def waiting(self, step: int) -> Iterator[int]:
        """The entries on the frontier, the next to leave first. The first few come quickly."""
        first = step // BLOCK
        for block in first + np.flatnonzero(self._index[1][first:] <= step):
            came = -self.log[max(step, block * BLOCK) : (block + 1) * BLOCK]
            yield from came[(came > 0) & (came <= step)].tolist()

    def frontier(self, step: int) -> States:
        """The states of all that `waiting` gives."""
        ahead = self.log[step:]
        return self.log[-ahead[(ahead < 0) & (ahead >= -step)] - 1]

    def last_taken(self, step: int) -> int | None:
        pops = (at for at in range(step, 0, -1) if not self.is_push(at))
        return next(map(self.entry_at, pops), None)

    @cached_property
    def _index(self) -> tuple[Steps, Steps]:
        """For each block: the pushes before it, and the oldest entry that leaves in it."""
        pushes, oldest = [np.zeros(1, np.int32)], []
        for piece in pieces(len(self.log), PIECE):
            log = self.log[piece]
            blocks = np.arange(0, len(log), BLOCK)
            pushes.append(np.add.reduceat(log > 0, blocks, dtype=np.int32))
            oldest.append(np.minimum.reduceat(np.where(log < 0, -log, NEVER), blocks))
        return np.concatenate(pushes).cumsum(dtype=np.int32), np.concatenate(oldest)
