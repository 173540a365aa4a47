"""Rewrites a kernel as one flat loop, so that its helpers cost nothing to call.

Each call of a helper gives way to the helper's body, and each field of a dataclass argument
becomes a local variable: `frontier.push(there)` ends up as `frontier_states[frontier_size] = there`
and so on. A helper returns only on its last line. One that yields does so last in its last loop.
Anything beyond that, or beyond plain arithmetic on buffers, is refused with `CannotFlattenError`.
"""

import ast
import inspect
import textwrap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields, is_dataclass
from itertools import count
from types import FunctionType
from typing import Any, NamedTuple

Kind = tuple[type, tuple[tuple[str, bool], ...]]  # an argument's type, and its bool fields
PLAIN_NODES = (
    *(ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr, ast.If, ast.While, ast.For, ast.Return),
    *(ast.Break, ast.Continue, ast.Raise, ast.Yield, ast.Name, ast.Constant, ast.Attribute),
    *(ast.Subscript, ast.Tuple, ast.Call, ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare),
    *(ast.IfExp, ast.operator, ast.unaryop, ast.boolop, ast.cmpop, ast.expr_context),
)
MOST_CALLS = 60
PLAIN_BUILTINS = "len", "range", "min", "max", "abs"


class CannotFlattenError(Exception):
    pass


def _require(condition: object, what: str) -> None:
    if not condition:
        raise CannotFlattenError(what)


class Spread(NamedTuple):
    """A dataclass argument, whose fields are variables that begin with its name."""

    name: str
    kind: type
    switches: dict[str, bool]  # its bool fields, which become constants


class Flat(NamedTuple):
    definition: ast.FunctionDef
    globals: dict[str, Any]


def flatten(kernel: Callable[..., Any], kinds: Sequence[Kind]) -> Flat:
    """For arguments of those kinds. It takes them spread out, and returns them after its result."""
    definition, parameters = _definition(kernel), []
    names: dict[str, ast.expr | Spread] = {}
    for argument, (kind, switches) in zip(definition.args.args, kinds, strict=True):
        if is_dataclass(kind):
            names[argument.arg] = Spread(argument.arg, kind, dict(switches))
            parameters += [f"{argument.arg}_{field.name}" for field in fields(kind)]
        else:
            parameters.append(argument.arg)
    flat = Flat(definition, {"__name__": kernel.__module__})
    definition.body = _Inliner(kernel, names, "", flat.globals, count()).block(definition.body)
    if not isinstance(definition.body[-1], ast.Return):
        definition.body.append(ast.Return(ast.Constant(None)))
    for node in ast.walk(definition):
        _require(not isinstance(node, ast.Yield), "a generator anywhere but in a for")
        if isinstance(node, ast.Return):
            node.value = ast.Tuple([node.value or ast.Constant(None), *map(ast.Name, parameters)])
    definition.args.args, definition.returns = [*map(ast.arg, parameters)], None
    return flat


def _definition(function: Callable[..., Any]) -> ast.FunctionDef:
    try:
        (definition,) = ast.parse(textwrap.dedent(inspect.getsource(function))).body
    except (OSError, SyntaxError) as error:
        raise CannotFlattenError("no source to read") from error
    if not isinstance(definition, ast.FunctionDef) or function.__closure__:
        raise CannotFlattenError("a lambda or a closure")
    del definition.body[: ast.get_docstring(definition) is not None]
    nodes = [node for statement in definition.body for node in ast.walk(statement)]
    _require(all(isinstance(node, PLAIN_NODES) for node in nodes), "more than plain statements")
    _require(not (definition.decorator_list or definition.args.defaults), "a decorator or default")
    return definition


