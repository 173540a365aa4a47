"""Runs kernels: plain Python loops over buffers, with no negative index or dividend.

A kernel runs as it is written until the process has had enough work to repay making it quicker:
first by flattening it, and then by compiling that with numba. One that cannot be flattened always
runs as it is written.
"""

import ast
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import is_dataclass, replace
from functools import cache
from hashlib import sha256
from importlib import import_module
from itertools import chain
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")
Buffer = NDArray[Any]
Fields = dict[str, Any]

FLATTEN_AFTER, COMPILE_AFTER = 30_000, 2_000_000  # tiles
PLAIN = {np.ndarray, int, bool}  # what can be handed to compiled code

_tiles_so_far = 0


def run(kernel: Callable[..., T], *arguments: Any, tiles: int) -> T:
    """Call `kernel(*arguments)`, which is about as much work as searching so many tiles."""
    global _tiles_so_far
    _tiles_so_far += tiles
    fields = [*map(_fields, arguments)]
    flat, copies, values = None, arguments, _spread(fields)
    kinds = tuple(zip(map(type, arguments), map(_switches, fields), strict=True))
    if _tiles_so_far >= COMPILE_AFTER and {*map(type, values)} <= PLAIN and numba_is_installed():
        flat = _flat(kernel, kinds, compiled=True)
    if not flat:
        copies = tuple(map(_for_interpreter, arguments))
        values = _spread(map(_fields, copies))
        flat = _tiles_so_far >= FLATTEN_AFTER and _flat(kernel, kinds, compiled=False)
    result: T
    if flat:
        result, *values = flat(*values)
    else:
        result, values = kernel(*copies), _spread(map(_fields, copies))
    _keep_counters(fields, iter(values))
    return result


def _fields(argument: Any) -> Fields:
    """A dataclass's own dictionary. Anything else is one field with no name."""
    return vars(argument) if hasattr(argument, "__dataclass_fields__") else {"": argument}


def _switches(fields: Fields) -> tuple[tuple[str, bool], ...]:
    return tuple([field for field in fields.items() if type(field[1]) is bool])


def _spread(arguments: Iterable[Fields]) -> list[Any]:
    return [*chain.from_iterable(map(dict.values, arguments))]


def _keep_counters(arguments: Iterable[Fields], values: Iterator[Any]) -> None:
    """Buffers are shared with the kernel, but numbers have to be copied back."""
    for fields in arguments:
        for (name, before), value in zip(fields.items(), values, strict=False):
            if type(before) is int:
                fields[name] = value


@cache
def numba_is_installed() -> bool:
    """It can be there and still refuse to load, as it does beside a numpy that is too new."""
    try:
        import_module("numba")
    except ImportError:
        return False
    return True


@cache
def _flat(kernel: Callable[..., Any], kinds: tuple[Any, ...], compiled: bool) -> Any:
    from game.maze.inline import CannotFlattenError, flatten

    try:
        definition, names = flatten(kernel, kinds)
    except CannotFlattenError:
        return None
    if compiled:
        names |= {"unsigned": np.uintp, "signed": np.intp}
        _Unsigned().visit(definition)
    # numba's cache goes by name, and would not notice that a helper has changed.
    definition.name += "_" + sha256(ast.unparse(definition).encode()).hexdigest()[:12]
    file = kernel.__code__.co_filename if compiled else f"<{kernel.__name__}, flattened>"
    exec(compile(ast.unparse(definition), file, "exec"), names)
    if not compiled:
        return names[definition.name]
    from numba import njit

    machine_code = njit(names[definition.name], nogil=True, error_model="numpy")
    with suppress(RuntimeError):  # raised when no folder can be written to
        machine_code.enable_caching()
    return machine_code


class _Unsigned(ast.NodeTransformer):
    """Spares compiled code Python's care for negative numbers, and the making of rows of tables."""

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        value, index = self.visit(node.value), self.cast("unsigned", self.visit(node.slice))
        if isinstance(value, ast.Subscript):
            return ast.Subscript(value.value, ast.Tuple([value.slice, index]))
        return ast.Subscript(value, index)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.op, ast.FloorDiv | ast.Mod):
            return node
        left, right = (self.cast("unsigned", side) for side in (node.left, node.right))
        return self.cast("signed", ast.BinOp(left, node.op, right))

    def cast(self, kind: str, value: ast.expr) -> ast.expr:
        return ast.Call(ast.Name(kind), [value], [])


def _for_interpreter(value: Any) -> Any:
    """Buffers as memoryviews and fixed tables as lists, which Python indexes far faster."""
    if isinstance(value, np.ndarray):
        return value.data if value.ndim == 1 and value.flags.writeable else value.tolist()
    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **{name: _for_interpreter(v) for name, v in vars(value).items()})
    return value
