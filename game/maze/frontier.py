"""Frontiers for kernels: a stack, a queue and a priority queue. Each writes its own record."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from game.maze import kernel
from game.maze.kernel import Buffer
from game.maze.progress import NOW_AND_THEN, Meter, check_in, meter_for
from game.maze.record import Record

NO_TIE = 2**31 - 1


class FullError(Exception):
    pass


@dataclass(eq=False)
class Frontier:
    """Its buffers have room for all that may ever be pushed. Unwritten pages cost no memory."""

    states: Buffer
    came: Buffer  # the step at which each of them did
    log: Buffer  # see Record
    recording: bool  # a caller who wants only the result does not pay for the log
    meter: Meter
    room: int
    pushes: int = 0
    pops: int = 0

    @classmethod
    def with_room(cls, pushes: int, recording: bool) -> Self:
        states = np.empty(pushes + 1, np.int32)
        came, log = (np.empty(n * len(states) * recording, np.int32) for n in (1, 2))
        return cls(states, came, log, recording, meter_for(pushes), pushes)

    def __bool__(self) -> bool:
        return self.pushes > self.pops

    def size(self) -> int:
        return self.pushes - self.pops

    def step(self) -> int:
        return self.pushes + self.pops

    def pop(self) -> int:
        raise NotImplementedError

    def enter(self, slot: int, state: int) -> None:
        if self.pushes == self.room:
            raise FullError("more was pushed than with_room was told")
        self.states[slot] = state
        if self.recording:
            self.log[self.step()], self.came[slot] = state, self.step() + 1
        self.pushes += 1

    def leave(self, slot: int) -> int:
        if self.recording:
            self.log[self.step()] = -self.came[slot]
        self.pops += 1
        if not self.pops & NOW_AND_THEN:
            check_in(self.meter, self.pushes)
        state: int = self.states[slot]
        return state

    def record(self) -> Record | None:
        """Its last use: what still waits is taken off, to log the order that it is in."""
        if not self.recording:
            return None
        last_step = self.step()
        if self:
            kernel.run(_empty, self, tiles=self.size())
        return Record(self.log[: self.step()], last_step)


def _empty(frontier: Frontier) -> None:
    for _entry in range(frontier.size()):
        frontier.pop()


@dataclass(eq=False)
class Stack(Frontier):
    def push(self, state: int) -> None:
        self.enter(self.size(), state)

    def top(self) -> int:
        state: int = self.states[self.size() - 1]
        return state

    def pop(self) -> int:
        return self.leave(self.size() - 1)


@dataclass(eq=False)
class Queue(Frontier):
    """What has left stays in `states`, which so lists all that ever came, in order."""

    def push(self, state: int) -> None:
        self.enter(self.pushes, state)

    def pop(self) -> int:
        return self.leave(self.pops)


@dataclass(eq=False, kw_only=True)
class PriorityQueue(Frontier):
    """A pile for each priority, which is a whole number from 0 up. The newest of a pile goes first.

    Of those that one pop leads to on the lowest pile, the one with the least `tie` goes first.
    """

    tops: Buffer  # the slot on top of each pile; 0 is none. The piles take turns in it.
    last: int  # the last of `tops`, which is all ones in binary
    below: Buffer  # the slot under each. Slots that are free again make a pile too.
    free: int = 0
    lowest: int = 0  # no pile below this one has anything on it
    least_tie: int = NO_TIE

    @classmethod
    def spanning(cls, span: int, pushes: int, recording: bool) -> Self:
        """For priorities that are never more than `span` above the last one to leave."""
        tops = np.zeros(1 << span.bit_length(), np.int32)
        states, below = np.empty((2, pushes + 1), np.int32)  # as one block, malloc reuses its pages
        buffers = vars(Frontier.with_room(pushes, recording))
        buffers["states"] = states
        return cls(**buffers, tops=tops, last=len(tops) - 1, below=below)

    def push(self, state: int, priority: int, tie: int) -> None:
        slot = self.free
        if slot:
            self.free = self.below[slot]
        else:
            slot = self.size() + 1
        self.enter(slot, state)
        top = self.tops[priority & self.last]
        if priority == self.lowest and tie > self.least_tie:
            self.below[slot], self.below[top] = self.below[top], slot
        else:
            self.below[slot], self.tops[priority & self.last] = top, slot
            if priority <= self.lowest:
                self.lowest, self.least_tie = priority, tie

    def pop(self) -> int:
        while not self.tops[self.lowest & self.last]:
            self.lowest += 1
        slot = self.tops[self.lowest & self.last]
        self.tops[self.lowest & self.last], self.below[slot] = self.below[slot], self.free
        self.free, self.least_tie = slot, NO_TIE
        return self.leave(slot)
