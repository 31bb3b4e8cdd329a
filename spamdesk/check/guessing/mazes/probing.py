"""Calls a solver in one way on a few corridors, and sees what it gives."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from spamdesk.check import rules
from spamdesk.check.guessing.mazes.calls import PYAMAZE, SolverCall
from spamdesk.check.guessing.mazes.readings import (
    FOUND,
    PRINTED,
    AnswerReading,
)
from spamdesk.check.guessing.proposal import evaluated
from spamdesk.check.mazes import answers, values
from spamdesk.check.mazes.case import Case, Moves
from spamdesk.check.mazes.handed import HandedMaze
from spamdesk.check.running import Code, Run, attributes

PROBE_STEPS, PROBE_SECONDS, STEPS_FOR_A_TRY, MOST_ITEMS = 30_000, 0.1, 400, 4
WRONG, NEAR, RIGHT = range(3)


class Seen(NamedTuple):
    """What was in each place after a call, by the Python that reaches it."""

    case: Case
    run: Run
    places: dict[str, Any]


class Probe:
    """`cost` grows with the work that it has done."""

    def __init__(self, code: Code, call: SolverCall, overhead: int) -> None:
        self._code, self.call, self._steps = code, call, PROBE_STEPS + overhead
        self._used = code.source.globals_read(call.name)
        body = "; ".join([*call.lines(), "return locals()"])
        self._function = evaluated(f"def probe(student, maze): {body}")
        self.see, self.cost = cache(self._see), 0
        self.has_only_hung = True

    def _see(self, case: Case) -> Seen:
        places: dict[str, Any] = {}

        def work() -> None:
            student = self._code.load()
            names = self._function(student, HandedMaze(case, self._code.save))
            places.update(self._places(names, student, case))

        run = self._code.run(
            work, self._steps, PROBE_SECONDS * self._steps / PROBE_STEPS
        )
        self.cost += STEPS_FOR_A_TRY + (self._steps if run.stop else run.steps)
        self.has_only_hung &= bool(run.stop) and not run.lack
        return Seen(case, run, places | {PRINTED: run.printed})

    def _places(
        self, names: dict[str, Any], student: Any, case: Case
    ) -> Iterator[tuple[str, Any]]:
        own = [FOUND, *self.call.variables(), "grid"]
        whole = {each: names[each] for each in own if each in names}
        for owner in (FOUND, "solver", "grid"):
            held = _shared(names.get(owner)) | attributes(names.get(owner))
            whole |= {
                f'getattr({owner}, "{key}", None)'
                if owner == FOUND
                else f"{owner}.{key}": it
                for key, it in held.items()
            }
        for each in self._used:
            with suppress(AttributeError):
                whole[f"student.{each}"] = getattr(student, each)
        for place, value in whole.items():
            if self.call.grid == PYAMAZE:
                yield from self._of_pyamaze(place, value, names["grid"])
                continue
            yield place, value
            yield from _inside(place, value, case)

    def _of_pyamaze(
        self, place: str, value: Any, grid: Any
    ) -> Iterator[tuple[str, Any]]:
        if place == FOUND:
            items = dict(_inside(place, value, None)) or {place: value}
            yield from (
                (f"grid.route({key})", grid.route(it))
                for key, it in reversed(items.items())
            )


def _shared(thing: object) -> dict[str, Any]:
    """Give the lists and the like that all objects of its class share."""
    return {
        name: it
        for name, it in vars(type(thing)).items()
        if isinstance(it, list | dict | set) and not name.startswith("__")
    }


def _inside(
    place: str, value: Any, case: Case | None
) -> Iterator[tuple[str, Any]]:
    """The parts of such as (route, cost), and a table's entry for the goal."""
    if (
        isinstance(value, tuple | list)
        and len(value) <= MOST_ITEMS
        and len(set(map(type, value))) > isinstance(value, list)
    ):
        yield from (
            (f"parts.item({place}, {at})", it) for at, it in enumerate(value)
        )
    if isinstance(value, dict) and len(value) <= 2 * MOST_ITEMS:
        named = (key for key in value if isinstance(key, str))
        yield from (
            (f'parts.item({place}, "{key}")', value[key])
            for key in named
            if key.isidentifier()
        )
    if (
        case
        and not isinstance(value, str)
        and values.grids_in(value, case.rows, case.cols)
    ):
        yield (
            f"parts.item({place}, *maze.goal)",
            value[case.end[0]][case.end[1]],
        )


def read(reading: AnswerReading, seen: Seen) -> Any:
    function = evaluated(f"def probe(VALUE, maze): return {reading.how}")
    return function(seen.places.get(reading.place), HandedMaze(seen.case))


def mark(
    reading: AnswerReading,
    seen: Seen,
    moves: Moves = Moves.FOUR,
    promise: str = rules.ANY,
) -> int:
    """Say whether the answer is right, or at least a list of open cells."""
    if seen.run.is_broken:
        return WRONG
    try:
        value = read(reading, seen)
    except Exception:
        return WRONG
    case = _moving(seen.case, moves)
    exact = rules.SHORTEST if reading.answer == answers.MOVES else promise
    given, fault = answers.judge_value(case, value, reading.answer, exact)
    if fault is None:
        return RIGHT
    is_a_list = reading.answer == answers.ROUTE and "lacks" not in reading.how
    cells = set(given.routes[0]) if given.routes and is_a_list else set()
    return (
        NEAR
        if len(cells) > 1 and cells <= set(case.parents) and case.shortest
        else WRONG
    )


@cache
def _moving(case: Case, moves: Moves) -> Case:
    return replace(case, moves=moves)
