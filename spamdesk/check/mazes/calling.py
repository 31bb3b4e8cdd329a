"""Calls a solver in its own way, and collects all that it leaves behind."""

import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from types import CodeType, FunctionType, GeneratorType
from typing import Any, NamedTuple

from spamdesk.check.mazes.case import Case
from spamdesk.check.mazes.forms import FILES, Form, Shape
from spamdesk.check.mazes.limits import Limits
from spamdesk.check.mazes.props import NUMPY, Array, Estimate, OneFile, Screen
from spamdesk.check.mazes.roles import WORKSPACES
from spamdesk.check.mazes.signatures import (
    ATTRIBUTE,
    GLOBAL,
    HELD,
    Parameter,
    Signature,
)
from spamdesk.check.running import OPEN, Code, Run, attributes
from spamdesk.models.basics.position import Position

ANSWER, SOLVER, GRID, PRINTED = "answer", "solver", "grid", "printed"
TUPLE, LIST = "tuple", "list"
HOLDER = "holder"
MOST_YIELDED, PLENTY = 5_000, 1_000_000
FILE_NAME = "maze.txt"  # It is typed in, for code that asks which to open.


class Convention(NamedTuple):
    """`cell` is TUPLE, LIST, or the name of the student's own class."""

    signature: Signature
    form: Form
    limits: Limits
    is_xy: bool = False
    cell: str = TUPLE
    wrapper: str = ""  # Of their own, which the grid goes through first.

    @property
    def script(self) -> str:
        """The call, as Python that reads the variables of `values`."""
        return _script(
            self.signature, self.cell, self.form.shape, self.wrapper
        )

    def values(self, case: Case) -> dict[str, Any]:
        start, goal = self._cell(case.start), self._cell(case.end)
        if self.form.shape is Shape.PYAMAZE:
            start, goal = goal, start
        meanings: dict[str, Any] = {
            "start": start, "start_row": start[0], "start_col": start[1],
            "goal": goal, "goal_row": goal[0], "goal_col": goal[1],
            "size": case.rows, "rows": case.rows, "cols": case.cols,
            "shape": (case.rows, case.cols)[:: -1 if self.is_xy else 1],
            GRID: self._grid(case),
        }  # fmt: skip
        return {
            variable(parameter, role): meanings[role]
            if role in meanings
            else _workspace(parameter, role, case, start)
            for parameter, role in self.signature.roles
        }

    def as_globals(self, values: dict[str, Any]) -> dict[str, Any]:
        given = {
            each.name: values[variable(each, role)]
            for each, role in self.signature.roles
            if each.step == GLOBAL
        }
        return given | ({OPEN: OneFile(given[OPEN])} if OPEN in given else {})

    def __str__(self) -> str:
        call = self.script.replace(f"{ANSWER} = ", "").replace("\n", "; ")
        held = self.signature.replaces(HELD)
        call = re.sub(rf"{HOLDER}(\.\w+)? = [^;]*; ", "", call)
        if call.count(";") == 1 or self.signature.is_a_constructor:
            call = call.removeprefix(f"{SOLVER} = ").replace(f"; {SOLVER}", "")
        names = [
            each for each in self.signature.replaces(GLOBAL) if each != OPEN
        ]
        parts = [
            f"{call} {self.form}",
            *([f"setting its globals {', '.join(names)}"] if names else []),
            *([f"{HOLDER} has {', '.join(held)}"] if held else []),
            *(["cells as (x, y)"] if self.is_xy else []),
            *self.limits.words(),
        ]
        return "; ".join(parts)

    def _grid(self, case: Case) -> Any:
        if self.form.shape is Shape.WALLS:
            return {tuple(self._cell(each)) for each in self.form.write(case)}
        return self.form.write(case)

    def _cell(self, position: Position) -> Any:
        base = self.form.shape is Shape.PYAMAZE
        cell = [each + base for each in position[:: -1 if self.is_xy else 1]]
        return cell if self.cell == LIST else tuple(cell)


class Seen(NamedTuple):
    """A run, and every place in which its answer might be, by name."""

    run: Run
    places: dict[str, Any]


def variable(parameter: Parameter, role: str) -> str:
    return f"my_{parameter.name}" if role in WORKSPACES else role


