"""Runs kernels: plain Python loops over flat buffers, interpreted or compiled by numba."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.maze import progress
from game.maze.progress import DONE, STOP

T = TypeVar("T")
Function = TypeVar("Function", bound=Callable[..., Any])
Buffer = NDArray[Any]

# Loading numba costs about as much as interpreting this many tiles.
COMPILE_AFTER = 2_000_000
HEARTBEAT = 4095  # a kernel takes its pulse when `count & HEARTBEAT` is 0

_tiles_so_far = 0
_helpers: list[Callable[..., Any]] = []
_unsigned: dict[Callable[..., Any], list[str]] = {}


def helper(function: Function) -> Function:
    """Mark a function that kernels call, so that it is compiled along with them."""
    _helpers.append(function)
    return function


def never_negative(variables: str) -> Callable[[Function], Function]:
    """Name a kernel's indices. Compiled, they skip the test for Python's counting from the end."""

    def mark(kernel: Function) -> Function:
        _unsigned[kernel] = variables.split()
        return kernel

    return mark


@helper
def cancelled(pulse: Buffer, done: int) -> bool:
    pulse[DONE] = done
    return bool(pulse[STOP])


def run(kernel: Callable[..., T], *arguments: object, tiles: int, total: int) -> T:
    """Call `kernel(*arguments, pulse)`: a job of `tiles` tiles, whose pulse counts to `total`."""
    global _tiles_so_far
    _tiles_so_far += tiles
    progress.report(0, total)
    arguments = (*arguments, progress.current_pulse())
    if _tiles_so_far >= COMPILE_AFTER and numba_is_installed():
        result: T = _compiled(kernel)(*arguments)
    else:
        result = kernel(*map(_for_interpreter, arguments))
    progress.report(total, total)
    return result


@cache
def numba_is_installed() -> bool:
    """It can be there and still refuse to load, as it does beside a numpy that is too new."""
    try:
        import_module("numba")
    except ImportError:
        return False
    return True


@cache
def _compiled(kernel: Callable[..., Any]) -> Any:
    from numba import njit, uint32
    from numba.extending import register_jitable

    while _helpers:
        register_jitable(_helpers.pop())
    unsigned = dict.fromkeys(_unsigned.get(kernel, ()), uint32)
    compiled = njit(kernel, locals=unsigned, nogil=True, error_model="numpy")
    with suppress(RuntimeError):  # raised when no folder can be written to
        compiled.enable_caching()
    return compiled


def _for_interpreter(value: Any) -> Any:
    """Buffers as memoryviews and tables as lists, which Python indexes several times faster."""
    if isinstance(value, np.ndarray):
        return value.data if value.ndim == 1 else value.tolist()
    if hasattr(value, "_make"):
        return value._make(map(_for_interpreter, value))
    return value
