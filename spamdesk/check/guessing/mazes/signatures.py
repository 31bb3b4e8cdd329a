"""The ways to hand a solver its maze, its ends and its size."""

import re
from collections.abc import Iterator
from inspect import isfunction
from typing import Any, NamedTuple

from spamdesk.check.guessing.demo import (
    SCRIPT,
    Sample,
    Values,
    sample_in,
)
from spamdesk.check.guessing.mazes import roles
from spamdesk.check.guessing.mazes.slots import (
    ARGUMENT,
    COMMAND_LINE,
    KEYWORD,
    LITERAL,
    NAMED_FILE,
    NEW,
    TYPED,
    Handover,
    Signature,
)
from spamdesk.check.guessing.mazes.state import with_state
from spamdesk.check.guessing.proposal import literal
from spamdesk.check.mazes.values import cell_of
from spamdesk.check.source import Function, Source

BEAM, MOST_SIGNATURES, AS_IN_THE_DEMO = 40, 10, 4
# No guess may score this much below the best: it would go against a name.
MARGIN = 3.5
SINGLE = "grid", "start", "goal", "size", "shape", "rows", "cols"
PAIRS = ("start_row", "start_col"), ("goal_row", "goal_col")
# What a guess gains by whether it hands over a start, and a goal.
FOR_ITS_ENDS = {
    (True, True): 2,
    (True, False): 1,
    (False, False): 0,
    (False, True): -1,
}


class Parameter(NamedTuple):
    place: int
    name: str


def parameters_of(function: Function | None, place: int) -> list[Parameter]:
    """One with a default value is given by keyword, or not at all."""
    if function is None:
        return []
    every = [
        each.arg for each in function.args.posonlyargs + function.args.args
    ]
    needed = len(every) - len(function.args.defaults)
    return [
        Parameter(place if at < needed else KEYWORD, name)
        for at, name in enumerate(every)
        if not (at == 0 and name in ("self", "cls"))
        and (at < needed or place != NEW)
    ]


def signatures(source: Source, name: str, known: Values) -> list[Signature]:
    """Give the likeliest, by the names and by the values that are `known`."""
    owner = name.rpartition(".")[0]
    wanted = parameters_of(source.functions.get(f"{owner}.__init__"), NEW)
    if not name.endswith(".__init__"):
        wanted += parameters_of(source.functions.get(name), ARGUMENT)
    found = [
        whole
        for begun in _of_parameters(wanted, known)
        for stated in with_state(begun, source, name, known)
        for whole in _with_a_maze(stated, source, name)
    ]
    ranked = sorted(
        dict.fromkeys(map(_completed, found)), key=lambda it: -it.score
    )
    return [
        it
        for it in ranked[:MOST_SIGNATURES]
        if it.score >= ranked[0].score - MARGIN
    ]


def _of_parameters(wanted: list[Parameter], known: Values) -> list[Signature]:
    """Give roles from left to right, keeping the best so far."""
    samples = (sample_in(each) for each in known.values())
    sample = next(filter(None, samples), None)
    beams: list[list[Signature]] = [[Signature()], *([] for _ in wanted)]
    for at, parameter in enumerate(wanted):
        best = sorted(beams[at], key=lambda each: -each.score)[:BEAM]
        for chosen in _choices(wanted[at : at + 2], known):
            slots = [
                Handover(*it, role)
                for it, role in zip(wanted[at:], chosen, strict=False)
            ]
            score = sum(_suitability(it, known, sample) for it in slots)
            if parameter.place != KEYWORD or score >= 2 * len(slots):
                beams[at + len(slots)] += [
                    each.plus(score - _misorder(each, slots[0]), *slots)
                    for each in best
                    if not _is_given_twice(each, slots[0])
                ]
        beams[at + 1] += best if parameter.place == KEYWORD else []
    return sorted(beams[-1], key=lambda each: -each.score)[:BEAM]


