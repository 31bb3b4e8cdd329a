"""Writes the lines of a part that call a solver, in each likely way."""

import ast
from collections.abc import Iterator
from importlib.util import find_spec
from itertools import product
from typing import Any, NamedTuple

from spamdesk.check import rules
from spamdesk.check.guessing import roles
from spamdesk.check.guessing import signatures as slots
from spamdesk.check.guessing.demo import SELF, Sample, Values, sample_in
from spamdesk.check.guessing.legends import CellSymbols, legends, mentioned
from spamdesk.check.guessing.proposal import literal
from spamdesk.check.guessing.signatures import SCRIPT, Handover, Signature
from spamdesk.check.mazes.values import cell_of
from spamdesk.check.running import Code, attributes
from spamdesk.check.source import Source

PYAMAZE, WALL_SET = "maze.pyamaze()", "maze.walls"
# In each shape, {} stands for the legend.
SHAPES = {
    "lists": "maze.lists({})",
    "strings": "maze.strings({})",
    "text": "maze.text({})",
    "file": "maze.file({})",
    "array": "numpy.array(maze.lists({}))",
}
HEADS, BETWEENS = ("", "{rows} {cols}", "{rows}"), ("", " ", ",")
SIZES = {
    "size": "maze.rows",
    "rows": "maze.rows",
    "cols": "maze.cols",
    "shape": "(maze.rows, maze.cols)",
}
WORKSPACES = {
    "zeros": "maze.lists(0, 0)",
    "[start]": "[maze.start]",
    "{start}": "{maze.start}",
    "plenty": "2 * maze.rows * maze.cols",
    "screen": "parts.SCREEN",
    "estimate": "lambda *cells: 0",
    "''": '""',
}
Costed = tuple[float, Any]


class SolverCall(NamedTuple):
    """`cell` is how a cell is written, such as "list({})"."""

    name: str
    signature: Signature
    grid: str
    cell: str = "{}"
    is_xy: bool = False
    may_give_up: bool = False
    has_ends: bool = True

    @property
    def assume(self) -> rules.Words:
        """What follows from the call itself: it can be handed no more."""
        gives, is_fixed = self.signature.gives, self.grid == PYAMAZE
        is_square = gives("size") or gives("rows") != gives("cols")
        needed = {
            rules.SQUARE: is_square,
            rules.CORNERS: is_fixed or not self.has_ends,
            rules.SOLVABLE: is_fixed,
        }
        return tuple(word for word, applies in needed.items() if applies)

    def lines(self) -> list[str]:
        """These leave what it returns in `found`."""
        lines = ["import numpy"] * ("numpy." in self.grid)
        lines.append(f"grid = {self.grid}")
        for slot in self.signature.slots:
            if self._has_a_variable(slot):
                lines.append(f"{self._value(slot)} = {self._made(slot.role)}")
        given = self._given(slots.GLOBAL, is_named=True)
        if self.name == SCRIPT:
            words = [*self._given(slots.COMMAND_LINE), *given]
            words += ["typed=grid"] * bool(self._given(slots.TYPED))
            return [*lines, f"parts.run({', '.join(['student', *words])})"]
        if given:
            lines.append(f"parts.reset(student, {', '.join(given)})")
        lines += ["parts.type_in(grid)"] * bool(self._given(slots.TYPED))
        return lines + self._calling()

    def variables(self) -> list[str]:
        """The part's own, in which the solver may leave its answer."""
        return [
            self._value(it)
            for it in self.signature.slots
            if self._has_a_variable(it)
        ]

    def _calling(self) -> list[str]:
        owner, _, method = self.name.rpartition(".")
        function, lines = f"student.{method}", []
        if owner:
            function = f"solver.{method}"
            made = ", ".join(self._given(slots.NEW))
            lines = [f"solver = student.{owner}({made})"]
            lines += [
                f"solver.{each.replace('=', ' = ', 1)}"
                for each in self._given(slots.ATTRIBUTE, is_named=True)
            ]
        words = self._given(slots.ARGUMENT) + self._given(
            slots.KEYWORD, is_named=True
        )
        if self.may_give_up:
            function, words = "parts.attempt", [function, *words]
        call = f"found = {function}({', '.join(words)})"
        return lines if method == "__init__" else [*lines, call]

    def _given(self, place: int, is_named: bool = False) -> list[str]:
        return [
            f"{each.name}=" * is_named + self._value(each)
            for each in self.signature.slots
            if each.place == place
        ]

    def _has_a_variable(self, slot: Handover) -> bool:
        is_passed = slot.place in (slots.ARGUMENT, slots.NEW)
        return is_passed and slot.role in ("[]", "{}", "zeros", "[start]")

    def _value(self, slot: Handover) -> str:
        if not self._has_a_variable(slot):
            return self._made(slot.role)
        is_taken = slot.name in (
            "grid",
            "maze",
            "found",
            "solver",
            "student",
            "parts",
        )
        return slot.name + "_" * is_taken

    def _made(self, role: str) -> str:
        end, _, axis = role.partition("_")
        if end in ("start", "goal"):
            if axis:
                return f"maze.{end}[{int((axis == 'col') != self.is_xy)}]"
            return self.cell.format(f"maze.{end}" + "[::-1]" * self.is_xy)
        return (SIZES | WORKSPACES).get(role) or role.removeprefix(
            slots.LITERAL
        )


