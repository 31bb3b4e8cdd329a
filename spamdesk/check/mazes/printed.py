"""Judges a printed answer: a program's output, or a student's own file."""

import re
from collections.abc import Callable
from functools import cache, partial

from spamdesk.check.mazes import generating
from spamdesk.check.mazes.advice import ADVICE
from spamdesk.check.mazes.case import WALL_SYMBOL, Case
from spamdesk.check.mazes.checking import Counterexample
from spamdesk.check.mazes.judging import Answer, Cells, Fault, Kind, judge
from spamdesk.check.mazes.limits import ALL, SHAPES, Limits
from spamdesk.check.mazes.trial import GAVE_UP, MOST_LOOPS_FOR_ALL, SMALL
from spamdesk.check.result import Failure, Result, Tally, Verdict
from spamdesk.check.running import Run
from spamdesk.check.shrinking import shrink
from spamdesk.models.basics.wording import sentence

MARKS = "o!"
MAZES_FOR_A_PROGRAM = 60
MOST_HANGS = 3
CONVENTION = "it reads a maze file, and prints it with o or ! on the route"
UNREADABLE = (
    "The answer has neither this maze with o or ! on a route, nor the words "
    '"not solvable".'
)

_NOT_SOLVABLE = re.compile(r"not\s+solvable", re.IGNORECASE)
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


def read_printed(text: str, case: Case) -> Answer | None:
    """Other lines do not matter, nor does the maze printed bare."""
    if _NOT_SOLVABLE.search(text):
        return Answer()
    lines = _COLOUR.sub("", text).splitlines()
    lines += [""] * case.rows  # Blank rows at the end may have been cut.
    drawings, first = [], 0
    while first + case.rows <= len(lines):
        marks = _marks(lines[first : first + case.rows], case)
        drawings += [] if marks is None else [marks]
        first += 1 if marks is None else case.rows
    marked = [marks for marks in drawings if marks]
    if (
        drawings
        and len(case.shortest) in (1, 2)
        and len(marked) < len(drawings)
    ):
        marked.insert(0, [])  # Nothing lies between the ends.
    return Answer(True, marked, are_marks=True) if marked else None


def judge_printed(text: str, case: Case, promise: str) -> Fault | None:
    answer = read_printed(text, case)
    if answer is None:
        return Fault(Kind.RAISED, UNREADABLE)
    return judge(
        case,
        answer
        if promise == ALL
        else answer._replace(routes=answer.routes[-1:]),
        promise,
    )


def judge_answer(result: Result, text: str, case: Case) -> Result:
    if read_printed(text, case) is None:
        return result.in_doubt(UNREADABLE)
    fault = judge_printed(text, case, result.promise)
    tally = Tally("This maze", int(fault is None), 1)
    result = result._replace(verdict=Verdict.PASSED, tallies=(tally,))
    return result.failing(failure_on(case, fault)) if fault else result


def failure_on(case: Case, fault: Fault, detail: str = "") -> Failure:
    return Failure(
        fault.words,
        detail,
        case.drawn(),
        line=fault.line,
        evidence=Counterexample((case,), fault),
    )


class ProgramTrial:
    """Each maze starts the program anew, so any failure is a fresh one."""

    def __init__(self, launch: Callable[[str], Run], promise: str) -> None:
        self._launch, self._promise, self._hangs = launch, promise, 0
        self._fault_on = cache(self._try)

    def check(self, result: Result, limits: Limits) -> Result:
        limits = limits._replace(
            most_loops=MOST_LOOPS_FOR_ALL if self._promise == ALL else None
        )
        result = result._replace(
            promise=self._promise,
            convention="; ".join([CONVENTION, *limits.words()]),
        )
        easy = generating.probes(
            limits._replace(walled=min(limits.size or [4]) > 3)
        )[0]
        run = self._launch(_as_file(easy))
        if not run.stop and read_printed(run.printed, easy) is None:
            said = (
                [sentence(f"it ended with {run.error}")] if run.error else []
            )
            return result.in_doubt(f"On the easiest maze: {UNREADABLE}", *said)
        tallies, case = self._sweep(limits)
        result = result._replace(tallies=tallies, verdict=Verdict.PASSED)
        if case is None:
            return result._replace(notes=(GAVE_UP,) if self._hangs else ())
        case = shrink(
            case,
            partial(generating.smaller_cases, limits=limits),
            self._still_fails,
        )
        if (fault := self._try(case)) is None:
            return result.in_doubt(
                "It went wrong once, but not when that was tried again."
            )
        return result.failing(
            failure_on(case, fault, self._advice(limits, case))
        )

    def _sweep(self, limits: Limits) -> tuple[tuple[Tally, ...], Case | None]:
        tallies: dict[str, Tally] = {}
        for case, title in generating.telling_cases(
            limits, MAZES_FOR_A_PROGRAM
        ).items():
            fault = self._fault_on(case)
            if (
                fault
                and fault.kind is Kind.ENDLESS
                and len(case.floor) > SMALL
            ):
                break  # It may only be slow, and the rest are larger.
            _, passed, tried = tallies.get(title, (title, 0, 0))
            tallies[title] = Tally(title, passed + (fault is None), tried + 1)
            if fault:
                return tuple(tallies.values()), case
        return tuple(tallies.values()), None

    def _still_fails(self, case: Case) -> Fault | None:
        """Each hang takes seconds, so only a few are waited for."""
        return self._fault_on(case) if self._hangs <= MOST_HANGS else None

    def _advice(self, limits: Limits, case: Case) -> str:
        for flag in SHAPES:
            narrowed = limits.assuming(flag)
            if (
                not narrowed.admits(case)
                and not self._hangs
                and self._sweep(narrowed)[1] is None
            ):
                return ADVICE.format(flag)
        return ""

    def _try(self, case: Case) -> Fault | None:
        run = self._launch(_as_file(case))
        if run.stop:
            self._hangs += 1
            return Fault(Kind.ENDLESS, sentence(run.trouble))
        if run.error and read_printed(run.printed, case) is None:
            return Fault(
                Kind.RAISED,
                sentence(f"it ended with {run.error}"),
                line=run.line,
            )
        return judge_printed(run.printed, case, self._promise)


def _as_file(case: Case) -> str:
    return "\n".join([f"{case.rows} {case.cols}", *case.drawn(" "), ""])


def _marks(lines: list[str], case: Case) -> Cells | None:
    """The marked cells, or None if these lines are not the maze."""
    marks = []
    for row, (line, walls) in enumerate(zip(lines, case.walls, strict=True)):
        if len(line.rstrip()) > case.cols:
            return None
        for col, (symbol, wall) in enumerate(
            zip(line.ljust(case.cols), walls, strict=False)
        ):
            is_end = (row, col) == case.start or (row, col) in case.ends[:1]
            if symbol in MARKS:
                marks.append((row, col))
            elif symbol not in (
                "*#"
                if wall == WALL_SYMBOL
                else "SD"
                if is_end and len(case.ends) == 1
                else " .SD"
            ):
                return None
    return marks
