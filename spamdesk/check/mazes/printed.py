"""Judges a printed answer: a program's output, or a student's own file."""

import re

from spamdesk.check.mazes.case import WALL_SYMBOL, Case
from spamdesk.check.mazes.judging import Answer, Cells, judge
from spamdesk.check.mazes.values import COLOUR
from spamdesk.check.result import Failure, Result, Tally, Verdict
from spamdesk.check.rules import ALL

MARKS = "o!"
UNREADABLE = (
    "The answer has neither this maze with o or ! on a route, nor the words "
    '"not solvable".'
)

NOT_SOLVABLE = re.compile(r"not\s+solvable", re.IGNORECASE)


def read_printed(text: str, case: Case) -> Answer | None:
    """Other lines do not matter, nor does the maze printed bare."""
    if NOT_SOLVABLE.search(text):
        return Answer()
    lines = COLOUR.sub("", text).splitlines()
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


def judge_answer(result: Result, text: str, case: Case) -> Result:
    if (answer := read_printed(text, case)) is None:
        return result.in_doubt(UNREADABLE)
    if result.promise != ALL:
        answer = answer._replace(routes=answer.routes[-1:])
    fault = judge(case, answer, result.promise)
    tally = Tally("This maze", int(fault is None), 1)
    result = result._replace(verdict=Verdict.PASSED, tallies=(tally,))
    if fault:
        return result.failing(Failure(fault.words, maze=case.drawn()))
    return result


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
