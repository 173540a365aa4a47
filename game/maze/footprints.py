"""A record laid out on the board: at any step, which nodes are waiting and which are done."""

import numpy as np

from game.maze.grid import Mask
from game.maze.layer import Layer, Values, Window
from game.maze.progress import pieces
from game.maze.record import NEVER, PIECE, Record
from game.maze.rules import Rules


class Footprints:
    """A node's intervals usually make one, and any step is a comparison with the ends of that.

    Where nodes leave and come back, the events since the last step that was asked for are applied.
    """

    def __init__(self, record: Record, rules: Rules, with_depths: bool = False) -> None:
        tiling, self._record, self._nodes = rules.tiling, record, rules.nodes
        count = tiling.node_count
        came, left = np.full(count, NEVER, np.int32), np.zeros(count, np.int32)
        for intervals in record.intervals():
            np.minimum.at(came, self._nodes(intervals.states), intervals.came)
            np.maximum.at(left, self._nodes(intervals.states), intervals.left)
        self._waiting = None  # for each node, how many entries are on it at `_step`
        self._step = 0
        if 2 * np.count_nonzero(left) < len(record.log) and self._has_gaps(came, left):
            self._waiting, left = np.zeros((2, count), np.int32)
        self.came, self.left = Layer(tiling, came, np.minimum), Layer(tiling, left, np.maximum)
        self._shape, self._depths = tiling.shape, np.zeros(count, np.int32)
        for piece in pieces(record.last_step * with_depths, PIECE):
            states = record.log[piece]
            self._depths[self._nodes(states[states > 0])] = record.depths(piece)[states > 0]

    def _has_gaps(self, came: Values, left: Values) -> bool:
        """Whether any node's first entry leaves before its last does."""
        for intervals in self._record.intervals():
            nodes = self._nodes(intervals.states)
            if ((came[nodes] == intervals.came) & (left[nodes] != intervals.left)).any():
                return True
        return False

    def at(self, step: int, window: Window) -> tuple[Mask, Mask]:
        """What is on the frontier, and what has left it."""
        if self._waiting is not None and step != self._step:
            self._go_to(step, self._waiting)
        reached = self.came.seen_through(window) <= step
        waiting = self.left.seen_through(window) > step
        return reached & waiting, reached & ~waiting

    def depths_in(self, window: Window) -> Values:
        """How far up a stack each node is, if `at` has just said that it is on it."""
        return self._depths.reshape(self._shape)[:, window.rows, window.cols]

    def _go_to(self, step: int, waiting: Values) -> None:
        between = slice(min(step, self._step), max(step, self._step))
        events, depths = self._record.events(between), self._record.depths(between)
        if step < self._step:  # a pop that is undone is a push
            events, depths = -events[::-1], depths[::-1] + 1
        self._step, nodes = step, self._nodes(np.abs(events))
        np.add.at(waiting, nodes, np.sign(events))
        self._depths[nodes[events > 0]] = depths[events > 0]
        self.left.put(nodes, np.where(waiting[nodes] > 0, NEVER, 0))
