"""Grades a class in the window, and says what the gradebook shows."""

from collections.abc import Callable
from typing import Any, NamedTuple

from spamdesk.check.grading import saving
from spamdesk.check.grading.gradebook import Gradebook, GradeRow, Mistake
from spamdesk.check.grading.grader import Grader
from spamdesk.check.result import Result
from spamdesk.check.run.catalogue import open_assignment
from spamdesk.controllers.tab import Notice, TabController
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.wording import listing, plural

BARS, MOST_MISTAKES = 10, 6
A_ZIP, A_FOLDER = "Open a zip…", "Open a folder…"
SAVE, DISCARD = "Save them…", "Do not save"


class BookScreen(NamedTuple):
    """`rows` holds the cells of each student on show, by their number."""

    columns: tuple[str, ...]
    rows: dict[int, tuple[str, ...]]
    figures: dict[str, str]
    bars: tuple[int, ...]
    full_marks: str
    mistakes: tuple[Mistake, ...]
    chosen: Mistake | None


class Grading:
    """The gradebook of the Check tab."""

    def __init__(self, tab: TabController[Any]) -> None:
        self._tab, self._task = tab, tab.new_task(self._fail)
        self.book: Gradebook | None = None
        self.is_shown = self.is_unsaved = False
        self.download = self.assignment = ""
        self.mistake: Mistake | None = None  # Only its rows are on show.

    def ask_for_download(self) -> str | None:
        dialogs, title = self._tab.context.dialogs, "Grade a class"
        text = (
            "Give the download from Moodle or Canvas, or a folder of students."
        )
        answer = dialogs.ask(title, text, [A_ZIP, A_FOLDER, "Cancel"])
        if answer == A_ZIP:
            return dialogs.ask_to_open(title, {"Zip files": "*.zip"})
        return dialogs.ask_for_folder(title) if answer == A_FOLDER else None

    def begin(self, assignment: str, download: str) -> None:
        try:
            self._grader = Grader(open_assignment(assignment), download)
        except SpamdeskError as error:
            self._fail(error)
            return
        self.download, self.assignment = download, assignment
        self._task.follow("Grading", self._grader, self._receive)

    def show(self, is_shown: bool = True) -> None:
        self.is_shown, self._tab.remark = is_shown, ""
        self._tab.refresh()

    def choose_mistake(self, mistake: Mistake) -> None:
        self.mistake = None if mistake == self.mistake else mistake
        self._tab.refresh()

    def save(self) -> None:
        title = "Choose a folder for the grades and the feedback"
        if self.book and (
            folder := self._tab.context.dialogs.ask_for_folder(title)
        ):
            try:
                saving.prepare(folder)
                saving.save(self.book, folder)
            except SpamdeskError as error:
                self._tab.complain("The grades were not saved", error)
                return
            self.is_unsaved = self._task.is_running
            self._tab.say(
                f"Saved {saving.GRADES} and the feedback in {folder}"
            )

    def settle(self, then: Callable[[], object]) -> None:
        if self.is_unsaved:
            answer = self._tab.context.dialogs.ask(
                "Save the grades?",
                "The grades and the feedback of this class are not saved.",
                [SAVE, DISCARD, "Cancel"],
            )
            if answer == SAVE:
                self.save()
            if answer != DISCARD and self.is_unsaved:
                return
        then()

    @property
    def description(self) -> str:
        if not self.book:
            return ""
        words = [plural(len(self.book.rows), "student")]
        if self.book.left_out:
            words.append(f"left out: {listing(self.book.left_out[:3])}")
        words.append("double-click a score to step through that failure")
        return "  ·  ".join(words)

    def notice(self, book: Gradebook) -> Notice:
        done = f"{book.graded:,} of {plural(len(book.rows), 'student')} graded"
        only = "Only those with the chosen mistake are listed. "
        text = only if self.mistake else book.title
        save = "grades", "Save grades and feedback…"
        return Notice("", done, text, next_step=save)

    def screen(self, book: Gradebook) -> BookScreen:
        shown = self.mistake.rows if self.mistake else range(len(book.rows))
        places = [
            min(int(BARS * total / (book.full_marks or 1)), BARS - 1)
            for total in book.totals
        ]
        return BookScreen(
            ("Student", *(part.name for part in book.parts), "Total"),
            {number: _cells(book.rows[number]) for number in shown},
            {
                "Students": f"{len(book.rows):,}",
                "Median": book.median,
                "Need a look": f"{book.in_doubt:,}",
            },
            tuple(map(places.count, range(BARS))),
            f"{book.full_marks:g}",
            tuple(book.mistakes()[:MOST_MISTAKES]),
            self.mistake,
        )

    def _receive(self, message: Gradebook | tuple[int, GradeRow]) -> None:
        self.mistake = None
        if isinstance(message, Gradebook):
            self.book, self.is_shown, self._tab.remark = message, True, ""
        elif self.book:
            self.book.rows[message[0]], self.is_unsaved = message[1], True
            if error := self._grader.assignment_error:
                self._tab.say(error)

    def _fail(self, error: SpamdeskError) -> None:
        self._tab.complain("The class was not graded", error)


def _cells(row: GradeRow) -> tuple[str, ...]:
    scores = (_score(each) if row.is_graded else "…" for each in row.results)
    total = "" if row.total is None else f"{row.total:g}"
    return row.student.name, *scores, total


def _score(result: Result) -> str:
    if result.points is None:
        return "? look"
    if result.is_missing:
        return "no file"
    return f"{'×' if result.failure else '✓'} {result.points:g}"
