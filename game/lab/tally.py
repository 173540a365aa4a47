"""Running figures of a record, kept for every so many steps so that they take little room."""

import numpy as np

from game.maze.layer import Values
from game.maze.progress import pieces
from game.maze.record import PIECE, Record

PLOT_POINTS = 400


class Tally:
    def __init__(self, record: Record, came: Values) -> None:
        """`came` has, for each state, the step at which it first did."""
        self._record, self._came = record, came
        self._every = every = 1 if record.last_step <= PIECE else 256
        peaks, visits = [np.zeros(1, np.int32)], [np.zeros(1, np.int32)]
        for piece in pieces(record.last_step, PIECE):
            firsts = np.arange(0, piece.stop - piece.start, every)
            peaks.append(np.maximum.reduceat(record.depths(piece), firsts))
            visits.append(np.add.reduceat(self._are_first_visits(piece), firsts, dtype=np.int32))
        depths = np.concatenate(peaks)
        self._peaks, self._visits = np.maximum.accumulate(depths), np.concatenate(visits).cumsum()
        points = np.linspace(0, len(depths) - 1, min(PLOT_POINTS, len(depths)), dtype=int)
        self.plot = np.maximum.reduceat(depths, points) / max(1, int(self._peaks[-1]))

    def _are_first_visits(self, piece: slice) -> Values:
        states = np.maximum(self._record.log[piece], 0)
        firsts: Values = self._came[states] == np.arange(piece.start, piece.stop) + 1
        return firsts

    def _since_kept(self, step: int) -> slice:
        return slice(step - step % self._every, step)

    def peak(self, step: int) -> int:
        """The largest that the frontier has been."""
        kept = self._peaks[step // self._every]
        return int(self._record.depths(self._since_kept(step)).max(initial=kept))

    def visited(self, step: int) -> int:
        kept = self._visits[step // self._every]
        return int(kept + self._are_first_visits(self._since_kept(step)).sum())