def _choices(
    next_two: list[Parameter], known: Values
) -> Iterator[tuple[str, ...]]:
    if sample_in(known.get(next_two[0].name)):  # The demo hands it a grid.
        yield from (("grid",), ("zeros",))
        return
    yield from ((role,) for role in SINGLE)
    yield from PAIRS if len(next_two) > 1 else ()
    if next_two[0].place != KEYWORD:
        yield from ((role,) for role in roles.WORKSPACES)
        value = known.get(next_two[0].name, ())
        if isfunction(value) and value.__qualname__.isidentifier():
            yield (f"{LITERAL}student.{value.__name__}",)
        elif value is None or isinstance(value, str | int | float):
            yield (LITERAL + literal(value),)


def _is_given_twice(signature: Signature, slot: Handover) -> bool:
    """A constructor and a method may each be handed the same thing."""
    thing = slot.role.partition("_")[0]
    return thing in SINGLE and any(
        each.role.startswith(thing)
        and (each.place == NEW) == (slot.place == NEW)
        for each in signature.slots
    )


def _misorder(signature: Signature, slot: Handover) -> float:
    """A start comes before a goal, and rows before columns."""
    later = {"start": "goal", "rows": "cols"}.get(slot.role.partition("_")[0])
    return 0.5 if later and signature.gives(later) else 0


def _suitability(
    slot: Handover, known: Values, sample: Sample | None
) -> float:
    if slot.role.startswith(LITERAL):
        return 1
    by_name = roles.affinity(slot.name, slot.role)
    if slot.name not in known or slot.place == KEYWORD:
        return by_name
    is_alike = _is_like(known[slot.name], slot.role, sample)
    return by_name + (1 if is_alike else -AS_IN_THE_DEMO)


def _is_like(value: Any, role: str, sample: Sample | None) -> bool:
    """Say whether the demo's value could have this role."""
    size = (len(sample.rows), len(sample.rows[0])) if sample else None
    if role in ("start", "goal", "shape"):
        return bool(cell_of(value)) and (role != "shape" or value == size)
    if role in ("size", "rows", "cols"):
        return type(value) is int and (
            not size or value == size[role == "cols"]
        )
    if role in ("grid", "zeros"):
        own = sample_in(value)
        is_blank = bool(
            own and len({it for row in own.rows for it in row}) == 1
        )
        is_plain = isinstance(value, int | float | tuple) or not value
        return is_blank if role == "zeros" else bool(own) or not is_plain
    if role in roles.WORKSPACES:
        blank = roles.BLANKS.get(role)
        return blank is None or (type(value), bool(value)) == (
            type(blank),
            bool(blank),
        )
    return type(value) is int


def _with_a_maze(
    signature: Signature, source: Source, name: str
) -> Iterator[Signature]:
    """If nothing takes the maze, the code may read it by itself."""
    if signature.gives("grid"):
        yield signature
    if name != SCRIPT and signature.gives("grid"):
        return
    own = "" if name == SCRIPT else name
    alone = Signature() if name == SCRIPT else signature
    words = source.words(own)
    if words & {"argv", "argparse"} and not own:
        yield alone.plus(1, Handover(COMMAND_LINE, "file", "grid"))
    if words & {"input", "stdin"}:
        yield alone.plus(
            0, Handover(TYPED, "file" if "open" in words else "", "grid")
        )
    for constant in source.constants(own) if "open" in words else ():
        if isinstance(constant, str) and re.fullmatch(
            r"[\w -]+\.\w{2,4}", constant
        ):
            yield alone.plus(0, Handover(NAMED_FILE, constant, "grid"))


def _completed(signature: Signature) -> Signature:
    """Both ends are likelier than one, and a goal alone is unlikely."""
    bonus = FOR_ITS_ENDS[signature.gives("start"), signature.gives("goal")]
    if signature.gives("rows") != signature.gives("cols"):
        bonus -= 2
    return signature.plus(bonus)
