"""Checks each student of a class, on a copy that is apart from the others."""

from collections.abc import Iterator
from concurrent.futures import Executor, as_completed
from functools import partial
from pathlib import Path

from spamdesk.check.grading import feedback
from spamdesk.check.grading.gradebook import Gradebook, GradeRow
from spamdesk.check.grading.roster import Student, gather, read_roster
from spamdesk.check.part import Assignment
from spamdesk.check.result import Result, Verdict
from spamdesk.check.run import jobs
from spamdesk.check.run.checks import Checked, Checks
from spamdesk.check.run.submissions import Target
from spamdesk.check.run.unpacking import (
    ZIP,
    Allowance,
    lasting_folder,
    scratch_folder,
)
from spamdesk.files import disk
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.wording import sentence

UNOPENED = "It may be inside {}, which Spamdesk cannot open."
NOT_ASKED = "It is not in this edition of the assignment."


class Grader(Checks):
    """Its messages are a blank `Gradebook`, then each (number, row)."""

    def __init__(
        self, assignment: Assignment, download: str, output: str = ""
    ) -> None:
        self._assignment, self._download = assignment, download
        self._output = Path(output).resolve() if output else None
        self.assignment_error: SpamdeskError | None = None
        super().__init__(())

    def outcomes(self, pool: Executor) -> Iterator[object]:
        with disk.naming(Path(self._assignment.path).name):
            [parts] = self.results_of(partial(jobs.blanks, self._assignment))
        with disk.naming(self._download):
            files = [part.file for part in parts]
            roster = read_roster(self._opened(), files, self._output)
        book = Gradebook(self._assignment.title, parts, *roster)
        yield book
        numbers = {
            pool.submit(self._row, each, parts): number
            for number, each in enumerate(roster.students)
        }
        for done in as_completed(numbers):
            yield numbers.pop(done), done.result()

    def _opened(self) -> Path:
        given = Path(self._download).resolve(strict=True)
        if given.is_dir():
            return given
        if disk.extension(given.name) != ZIP:
            raise SpamdeskError("this is neither a folder nor a zip")
        folder = lasting_folder() / given.stem
        folder.mkdir()
        Allowance().unpack_once(given, folder)
        return folder

    def _row(self, student: Student, parts: list[Result]) -> GradeRow:
        checked, results = None, parts
        with scratch_folder() as folder:
            try:
                self.go_on()
                unopened = gather(student, Path(folder))
            except (SpamdeskError, OSError) as error:
                cause = sentence(getattr(error, "strerror", None) or error)
                results = [each.in_doubt(cause) for each in parts]
            else:
                results, checked = self._marked(folder, parts, unopened)
        row = GradeRow(student, tuple(results))
        return row._replace(
            page=feedback.page(self._assignment.title, row, checked)
        )

    def _marked(
        self, folder: str, parts: list[Result], unopened: list[str]
    ) -> tuple[list[Result], Checked | None]:
        target = Target(".", unpacked=folder)
        try:
            job = jobs.Job(target, assignment=self._assignment)
            checked = self.mend(self.check(job))
        except SpamdeskError as error:
            self.assignment_error = self.assignment_error or error
            return [each.in_doubt(sentence(error)) for each in parts], None
        found = {
            each.name: each.in_doubt(UNOPENED.format(unopened[0]))
            if unopened and each.is_missing
            else each
            for each in checked.results
        }
        return [
            found.get(each.name, _not_asked(each))._replace(part="")
            for each in parts
        ], checked


def _not_asked(part: Result) -> Result:
    return part._replace(verdict=Verdict.PASSED, notes=(NOT_ASKED,))