class _Inliner(ast.NodeTransformer):
    """Rewrites the body of one function. `names` says what stands for each of its parameters."""

    def __init__(
        self,
        function: Callable[..., Any],
        names: dict[str, ast.expr | Spread],
        suffix: str,
        flat_globals: dict[str, Any],
        numbers: Iterator[int],
    ) -> None:
        self.function, self.names, self.suffix = function, names, suffix
        self.flat_globals, self.numbers = flat_globals, numbers
        self.done: list[ast.stmt] = []  # a helper's statements go here, ahead of its caller's

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        outer, self.done = self.done, []
        for statement in statements:
            rewritten = self.visit(statement)
            if not (isinstance(rewritten, ast.Expr) and isinstance(rewritten.value, ast.Name)):
                self.done.append(rewritten)
        block, self.done = self.done, outer
        return block

    def spread(self, node: ast.expr) -> Spread | None:
        meaning = self.names.get(node.id) if isinstance(node, ast.Name) else None
        return meaning if isinstance(meaning, Spread) else None

    def helper_call(self, call: ast.expr) -> tuple[FunctionType, list[ast.expr]] | None:
        """The helper and its arguments, if this is a call of one."""
        match call:
            case ast.Call(ast.Attribute(owner, method), given) if spread := self.spread(owner):
                helper = inspect.getattr_static(spread.kind, method, None)
                return (helper, [owner, *given]) if isinstance(helper, FunctionType) else None
            case ast.Call(ast.Name(name), given):
                helper = self.function.__globals__.get(name)
                return (helper, given) if isinstance(helper, FunctionType) else None
        return None

    def body_of(self, helper: FunctionType, given: list[ast.expr]) -> list[ast.stmt]:
        definition, suffix = _definition(helper), f"_{(number := next(self.numbers))}"
        _require(number < MOST_CALLS, "recursion")
        nodes = [node for statement in definition.body[:-1] for node in ast.walk(statement)]
        nodes += [*ast.walk(definition.body[-1])][1:]
        _require(not any(isinstance(node, ast.Return) for node in nodes), "an early return")
        names: dict[str, ast.expr | Spread] = {}
        for parameter, argument in zip(definition.args.args, given, strict=True):
            if spread := self.spread(argument):
                names[parameter.arg] = spread
            elif isinstance(argument, ast.Name) and not _assigns(definition, parameter.arg):
                names[parameter.arg] = self.visit(argument)
            else:
                self.assign(parameter.arg + suffix, self.visit(argument))
        inliner = _Inliner(helper, names, suffix, self.flat_globals, self.numbers)
        return inliner.block(definition.body)

    def assign(self, name: str, value: ast.expr) -> ast.Name:
        self.done.append(ast.Assign([ast.Name(name)], value, lineno=0))
        return ast.Name(name)

    def visit_Name(self, node: ast.Name) -> ast.expr:
        _require(not self.spread(node), "a dataclass used whole")
        if isinstance(meaning := self.names.get(node.id), ast.expr):
            return meaning
        if node.id in self.function.__code__.co_varnames:
            return ast.Name(node.id + self.suffix)
        if isinstance(value := self.function.__globals__.get(node.id), int):
            return ast.Constant(value)
        if isinstance(value, type) and issubclass(value, Exception):
            self.flat_globals[node.id] = value
        else:
            _require(node.id in PLAIN_BUILTINS, "a global that is no number")
        return node

    def test(self, node: ast.expr) -> ast.expr:
        """`while frontier` asks the frontier."""
        return ast.Call(ast.Attribute(node, "__bool__"), [], []) if self.spread(node) else node

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.AST:
        return ast.UnaryOp(node.op, self.visit(self.test(node.operand)))

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        spread = self.spread(node.value)
        if not spread or node.attr not in {field.name for field in fields(spread.kind)}:
            raise CannotFlattenError("an attribute that is no field of an argument")
        if node.attr in spread.switches:
            return ast.Constant(spread.switches[node.attr])
        return ast.Name(f"{spread.name}_{node.attr}")

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        assert node.value
        return self.generic_visit(ast.Assign([node.target], node.value, lineno=0))

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        match node:
            case ast.Compare(item, [ast.In()], [owner]) if self.spread(owner):
                return self.visit_Call(ast.Call(ast.Attribute(owner, "__contains__"), [item], []))
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.expr:
        if not (call := self.helper_call(node)):
            self.generic_visit(node)
            return node
        match self.body_of(*call):
            case [ast.Return(ast.expr() as value)]:
                return value
            case [*statements, ast.Return(ast.expr() as value)]:
                self.done += statements
                if isinstance(value, ast.Name):
                    return value
                return self.assign(f"result_{next(self.numbers)}", value)
            case statements:
                self.done += statements
                return ast.Name("None")

    def visit_For(self, node: ast.For) -> ast.stmt:
        target, call = self.visit(node.target), self.helper_call(node.iter)
        if call:
            *statements, loop = self.body_of(*call)
            self.done += statements
            if not isinstance(loop, ast.For | ast.While) or loop.orelse:
                raise CannotFlattenError("a helper that does not yield from its last loop")
            body = loop.body
            while isinstance(body[-1], ast.If) and not body[-1].orelse:
                body = body[-1].body
            match body.pop():
                case ast.Expr(ast.Yield(ast.expr() as value)):
                    body.append(ast.Assign([target], value, lineno=0))
                case _:
                    raise CannotFlattenError("a helper that does not yield last in its loop")
        else:
            loop = ast.For(target, self.visit(node.iter), body := [], [], lineno=0)
        body += self.block(node.body)
        loop.orelse = self.block(node.orelse)
        return loop

    def visit_If(self, node: ast.If) -> ast.stmt:
        return ast.If(
            self.visit(self.test(node.test)), self.block(node.body), self.block(node.orelse)
        )

    def visit_While(self, node: ast.While) -> ast.stmt:
        return ast.While(self.in_place(node.test), self.block(node.body), self.block(node.orelse))

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        return ast.BoolOp(node.op, [*map(self.in_place, node.values)])

    def visit_IfExp(self, node: ast.IfExp) -> ast.expr:
        return ast.IfExp(*map(self.in_place, (node.test, node.body, node.orelse)))

    def in_place(self, node: ast.expr) -> ast.expr:
        """An expression that may run many times or not at all, so that nothing can go ahead."""
        before = len(self.done)
        rewritten: ast.expr = self.visit(self.test(node))
        _require(len(self.done) == before, "a helper of several lines where one expression must be")
        return rewritten


def _assigns(definition: ast.FunctionDef, name: str) -> bool:
    names = (node for node in ast.walk(definition) if isinstance(node, ast.Name))
    return any(node.id == name and isinstance(node.ctx, ast.Store) for node in names)
