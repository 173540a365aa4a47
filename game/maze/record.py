"""What an algorithm did, as data: the order in which it entered and left nodes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from game.maze.graph import Graph, Nodes
from game.maze.progress import pieces

Stamps = NDArray[np.int32]
NEVER = np.iinfo(np.int32).max


@dataclass(frozen=True, eq=False, repr=False)
class Record:
    """Step n is the moment after `events[n - 1]`. Step 0 is before anything has happened.

    Everything is worked out on first use.
    """

    graph: Graph
    log: Callable[[], Nodes]

    @cached_property
    def events(self) -> Nodes:
        """+node joins the frontier, -node leaves it."""
        return self.log()

    @property
    def last_step(self) -> int:
        return len(self.events)

    @cached_property
    def entered(self) -> Stamps:
        """For every node, the step at which it first joined the frontier, or NEVER."""
        return self._first_steps(self.events > 0)

    @cached_property
    def left(self) -> Stamps:
        """For every node, the step at which it first left the frontier, or NEVER."""
        return self._first_steps(self.events < 0)

    def _first_steps(self, chosen: NDArray[np.bool_]) -> Stamps:
        stamps = np.full(self.graph.node_count, NEVER, np.int32)
        for piece in pieces(self.last_step, 2**18):
            steps = np.flatnonzero(chosen[piece]).astype(np.int32) + np.int32(piece.start + 1)
            np.minimum.at(stamps, np.abs(self.events[steps - 1]), steps)
        return stamps

    @cached_property
    def depth(self) -> Stamps:
        """The size of the frontier at every step."""
        depth = np.zeros(self.last_step + 1, np.int32)
        np.cumsum(np.sign(self.events), out=depth[1:])
        return depth

    def pushes_by(self, step: int) -> int:
        return (step + int(self.depth[step])) // 2

    @cached_property
    def pushes(self) -> int:
        return int(np.count_nonzero(self.events > 0))

    @property
    def pops(self) -> int:
        return self.last_step - self.pushes

    @cached_property
    def pushed_at(self) -> Stamps:
        """The step of every push."""
        return np.arange(1, self.last_step + 1, dtype=np.int32)[self.events > 0]

    @cached_property
    def popped_at(self) -> Stamps:
        """For every push, the step that takes it off the frontier again, or NEVER."""
        nodes = self.events[self.pushed_at - 1]
        popped: Stamps = self.left[nodes]
        # A* can queue a node a second time, by a shorter way. The older entry then leaves last.
        twice = nodes[self.entered[nodes] != self.pushed_at]
        if len(twice):
            steps = np.arange(1, self.last_step + 1, dtype=np.int32)
            again = self._first_steps((self.events < 0) & (self.left[np.abs(self.events)] != steps))
            older = np.searchsorted(self.pushed_at, self.entered[twice])
            popped[older] = again[twice]
        return popped