def call(
    code: Code,
    convention: Convention,
    case: Case,
    names: dict[str, Any] | None = None,
    **limits: Any,
) -> Seen:
    """With `names`, call code that has been called before."""
    scope = convention.values(case)
    given = convention.as_globals(scope)
    if names is None or given:
        earlier, names = names, code.load(given)
        if earlier and convention.signature.takes_its_maze:
            _keep_defaults(earlier, names)
    if convention.signature.opens_a_file:
        limits["typed"] = FILE_NAME
    elif convention.form.shape in FILES:
        scope[GRID] = code.write(scope[GRID])
    scope[NUMPY] = sys.modules.get(NUMPY) or Array
    compiled = _compiled(convention.script)

    def work() -> object:
        exec(compiled, names, scope)
        if isinstance(scope[ANSWER], GeneratorType):
            scope[ANSWER] = list(islice(scope[ANSWER], MOST_YIELDED))
        return scope[ANSWER]

    run = code.run(work, **limits)
    return Seen(
        run,
        dict(
            _places(
                code,
                run,
                scope,
                names,
                [each for each in given if each != OPEN],
            )
        ),
    )


def _keep_defaults(earlier: dict[str, Any], names: dict[str, Any]) -> None:
    """New globals take a new load, which must not empty a mutable default."""
    for name in earlier.keys() & names.keys():
        old, new = earlier[name], names[name]
        if type(old) is type(new) is FunctionType and new.__defaults__:
            pairs = zip(old.__defaults__ or (), new.__defaults__, strict=False)
            new.__defaults__ = tuple(
                was if _is_an_empty_default(now, names) else now
                for was, now in pairs
            )


def _is_an_empty_default(value: Any, names: dict[str, Any]) -> bool:
    """As in `seen=[]`, and unlike `seen=seen`, which names a global."""
    is_empty = type(value) in (list, set, dict) and not value
    return is_empty and all(value is not each for each in names.values())


def _places(
    code: Code,
    run: Run,
    scope: dict[str, Any],
    names: dict[str, Any],
    given: Iterable[str],
) -> Iterator[tuple[str, Any]]:
    yield from ((ANSWER, run.value), (PRINTED, run.printed))
    for name, value in scope.items():
        if name == GRID or name.startswith("my_"):
            yield name, value
    if SOLVER in scope:
        for name, value in attributes(scope[SOLVER]).items():
            yield f"{SOLVER}.{name}", value
    if HOLDER in scope:
        for name, value in attributes(scope[HOLDER]).items():
            if value is not scope[GRID]:
                yield f"{HOLDER}.{name}", value
    for name in (*code.source.variables, *given):
        with suppress(KeyError):
            yield f"global {name}", names[name]


def _workspace(parameter: Parameter, role: str, case: Case, start: Any) -> Any:
    # A search that deepens step by step would try every depth up to plenty.
    is_a_depth = "depth" in parameter.name.lower()
    zeros = [[0] * case.cols for _ in range(case.rows)]
    fresh = [[], set(), zeros, "", [start], {tuple(start)}, 0, {}]
    fresh += [len(case.floor) if is_a_depth else PLENTY, Screen(), Estimate()]
    return dict(zip(WORKSPACES, fresh, strict=True))[role]


@lru_cache(maxsize=256)
def _script(
    signature: Signature, cell: str, shape: Shape, wrapper: str
) -> str:
    held = signature.replaces(HELD)

    def value(role: str) -> str:
        if role in ("start", "goal") and cell not in (TUPLE, LIST):
            return f"{cell}(*{role})"
        return role

    def argument(parameter: Parameter, role: str) -> str:
        text = value(variable(parameter, role))
        if role == GRID and (held or wrapper):
            text = HOLDER if held else f"{wrapper}({GRID})"
        return f"{parameter.name}={text}" if parameter.is_optional else text

    lines = []
    if held:
        owner = signature.holder or "type('Maze', (), {})"
        lines += [f"{HOLDER} = object.__new__({owner})"]
        lines += (f"{HOLDER}.{name} = {value(held[name])}" for name in held)
    lines[:0] = [f"{GRID} = numpy.array({GRID})"] * (shape is Shape.ARRAY)
    for step, name in enumerate(signature.calls):
        given = [
            argument(*each) for each in signature.roles if each[0].step == step
        ]
        is_last = step == len(signature.calls) - 1
        target = f"{ANSWER} = " if is_last else "" if step else f"{SOLVER} = "
        target += f"{SOLVER} = " * (is_last and signature.is_a_constructor)
        owner = f"{SOLVER}." if step else ""
        lines.append(f"{target}{owner}{name}({', '.join(given)})")
    lines[-1:-1] = (
        f"{SOLVER}.{name} = {value(role)}"
        for name, role in signature.replaces(ATTRIBUTE).items()
    )
    return "\n".join(lines)


@lru_cache(maxsize=256)
def _compiled(script: str) -> CodeType:
    return compile(script, "<check>", "exec")
