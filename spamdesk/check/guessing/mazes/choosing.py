"""Chooses the richest answer that a solver gives."""

import ast
import re
from collections import Counter

from spamdesk.check import rules
from spamdesk.check.guessing.demo import SCRIPT
from spamdesk.check.guessing.mazes import corridors
from spamdesk.check.guessing.mazes.fitting import Fit, Scored, names_an_answer
from spamdesk.check.guessing.mazes.readings import (
    FOUND,
    OF_A_LENGTH,
    PRINTED,
    AnswerReading,
    shows_cells,
)
from spamdesk.check.mazes import answers, values
from spamdesk.check.mazes.case import Case
from spamdesk.check.rules import Requirements
from spamdesk.check.source import Source, names_in, returned_by

FEWEST_REPEATS = 4
_WORD = re.compile(r"\w+|[^\w\s\0-\x7f]")  # Or a symbol such as an arrow.
_NAMES_ALL = re.compile(r"(?<![a-z])all|All|[pP]aths|[rR]outes|[wW]ays|count")


def unread(name: str) -> AnswerReading:
    """Give the usual reading, for a solver whose answer was not made out."""
    place = PRINTED if name == SCRIPT else FOUND
    return AnswerReading(place, "maze.route(VALUE)", answers.ROUTE)


class Chooser:
    """`ran` names the functions that run when the solver is called."""

    def __init__(
        self, source: Source, fit: Fit, task: Requirements, ran: list[str]
    ) -> None:
        self._source, self._fit, self._task = source, fit, task
        self._name, self._ran = fit.probe.call.name, ran

    def choose(self) -> Scored | None:
        """A yes never stands in for a richer answer that could not be read."""
        fit = self._fit
        rich = [each for each in fit.rich() if self._is_as_many(each.reading)]
        for each in filter(fit.is_meant, rich):
            return None if self._holds_back(each.reading) else each
        gate = fit.gate
        if gate is None or any(
            it.knows_no
            and (
                it.reading.answer == answers.MOVES
                or it.reading.place == PRINTED
            )
            for it in rich
        ):
            return None
        if gate.is_returned or fit.sample.places.get(FOUND) is None:
            is_owed = not gate.is_returned and self._returns_a_value()
            if not (is_owed or gate.is_returned) and self._builds_a_route():
                return None
            if not self._holds_back(gate):
                reading = unread(self._name) if is_owed else gate
                return Scored(reading, 0, (), True)
        return None

    def _holds_back(self, reading: AnswerReading) -> bool:
        """Say whether it also gives something richer that is not read."""
        if reading.answer in (answers.ROUTE, answers.ROUTES, answers.MARKS):
            return False
        case, run, places = self._fit.sample
        blocked = self._fit.probe.see(corridors.blocked(case))
        others = {
            key: it for key, it in places.items() if key != reading.place
        }
        returned = (
            it
            for key, it in others.items()
            if key.startswith("parts.item(found, ")
        )
        if any(each is None or isinstance(each, list) for each in returned):
            return True
        return reading.answer == answers.YES and (
            _prints_more(run.printed, blocked.run.printed, case)
            or any(
                _symbols(it, case) - _symbols(blocked.places.get(key), case)
                for key, it in others.items()
                if key.lower().endswith(("grid", "maze", "board"))
            )
            or any(
                isinstance(it, list)
                and names_an_answer(key)
                and (
                    key in self._fit.probe.call.variables()
                    or it != blocked.places.get(key)
                )
                for key, it in others.items()
            )
        )

    def _is_as_many(self, reading: AnswerReading) -> bool:
        """Printed on a corridor, one route and all of them look alike."""
        fit, is_named = self._fit, bool(_NAMES_ALL.search(self._name))
        if reading.answer == answers.COUNT:
            return is_named or fit.on_the_ring(reading) > 1
        lists = [
            each.reading
            for each in fit.scored
            if each.reading.answer == answers.ROUTES
            and each.reading.place == reading.place
        ]
        is_text = isinstance(fit.sample.places.get(reading.place), str)
        if not (lists and is_text) or reading.answer == answers.MOVES:
            return True
        is_asked = self._task.promise == rules.ALL or (
            is_named and not self._task.promise
        )
        gives_two = fit.on_combs(lists[0]) and fit.on_the_ring(lists[0]) > 1
        return (is_asked or gives_two) == (reading.answer == answers.ROUTES)

    def _returns_a_value(self) -> bool:
        """Say whether a `return` is meant to give more than yes or no."""
        passed_on = "print", self._name.rpartition(".")[2]
        return any(
            isinstance(each, ast.Name | ast.Subscript | ast.Attribute)
            or (
                isinstance(each, ast.Call)
                and not ast.unparse(each.func).endswith(passed_on)
            )
            for each in returned_by(self._source.functions.get(self._name))
        )

    def _builds_a_route(self) -> bool:
        """Say whether a function that prints also returns a `path`."""
        functions = self._source.functions
        ran = (functions[each] for each in self._ran if each in functions)
        ran = (each for each in ran if "print" in names_in(each))
        return any(
            any(map(names_an_answer, names_in(value) - functions.keys()))
            for each in ran
            for value in returned_by(each)
        )


def _symbols(value: object, case: Case) -> set[str]:
    """Give the letters in a grid. Numbers there may be mere distances."""
    grids = values.grids_in(value, case.rows, case.cols)
    return {
        it for grid in grids for row in grid for it in row if type(it) is str
    }


def _prints_more(on_arrival: str, if_blocked: str, case: Case) -> bool:
    """Say whether it prints more than a yes, only when there is a route.

    A route in unknown words is told by this: it repeats them, step by step.
    """
    before = set(_WORD.findall(if_blocked))
    new = Counter(it for it in _WORD.findall(on_arrival) if it not in before)
    return max(new.values(), default=0) >= FEWEST_REPEATS or any(
        shows(on_arrival, case) and not shows(if_blocked, case)
        for shows in (_shows_a_route, _shows_a_length)
    )


def _shows_a_route(printed: str, case: Case) -> bool:
    grids = values.grids_in(printed, case.rows, case.cols)
    return bool(grids) or shows_cells(printed, case)


def _shows_a_length(printed: str, _case: Case) -> bool:
    return any(
        OF_A_LENGTH.search(line) and re.search(r"\d", line)
        for line in printed.splitlines()
    )
