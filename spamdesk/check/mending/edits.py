"""The table of small edits to a syntax tree. No user ever sees one."""

import ast
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from itertools import pairwise
from typing import Any, NamedTuple

from spamdesk.check.mending.sightings import Sightings

ORDERS = ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq
# No edit brings in * or **, which can take for ever in a single step.
OPERATORS: dict[type, tuple[type, ...]] = {
    **dict.fromkeys(ORDERS, ORDERS),
    ast.Is: (ast.Eq, ast.IsNot), ast.IsNot: (ast.NotEq, ast.Is),
    ast.In: (ast.NotIn,), ast.NotIn: (ast.In,),
    ast.Add: (ast.Sub,), ast.Sub: (ast.Add,), ast.Div: (ast.FloorDiv,),
    ast.And: (ast.Or,), ast.Or: (ast.And,),
}  # fmt: skip
# Each may stand for the others. An _ is the call's own last argument.
METHODS = [
    ("pop()", "popleft()", "pop(0)"),
    ("append(_)", "appendleft(_)", "insert(0, _)", "extend(_)"),
]
FUNCTIONS = {"min": "max", "max": "min", "any": "all", "all": "any"}
BLOCKS = "finalbody", "orelse", "body"  # The last on the page comes first.

Change = tuple[ast.AST, str, Any]  # A node, its field, and the new value.
Variants = Callable[[Any, Sightings], Iterator[ast.expr]]


class Edit(NamedTuple):
    line: int
    changes: tuple[Change, ...]

    @contextmanager
    def applied(self) -> Iterator[None]:
        before = [
            (it, name, getattr(it, name)) for it, name, _ in self.changes
        ]
        try:
            for node, field, value in self.changes:
                setattr(node, field, value)
            yield
        finally:
            for node, field, value in before:
                setattr(node, field, value)


def edits(tree: ast.Module, seen: Sightings) -> Iterator[Edit]:
    """Give the edits to what ran, the likeliest kinds first."""
    ran = [it for it in ast.walk(tree) if seen.has_run(it)]
    inner = [each for statement in ran for each in _expressions(statement)]
    for variants in FIRST:
        yield from _swapping(inner, variants, seen)
    for statement in ran:
        yield from _of_the_statement(statement)
    for statement in ran:
        yield from _in_its_blocks(statement)
    for variants in LATER:
        yield from _swapping(inner, variants, seen)


def _operators(node: ast.AST, _seen: Sightings) -> Iterator[ast.expr]:
    if isinstance(node, ast.Compare):
        for number, operator in enumerate(node.ops):
            for other in _others(operator):
                ops = [*node.ops[:number], other, *node.ops[number + 1 :]]
                yield _with(node, ops=ops)
    elif isinstance(node, ast.BinOp | ast.BoolOp):
        yield from (_with(node, op=other) for other in _others(node.op))


def _constants(node: ast.AST, _seen: Sightings) -> Iterator[ast.expr]:
    value = getattr(node, "value", None)
    if isinstance(value, bool):
        yield ast.Constant(not value)
    elif isinstance(value, int):
        near = dict.fromkeys([value + 1, value - 1, -value])
        yield from (ast.Constant(each) for each in near if each != value)


def _methods(node: ast.AST, _seen: Sightings) -> Iterator[ast.expr]:
    if isinstance(node, ast.Name) and node.id in FUNCTIONS:
        yield _with(node, id=FUNCTIONS[node.id])
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        for name, arguments in _siblings(node.func.attr):
            given = [
                node.args[-1] if isinstance(it, ast.Name) and node.args else it
                for it in arguments
            ]
            yield _with(node, func=_with(node.func, attr=name), args=given)


def _siblings(method: str) -> Iterator[tuple[str, list[ast.expr]]]:
    for family in METHODS:
        if any(form.startswith(f"{method}(") for form in family):
            for form in family:
                call: Any = ast.parse(form, mode="eval").body
                yield call.func.id, call.args


def _parts_left_out(node: ast.AST, _seen: Sightings) -> Iterator[ast.expr]:
    """Such as x for -x, for `not x`, for x + 1, or for x[0]."""
    if isinstance(node, ast.UnaryOp):
        yield node.operand
    elif isinstance(node, ast.BinOp):
        yield from (node.left, node.right)
    elif isinstance(node, ast.BoolOp):
        for each in node.values:
            rest = [it for it in node.values if it is not each]
            yield _with(node, values=rest) if rest[1:] else rest[0]
    elif isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Load):
        yield node.value


def _names(node: ast.AST, seen: Sightings) -> Iterator[ast.expr]:
    if isinstance(node, ast.Name):
        yield from (_with(node, id=each) for each in seen.neighbours(node))
    elif isinstance(node, ast.Attribute):
        yield from (_with(node, attr=each) for each in seen.fellows(node))


def _orders(node: ast.AST, _seen: Sightings) -> Iterator[ast.expr]:
    """Such as f(col, row) for f(row, col), or grid[c][r] for grid[r][c]."""
    for field in ("args", "elts", "values"):
        if isinstance(items := getattr(node, field, None), list):
            for number, (one, other) in enumerate(pairwise(items)):
                turned = [*items[:number], other, one, *items[number + 2 :]]
                yield _with(node, **{field: turned})
    if isinstance(node, ast.BoolOp):
        yield _with(node, values=[*node.values[1:], node.values[0]])
    if isinstance(node, ast.Subscript) and isinstance(
        node.value, ast.Subscript
    ):
        inner = _with(node.value, slice=node.slice)
        yield _with(node, value=inner, slice=node.value.slice)


