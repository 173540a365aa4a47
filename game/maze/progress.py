"""Long work that runs beside its caller, tells how far it is and can be cancelled."""

from collections.abc import Callable, Iterator
from contextvars import ContextVar
from threading import Thread
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")

# How far a job is, and whether it should stop: an array, so that compiled kernels can share it.
Meter = NDArray[np.int64]
DONE, TOTAL, STOP = range(3)
NOW_AND_THEN = 4095  # a kernel checks in when `count & NOW_AND_THEN` is 0

_meter: ContextVar[Meter | None] = ContextVar("meter", default=None)


class CancelledError(Exception):
    """Raised inside work that is no longer wanted."""


def meter_for(total: int) -> Meter:
    """The meter of the job that we are in, set to 0. Outside a job, one that nobody watches."""
    report(0, total)
    meter = _meter.get()
    return np.zeros(3, np.int64) if meter is None else meter


def check_in(meter: Meter, done: int) -> None:
    meter[DONE] = done
    if meter[STOP]:
        raise CancelledError


def report(done: int, total: int) -> None:
    """Tell how far the work is, and stop it if it was cancelled."""
    if (meter := _meter.get()) is not None:
        meter[TOTAL] = total
        check_in(meter, done)


def pieces(count: int, size: int) -> Iterator[slice]:
    """Slices that cover `count` items, with a report before each."""
    for first in range(0, count, size):
        report(first, count)
        yield slice(first, min(count, first + size))


def unreported(work: Callable[[], T]) -> T:
    """Do one small part of a job without moving its progress bar."""
    token = _meter.set(None)
    try:
        return work()
    finally:
        _meter.reset(token)


class Job(Generic[T]):
    """Starts `work` in a thread of its own."""

    def __init__(self, work: Callable[[], T]) -> None:
        self._meter: Meter = np.zeros(3, np.int64)
        self._result: T
        self._error: BaseException | None = None
        self._thread = Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    def _run(self, work: Callable[[], T]) -> None:
        _meter.set(self._meter)
        try:
            self._result = work()
        except CancelledError:
            self._error = CancelledError()  # without the traceback, which holds the work's buffers
        except BaseException as error:  # raised again in the caller, by `result`
            self._error = error

    def finished(self, wait: float | None = 0) -> bool:
        """Whether the work ends within `wait` seconds. None waits until it does."""
        self._thread.join(wait)
        return not self._thread.is_alive()

    def result(self) -> T:
        self._thread.join()
        try:
            if self._error:
                raise self._error
        finally:
            self._error = None  # its traceback holds this job, and the work's buffers
        return self._result

    def cancel(self) -> None:
        self._meter[STOP] = 1

    @property
    def fraction(self) -> float:
        """How much of the present stage is done, from 0 to 1."""
        return min(1.0, int(self._meter[DONE]) / max(1, int(self._meter[TOTAL])))
