"""Lists the ways in which a solver may want its maze, the likeliest first."""

import ast
from collections.abc import Iterator
from importlib.util import find_spec
from itertools import product
from typing import Any

from spamdesk.check.guessing.demo import (
    SCRIPT,
    SELF,
    Sample,
    Values,
    sample_in,
)
from spamdesk.check.guessing.mazes import roles, slots
from spamdesk.check.guessing.mazes.calls import PYAMAZE, SolverCall
from spamdesk.check.guessing.mazes.legends import (
    CellSymbols,
    legends,
    mentioned,
)
from spamdesk.check.guessing.mazes.signatures import (
    PAIRS,
    parameters_of,
    signatures,
)
from spamdesk.check.guessing.mazes.slots import Handover, Signature
from spamdesk.check.guessing.proposal import literal
from spamdesk.check.mazes.values import cell_of
from spamdesk.check.running import Code, attributes
from spamdesk.check.source import Source

WALL_SET = "maze.walls"
# In each shape, {} stands for the legend.
SHAPES = {
    "lists": "maze.lists({})",
    "strings": "maze.strings({})",
    "text": "maze.text({})",
    "file": "maze.file({})",
    "array": "numpy.array(maze.lists({}))",
}
HEADS, BETWEENS = ("", "{rows} {cols}", "{rows}"), ("", " ", ",")
SPLITTING = {"split", "readline", "readlines", "next", "csv", "input", "Slice"}
XY_COST = 1.5
Costed = tuple[float, Any]


def ways_to_call(code: Code, name: str, known: Values) -> list[SolverCall]:
    """Give the ways to call it, the likeliest first."""
    own = "" if name == SCRIPT else name
    words = code.source.words(own)
    symbols, found = mentioned(code, own, known), []
    ranked = signatures(code.source, name, known)
    for signature in ranked:
        call = SolverCall(
            name,
            signature,
            "",
            may_give_up=bool(own and words & {"Raise", "exit", "quit"}),
        )
        found += [
            (ranked[0].score - signature.score + cost, each)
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
        if not (has_start or has_goal):
            yield -2, call._replace(grid=PYAMAZE)
        return
    slot = signature.slot_of("grid") or Handover(0, "", "")
    value = (
        slot.name if slot.place == slots.NAMED_FILE else _known(slot, known)
    )
    shown = sample_in(value)
    sample = shown or _any_sample(source, known)
    start = _demo_start(signature, known)
    for (a, legend), (b, shape), (c, cell), (d, is_xy) in product(
        legends(symbols, sample, has_start, has_goal),
        _shapes(slot, shown, source, words),
        _cells(signature, source, known),
        [(0, False), (XY_COST, True)]
        if has_start or has_goal
        else [(0, False)],
    ):
        can_hold_numbers = "lists" in shape or "between" in shape
        if sample and not (isinstance(legend.wall, str) or can_hold_numbers):
            continue
        if _goes_against(shown, legend, start[::-1] if is_xy else start):
            continue
        has_ends = (has_start or legend.start is not None) and (
            has_goal or legend.goal is not None
        )
        grid = shape.replace("{}", str(legend))
        styled = call._replace(grid=grid, cell=cell, is_xy=is_xy)
        yield a + b + c + d, styled._replace(has_ends=has_ends)


def _known(slot: Handover | None, known: Values) -> Any:
    if slot is None:
        return None
    owner = SELF if slot.place == slots.ATTRIBUTE else ""
    return known.get(owner + slot.name)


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
    axes = [_known(signature.slot_of(each), known) for each in PAIRS[0]]
    return cell_of(_known(signature.slot_of("start"), known) or axes) or ()


def _goes_against(
    sample: Sample | None, legend: CellSymbols, start: Any
) -> bool:
    """The demo does not start in a wall."""
    if sample is None or legend.start is not None:
        return False
    row, col = start or (0, 0)
    is_inside = 0 <= row < len(sample.rows) and 0 <= col < len(sample.rows[0])
    is_rim = not start and len(set(sample.rows[0])) == 1
    return is_inside and not is_rim and sample.rows[row][col] == legend.wall


def _shapes(
    slot: Handover, shown: Sample | None, source: Source, words: set[Any]
) -> Iterator[Costed]:
    name = slot.name if slot.place == slots.NAMED_FILE else ""
    if shown:
        yield 0, _laid_out(shown.shape, shown.between, shown.head, name)
        return
    is_read = slot.place >= slots.COMMAND_LINE
    if is_read or "open" in words:
        shape = "text" if is_read and not slot.name else "file"
        for (a, between), (b, head) in product(
            enumerate(BETWEENS), enumerate(HEADS)
        ):
            if not (a or b) or words & SPLITTING:
                yield (a + b) / 2, _laid_out(shape, between, head, name)
    if is_read or ("open" in words and "file" in slot.name.lower()):
        return
    yield from _in_memory(slot.name, source, words)


def _in_memory(name: str, source: Source, words: set[Any]) -> Iterator[Costed]:
    if roles.is_a_set_of_walls(name):
        yield 0, WALL_SET
    if "numpy" in "".join(source.lines) and find_spec("numpy"):
        yield -0.25, SHAPES["array"]
    yield 0, SHAPES["lists"]
    yield 1, SHAPES["strings"]
    if words & {"split", "splitlines"}:
        yield 0.5, SHAPES["text"]
    for each in _classes_taking(source, 1):
        reads = "open(" in ast.unparse(source.classes[each])
        yield 1, f"student.{each}({SHAPES['file' if reads else 'lists']})"


def _laid_out(shape: str, between: str, head: str, name: str) -> str:
    options = {"between": between, "head": head, "name": name}
    given = "".join(
        f", {key}={literal(it)}" for key, it in options.items() if it
    )
    return SHAPES[shape].replace("{}", "{}" + given)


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
        return len(parameters_of(init, slots.NEW) or fields)

    return [name for name in source.classes if needed(name) == count]
