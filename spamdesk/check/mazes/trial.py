"""Tries a solver, called in one way, on maze after maze."""

import re
from collections import Counter
from itertools import chain
from typing import Any, NamedTuple

from spamdesk.check.mazes import generating
from spamdesk.check.mazes.calling import GRID, Convention, Seen, call
from spamdesk.check.mazes.case import Case
from spamdesk.check.mazes.forms import Shape
from spamdesk.check.mazes.judging import Answer, Fault, Kind, judge
from spamdesk.check.mazes.limits import ALL, ANY, SHORTEST, Limits
from spamdesk.check.mazes.reading import Reader
from spamdesk.check.result import Tally
from spamdesk.check.running import Code, Run, Stop, brief, lacks_a_library
from spamdesk.models.basics.wording import sentence

# Right code can take exponential time, but not on a maze as small as this.
SMALL = 16
LINES_A_CELL_SQUARED, FEWEST_LINES_A_SECOND = 5_000, 150_000
SECONDS, SLOW_SECONDS = 0.2, 0.02
MOST_LOOPS_FOR_ALL, FEWEST_SLOW_LOOPS = 5, 4
NARROWEST_PRINTED = 3
STEEP_GROWTH, MORE_TIMINGS = 4, 2
NO_ROUTE_WORDS = r"\bno\b|not (found|solv|reach)|unreach|unsolv|impossible"

GAVE_UP = (
    "It was too slow on some larger mazes, so those like them were left out."
)
OVERFLOWS = "Its recursion goes too deep for Python on a maze of {} × {}."
REFUSES = "It refuses some mazes itself, so those were left out: {}"
NOT_SHORTEST = (
    "Its route is not always a shortest one, which it does not promise."
)
RETRACES = "Its route sometimes comes to the same cell twice."
CHANGES_GRID = "It changes the grid that it is given."
GROWS = "Its time grows much faster than the maze does."


class How(NamedTuple):
    """All that it takes to call a solver and to judge it."""

    convention: Convention
    readers: tuple[Reader, ...]
    promise: str

    @property
    def limits(self) -> Limits:
        is_printed = any(each.is_printed_grid for each in self.readers)
        return self.convention.limits._replace(
            most_loops=MOST_LOOPS_FOR_ALL if self.promise == ALL else None,
            narrowest=NARROWEST_PRINTED if is_printed else 1,
        )

    def narrowed(self, **changes: Any) -> "How":
        limits = self.convention.limits._replace(**changes)
        return self._replace(
            convention=self.convention._replace(limits=limits)
        )


