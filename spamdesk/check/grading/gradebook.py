"""A row for each student, and what the rows say of the whole class."""

import statistics
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from spamdesk.check import reports
from spamdesk.check.grading.roster import Student
from spamdesk.check.result import Result, Verdict
from spamdesk.models.basics import spreadsheet

NOT_GRADED = "Grading was stopped before this student."
TOTAL, NEEDS_A_LOOK, NOTES = "total", "needs a look", "notes"


class GradeRow(NamedTuple):
    """One student's result for each part. `page` is their feedback."""

    student: Student
    results: tuple[Result, ...]
    page: str = ""

    @property
    def doubts(self) -> list[str]:
        """The parts that a teacher must look at."""
        return [each.name for each in self.results if each.points is None]

    @property
    def total(self) -> float | None:
        """There is none while a part has no score, lest it be taken for 0."""
        if self.doubts:
            return None
        return round(sum(each.points or 0 for each in self.results), 2)

    @property
    def is_graded(self) -> bool:
        return self.results[0].summary != NOT_GRADED


class Mistake(NamedTuple):
    """Failures of one part that are alike, with the numbers of their rows."""

    part: str
    words: str
    rows: list[int]


class Gradebook:
    """Every student has a row from the start, so that nobody is dropped."""

    def __init__(
        self,
        title: str,
        parts: Sequence[Result],
        students: Sequence[Student],
        left_out: Sequence[str] = (),
    ) -> None:
        self.title, self.parts, self.left_out = title, parts, left_out
        waiting = tuple(each.in_doubt(NOT_GRADED) for each in parts)
        self.rows = [GradeRow(each, waiting) for each in students]

    @property
    def graded(self) -> int:
        return sum(row.is_graded for row in self.rows)

    @property
    def full_marks(self) -> float:
        return sum(part.max_points or 0 for part in self.parts)

    @property
    def totals(self) -> list[float]:
        return [row.total for row in self.rows if row.total is not None]

    @property
    def median(self) -> str:
        return f"{statistics.median(self.totals):.4g}" if self.totals else "–"

    @property
    def in_doubt(self) -> int:
        return sum(row.is_graded and bool(row.doubts) for row in self.rows)

    def mistakes(self) -> list[Mistake]:
        """Group the failures, the commonest first. A missing file is none."""
        groups: dict[tuple[str, str], Mistake] = {}
        for number, row in enumerate(self.rows):
            for result in row.results:
                if result.failure and not result.is_missing:
                    key = result.name, reports.group_of(result)
                    first = Mistake(result.name, result.summary, [])
                    groups.setdefault(key, first).rows.append(number)
        return sorted(groups.values(), key=lambda each: -len(each.rows))

    def to_csv(self) -> str:
        """It begins with a byte-order mark, so that Excel reads accents."""
        names = [part.name for part in self.parts]
        columns = ["student", "id", *names, TOTAL, NEEDS_A_LOOK, NOTES]
        rows = (
            dict(zip(columns, self._cells(row), strict=True))
            for row in self.rows
        )
        return "\ufeff" + spreadsheet.to_csv(columns, rows)

    def _cells(self, row: GradeRow) -> list[str]:
        scores = [*(each.points for each in row.results), row.total]
        notes = map(_note, self.parts, row.results)
        return [
            row.student.name,
            row.student.id,
            *("" if each is None else f"{each:g}" for each in scores),
            ", ".join(row.doubts),
            " ".join(
                dict.fromkeys(filter(None, [*row.student.notes, *notes]))
            ),
        ]


def _note(part: Result, result: Result) -> str:
    found, wanted = (PurePath(each.file).name for each in (result, part))
    taken = f"{found} was taken for {wanted}." if found != wanted else ""
    if result.verdict is Verdict.PASSED:
        return taken
    # With no case tried, the summary is about a file or a student.
    name = f"{result.name}: " if result.tallies else ""
    return f"{taken} {name}{result.summary}".strip()