def _sizes(node: ast.AST, _seen: Sightings) -> Iterator[ast.expr]:
    """A length that is out by one, or that of the wrong side."""
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "len":
        one = ast.Constant(1)
        yield from (ast.BinOp(node, op, one) for op in (ast.Sub(), ast.Add()))
        for each in node.args:
            row = ast.Subscript(each, ast.Constant(0), ast.Load())
            yield _with(node, args=[row])


FIRST: list[Variants] = [_methods, _operators, _constants, _parts_left_out]
LATER: list[Variants] = [_sizes, _orders, _names]


def _of_the_statement(node: Any) -> Iterator[Edit]:
    if isinstance(node, ast.AugAssign):
        for other in _others(node.op):
            yield Edit(node.lineno, ((node, "op", other),))
    elif isinstance(node, ast.If | ast.While):
        negated = _placed(ast.UnaryOp(ast.Not(), node.test), node.test)
        yield Edit(node.lineno, ((node, "test", negated),))
    elif isinstance(node, ast.FunctionDef):
        yield from _fresh_defaults(node)


def _fresh_defaults(function: ast.FunctionDef) -> Iterator[Edit]:
    """Have each call make its own lists and sets, as the default does once."""
    defaults, renewals = function.args.defaults[:], []
    for number in range(-len(defaults), 0):
        if not isinstance(old := defaults[number], ast.Constant):
            name = [*function.args.posonlyargs, *function.args.args][
                number
            ].arg
            text = f"if {name} is None: {name} = {ast.unparse(old)}"
            renewals += ast.parse(text).body
            defaults[number] = _placed(ast.Constant(None), old)
    if renewals:
        body = function, "body", renewals + function.body
        yield Edit(
            function.lineno, ((function.args, "defaults", defaults), body)
        )


def _in_its_blocks(parent: ast.AST) -> Iterator[Edit]:
    """Have one statement replaced, moved down, indented or unindented."""
    for field in BLOCKS:
        block = getattr(parent, field, [])
        for number, each in enumerate(block):
            before, after = block[:number], block[number + 1 :]
            for new in _in_place_of(each):
                changed = [*before, _placed(new, each), *after]
                yield Edit(each.lineno, ((parent, field, changed),))
            if after:
                yield from _moved(parent, field, number)
            inside = _last_block(each)
            if (
                inside
                and _is_simple((old := getattr(each, inside))[-1])
                and old[1:]
            ):
                out = parent, field, [*before, each, old[-1], *after]
                yield Edit(old[-1].lineno, ((each, inside, old[:-1]), out))


def _moved(parent: ast.AST, field: str, number: int) -> Iterator[Edit]:
    block = getattr(parent, field)
    one, other = block[number : number + 2]
    before, after = block[:number], block[number + 2 :]
    for each in filter(_is_simple, (one, other)):
        yield Edit(
            each.lineno, ((parent, field, [*before, other, one, *after]),)
        )
    if (inside := _last_block(one)) and _is_simple(other):
        longer = one, inside, [*getattr(one, inside), other]
        yield Edit(
            other.lineno, ((parent, field, [*before, one, *after]), longer)
        )


def _in_place_of(node: ast.stmt) -> Iterator[ast.stmt]:
    value = getattr(node, "value", None)
    if _is_simple(node) and not isinstance(value, ast.Constant | None):
        yield ast.Pass()
    if isinstance(node, ast.Break | ast.Continue | ast.Return):
        yield from (ast.Pass(), ast.Break(), ast.Continue())
    if isinstance(node, ast.Expr) and isinstance(value, ast.Call):
        yield ast.Return(value)
    if isinstance(node, ast.Expr) and isinstance(value, ast.Compare):
        target = _with(value.left, ctx=ast.Store())
        yield ast.Assign([target], value.comparators[0])


def _swapping(
    inner: Iterable[tuple[ast.AST, str, ast.expr]],
    variants: Variants,
    seen: Sightings,
) -> Iterator[Edit]:
    for parent, field, old in inner:
        held = getattr(parent, field)
        for each in variants(old, seen):
            new: Any = _placed(each, old)
            if held is not old:
                new = [new if it is old else it for it in held]
            yield Edit(old.lineno, ((parent, field, new),))


def _expressions(node: ast.AST) -> Iterator[tuple[ast.AST, str, ast.expr]]:
    """Give those of one statement, each with the place that holds it."""
    for field, held in ast.iter_fields(node):
        for each in held if isinstance(held, list) else [held]:
            if isinstance(each, ast.expr):
                yield node, field, each
            if isinstance(each, ast.AST) and not isinstance(each, ast.stmt):
                yield from _expressions(each)


def _others(operator: ast.AST) -> list[Any]:
    others = OPERATORS.get(type(operator), ())
    return [each() for each in others if not isinstance(operator, each)]


def _is_simple(statement: ast.stmt) -> bool:
    return not hasattr(statement, "body") and not hasattr(statement, "cases")


def _last_block(statement: ast.stmt) -> str:
    has_one = isinstance(statement, ast.If | ast.For | ast.While | ast.With)
    filled = (each for each in BLOCKS if getattr(statement, each, None))
    return next(filled) if has_one else ""


def _with(node: ast.AST, **fields: Any) -> Any:
    vars(new := copy(node)).update(fields)
    return new


def _placed(new: Any, old: ast.AST) -> Any:
    if not hasattr(new, "lineno"):
        ast.copy_location(new, old)
    return ast.fix_missing_locations(new)