class Trial:
    """A reader that goes wrong is dropped. With none left, it has failed."""

    def __init__(self, code: Code, how: How) -> None:
        self._code, self.how = code, how
        self.notes: dict[str, None] = {}
        self.doubt, self.has_hung = "", False
        self.history: list[Case] = []
        self._passed: Counter[str] = Counter()
        self._tried: Counter[str] = Counter()
        self._too_hard: list[Case] = []
        self._large_seconds: list[float] = []

    @property
    def tallies(self) -> tuple[Tally, ...]:
        return tuple(
            Tally(title, self._passed[title], tried)
            for title, tried in self._tried.items()
        )

    def sweep(self, stops_at_fault: bool = True) -> Fault | None:
        """One copy of the code answers them all, as it would in real use."""
        names = self._code.load()
        for case, title in generating.cases(self.how.limits).items():
            if any(_is_like(case, hard) for hard in self._too_hard):
                continue
            seen = self.see(case, names)
            if self._is_left_out(case, seen.run):
                names = self._code.load()  # It was stopped half way.
                continue
            self.history.append(case)
            fault = self.judge(case, seen)
            self._tried[title] += 1
            self._passed[title] += fault is None
            if fault and (stops_at_fault or fault.kind is Kind.ENDLESS):
                return fault
            if not fault:
                self._take_notes(case, title, seen)
        return None

    def replay(self, cases: tuple[Case, ...]) -> Fault | None:
        """Judge the last of these, on a new copy of the code."""
        names = self._code.load()
        for earlier in cases[:-1]:
            call(
                self._code,
                self.how.convention,
                earlier,
                names,
                seconds=SECONDS,
            )
        seen = self.see(
            cases[-1], names, counts_lines=len(cases[-1].floor) <= SMALL
        )
        return (
            None
            if self._is_left_out(cases[-1], seen.run)
            else self.judge(cases[-1], seen)
        )

    def see(
        self,
        case: Case,
        names: dict[str, Any] | None,
        counts_lines: bool = False,
    ) -> Seen:
        convention = self.how.convention
        if not counts_lines:
            seen = call(self._code, convention, case, names, seconds=SECONDS)
            if not seen.run.stop or len(case.floor) > SMALL:
                return seen
            names = None
        lines = (
            LINES_A_CELL_SQUARED
            * max(len(case.floor), case.rows + case.cols) ** 2
        )
        return call(
            self._code,
            convention,
            case,
            names,
            seconds=SECONDS + lines / FEWEST_LINES_A_SECOND,
            lines=lines,
        )

    def judge(self, case: Case, seen: Seen) -> Fault | None:
        run = seen.run
        if lacks_a_library(self._code, run):
            self.doubt = sentence(run.trouble)
        if run.stop:
            self.has_hung = True
            return Fault(Kind.ENDLESS, sentence(run.trouble))
        if run.error and not run.is_deliberate:
            return Fault(Kind.RAISED, sentence(run.trouble), line=run.line)
        faults = {
            each: judge(case, self._answer(each, seen, case), self.how.promise)
            for each in self.how.readers
        }
        if standing := tuple(each for each in faults if faults[each] is None):
            self.how = self.how._replace(readers=standing)
            return None
        fault = next(iter(faults.values()), None)
        if fault and run.error:
            return fault._replace(
                words=f"{fault.words} {sentence(run.trouble)}", line=run.line
            )
        return fault

    def _answer(self, reader: Reader, seen: Seen, case: Case) -> Answer:
        return (
            Answer()
            if seen.run.error
            else reader.read(seen, case, self.how.convention)
        )

    def _is_left_out(self, case: Case, run: Run) -> bool:
        if _is_slow(case, run):
            if is_hard := self._is_slow_again(case):
                self._too_hard.append(case)
            if is_hard or run.stop:
                self.notes[GAVE_UP] = None
            return bool(run.stop)
        if (
            isinstance(run.error, RecursionError)
            and len(case.floor) > generating.ROOMY**2
        ):
            self.notes[OVERFLOWS.format(case.rows, case.cols)] = None
            return True
        if run.is_deliberate and case.shortest and _is_a_refusal(run):
            self.notes.setdefault(
                REFUSES.format(sentence(brief(run.error, str)))
            )
            return True
        return False

    def _is_slow_again(self, case: Case) -> bool:
        """One slow call may be a pause of the machine, not of the code."""
        if len(case.floor) <= SMALL:
            return True  # Its lines were counted, with time to spare.
        return _is_slow(case, self.see(case, None).run)

    def _take_notes(self, case: Case, title: str, seen: Seen) -> None:
        form = self.how.convention.form
        if title == generating.TINY and self.how.readers:
            routes = self._answer(self.how.readers[0], seen, case).routes
            if any(len(set(route)) < len(route) for route in routes):
                self.notes[RETRACES] = None
        if (
            self.how.promise == ANY
            and NOT_SHORTEST not in self.notes
            and self.how.readers
        ) and judge(
            case, self._answer(self.how.readers[0], seen, case), SHORTEST
        ):
            self.notes[NOT_SHORTEST] = None
        if (
            form.shape is Shape.LISTS
            and CHANGES_GRID not in self.notes
            and title == generating.TINY
        ) and seen.places[GRID] != form.write(case):
            self.notes[CHANGES_GRID] = None
        if title == generating.LARGE:
            self._note_growth(case, seen.run)

    def _note_growth(self, case: Case, run: Run) -> None:
        """A pause of the machine seldom comes three times running."""
        self._large_seconds.append(run.elapsed / len(case.floor))
        steep = STEEP_GROWTH * self._large_seconds[0] * len(case.floor)
        again = (self.see(case, None).run for _ in range(MORE_TIMINGS))
        if all(
            each.elapsed > steep > 0 and each.seconds > SLOW_SECONDS / 2
            for each in chain([run], again)
        ):
            self.notes[GROWS] = None


def _is_slow(case: Case, run: Run) -> bool:
    if len(case.floor) <= SMALL:
        return run.stop is Stop.TIME
    return bool(run.stop) or (
        run.seconds > SLOW_SECONDS and case.loops > 2 * FEWEST_SLOW_LOOPS
    )


def _is_like(case: Case, hard: Case) -> bool:
    if len(case.floor) <= SMALL:
        return False
    if not hard.shortest:  # It may count on there being a route.
        return not case.shortest
    if hard.loops < FEWEST_SLOW_LOOPS:
        return len(case.floor) >= len(hard.floor)
    return case.loops >= hard.loops


def _is_a_refusal(run: Run) -> bool:
    """Such as "the maze must be square", as against "no path"."""
    words = brief(run.error, str).lower()
    is_about_input = re.search(
        r"must|should|least|square|small|size|invalid maze", words
    )
    return bool(is_about_input) and not re.search(NO_ROUTE_WORDS, words)