def calls(code: Code, name: str, known: Values) -> list[SolverCall]:
    """Give the ways to call it, the likeliest first."""
    own = "" if name == SCRIPT else name
    words = code.source.words(own)
    symbols, found = mentioned(code, own, known), []
    signatures = slots.signatures(code.source, name, known)
    for signature in signatures:
        call = SolverCall(
            name,
            signature,
            "",
            may_give_up=bool(own and words & {"Raise", "exit", "quit"}),
        )
        found += [
            (signatures[0].score - signature.score + cost, each)
            for cost, each in _styled(call, code.source, words, symbols, known)
        ]
    return list(
        dict.fromkeys(call for _, call in sorted(found, key=lambda it: it[0]))
    )


def _styled(
    call: SolverCall,
    source: Source,
    words: set[Any],
    symbols: list[Any],
    known: Values,
) -> Iterator[Costed]:
    signature = call.signature
    has_start, has_goal = signature.gives("start"), signature.gives("goal")
    if "maze_map" in words and "pyamaze" in "".join(source.lines):
        yield from (
            []
            if has_start or has_goal
            else [(-2, call._replace(grid=PYAMAZE))]
        )
        return
    slot = signature.slot_of("grid") or Handover(0, "", "")
    value = (
        slot.name if slot.place == slots.NAMED_FILE else _known(slot, known)
    )
    shown = sample_in(value)
    sample = shown or _any_sample(source, known)
    start = _demo_start(signature, known)
    for (a, legend), (b, shape), (c, cell), is_xy in product(
        legends(symbols, sample, has_start, has_goal),
        list(_shapes(slot, shown, source, words)),
        list(_cells(signature, source, known)),
        (False, True)[: 1 + (has_start or has_goal)],
    ):
        is_text = (
            isinstance(legend.wall, str)
            or "lists" in shape
            or "between" in shape
        )
        has_ends = (has_start or legend.start is not None) and (
            has_goal or legend.goal is not None
        )
        own_start = start[::-1] if start and is_xy else start
        if (is_text or sample is None) and not _goes_against(
            shown, legend, own_start
        ):
            grid = shape.replace("{}", str(legend))
            yield (
                a + b + c + 1.5 * is_xy,
                call._replace(
                    grid=grid, cell=cell, is_xy=is_xy, has_ends=has_ends
                ),
            )


def _known(slot: Handover | None, known: Values) -> Any:
    if slot is None:
        return None
    return known.get(SELF * (slot.place == slots.ATTRIBUTE) + slot.name)


def _any_sample(source: Source, known: Values) -> Sample | None:
    """A maze that is written out, or is in an object that the demo made."""
    inner = (it for each in known.values() for it in attributes(each).values())
    named = (
        it
        for name, it in known.items()
        if roles.is_just_a_grid(name.removeprefix(SELF))
    )
    return next(
        filter(None, map(sample_in, [*named, *source.samples, *inner])), None
    )


def _demo_start(signature: Signature, known: Values) -> Any:
    axes = [_known(signature.slot_of(each), known) for each in slots.PAIRS[0]]
    return cell_of(_known(signature.slot_of("start"), known) or axes)


def _goes_against(
    sample: Sample | None, legend: CellSymbols, start: Any
) -> bool:
    """The demo does not start in a wall."""
    if sample is None or legend.start is not None:
        return False
    row, col = start or (0, 0)
    is_inside = 0 <= row < len(sample.rows) and 0 <= col < len(sample.rows[0])
    is_rim = start is None and len(set(sample.rows[0])) == 1
    return is_inside and not is_rim and sample.rows[row][col] == legend.wall


def _shapes(
    slot: Handover, shown: Sample | None, source: Source, words: set[Any]
) -> Iterator[Costed]:
    name = f", name={literal(slot.name)}" * (slot.place == slots.NAMED_FILE)
    if shown:
        yield 0, _laid_out(shown.shape, shown.between, shown.head, name)
        return
    is_read = slot.place >= slots.COMMAND_LINE
    if is_read or "open" in words:
        shape = "text" if is_read and not slot.name else "file"
        for (a, between), (b, head) in product(
            enumerate(BETWEENS), enumerate(HEADS)
        ):
            if not (a or b) or words & {
                "split",
                "readline",
                "readlines",
                "next",
                "csv",
                "input",
                "Slice",
            }:
                yield (a + b) / 2, _laid_out(shape, between, head, name)
    if is_read or ("open" in words and "file" in slot.name.lower()):
        return
    if roles.is_a_set_of_walls(slot.name):
        yield 0, WALL_SET
    if "numpy" in "".join(source.lines) and find_spec("numpy"):
        yield -0.25, SHAPES["array"]
    yield 0, SHAPES["lists"]
    yield 1, SHAPES["strings"]
    yield from [(0.5, SHAPES["text"])] * bool(words & {"split", "splitlines"})
    for each in _classes_taking(source, 1):
        reads = "open(" in ast.unparse(source.classes[each])
        yield 1, f"student.{each}({SHAPES['file' if reads else 'lists']})"


def _laid_out(shape: str, between: str, head: str, name: str) -> str:
    options = {"between": between, "head": head}
    given = "".join(
        f", {key}={literal(it)}" for key, it in options.items() if it
    )
    return SHAPES[shape].replace("{}", "{}" + given + name)


def _cells(
    signature: Signature, source: Source, known: Values
) -> Iterator[Costed]:
    slot = signature.slot_of("start") or signature.slot_of("goal")
    kind = type(_known(slot, known)).__name__
    if kind == "list" or kind in source.classes:
        yield 0, "list({})" if kind == "list" else f"student.{kind}(*{{}})"
        return
    yield 0, "{}"
    if slot and kind != "tuple":
        yield 2, "list({})"
        yield from (
            (1, f"student.{it}(*{{}})") for it in _classes_taking(source, 2)
        )


def _classes_taking(source: Source, count: int) -> list[str]:
    def needed(name: str) -> int:
        fields = [
            it
            for it in source.classes[name].body
            if isinstance(it, ast.AnnAssign)
        ]
        init = source.functions.get(f"{name}.__init__")
        return len(slots.parameters_of(init, slots.NEW) or fields)

    return [name for name in source.classes if needed(name) == count]
