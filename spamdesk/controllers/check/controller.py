"""Checks a student's file, and checks it again whenever it is saved."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from spamdesk.check.grading.roster import gather
from spamdesk.check.mazes.case import Case
from spamdesk.check.mazes.subject import MOST_SHOWN_CELLS
from spamdesk.check.part import Assignment
from spamdesk.check.result import Verdict
from spamdesk.check.rules import BUILT_IN, WITH_STARTERS, Requirements
from spamdesk.check.run import catalogue
from spamdesk.check.run.checks import Checked, Checks
from spamdesk.check.run.finding import plain_name
from spamdesk.check.run.jobs import Job, story_of
from spamdesk.check.run.submissions import Target, find_targets
from spamdesk.check.run.unpacking import lasting_folder
from spamdesk.check.tracing import Story
from spamdesk.controllers.check.findings import CheckResults
from spamdesk.controllers.check.grading import Grading
from spamdesk.controllers.check.screen import (
    NO_CODE,
    TO_START,
    CheckScreen,
    build_screen,
)
from spamdesk.controllers.context import Context
from spamdesk.controllers.maze.controller import MazeController
from spamdesk.controllers.tab import Status, TabController
from spamdesk.controllers.timeline import Timeline
from spamdesk.controllers.timer import Timer
from spamdesk.files import disk
from spamdesk.files.bundled import bundled
from spamdesk.models.basics.errors import SpamdeskError

WATCH_MILLISECONDS, MOST_LOOKED_AT = 400, 20
NO_ASSIGNMENT = "First choose the assignment, in the list on the toolbar."
CODE_TYPES = {"Python files": "*.py"}

Stamps = dict[str, tuple[int, int] | None]


def examples() -> dict[str, str]:
    return bundled("examples", "*.py")


class CheckController(TabController[CheckScreen]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.task = Requirements()
        self.assignment = ""  # A name or a file. With none, parts are guessed.
        self.findings, self.grading = CheckResults(), Grading(self)
        self.timeline = Timeline(context, self.refresh)
        self._check_task, self._story_task = self.new_task(), self.new_task()
        self._watch_timer = Timer(context.event_loop, self._watch)
        self._stamps: Stamps = {}
        self._checked_at = 0  # In nanoseconds, as a file's time is.
        if first := next(iter(examples().values()), None):
            self._open(first)

    def screen(self) -> CheckScreen:
        grading, status = self.grading, Status(self.remark, self.busy)
        if book := grading.book if grading.is_shown else None:
            words = f"{Path(grading.download).name}  ·  {grading.description}"
            progress = book.graded / len(book.rows)
            status = Status(self.remark or words, self.busy, progress)
            return CheckScreen(
                grading.notice(book), status, book=grading.screen(book)
            )
        if self.assignment in WITH_STARTERS and not self.findings.target:
            return CheckScreen(TO_START, Status(self.remark or NO_CODE))
        return build_screen(
            self.findings, self.timeline, self.is_example, status
        )

    @property
    def is_example(self) -> bool:
        return self.findings.path in examples().values()

    def open_file(self, path: str) -> None:
        if path in examples().values():
            self.assignment = ""
        elif not self.context.may_run_code():
            return
        self._open(path)

    def use_assignment(self, given: str) -> None:
        """Check by it. An example, or a class's work, has no use for it."""
        if given not in ("", *BUILT_IN) and not self.context.may_run_code():
            return
        self.assignment, path = given, self.findings.path
        if self.is_example and given:
            self._story_task.cancel()
            self._check_task.cancel()
            self.findings, path = CheckResults(), ""
        if path and not (self.grading.is_shown or self.findings.student):
            self._open(path)
        self.refresh()

    def start(self, name: str) -> None:
        title = "Choose a folder for the starter files"
        if folder := self.context.dialogs.ask_for_folder(title):
            try:
                catalogue.start(name, folder)
            except SpamdeskError as error:
                self.complain("The files were not written", error)
                return
            self.assignment = name
            self.open_file(folder)
            self.say(
                f"Read {catalogue.HANDOUT} in {folder}. Each save is checked"
            )

    def grade(self) -> None:
        if not self.assignment:
            self.context.dialogs.ask("Grade a class", NO_ASSIGNMENT, ["Close"])
        elif (download := self.grading.ask_for_download()) and (
            self.context.may_run_code()
        ):
            self.settle(partial(self.grading.begin, self.assignment, download))

    def open_student(self, number: int, column: int) -> None:
        """Check one student of the class again, to step through a failure."""
        if book := self.grading.book:
            student, folder = book.rows[number].student, lasting_folder()
            try:
                with disk.naming(student.name):
                    gather(student, folder)
            except SpamdeskError as error:
                self.complain("It would not open", error)
                return
            names = ["", *(each.name for each in book.parts), ""]
            self.assignment = self.grading.assignment
            self._show(
                CheckResults(Target(str(folder)), names[column], student.name)
            )

    def ask_for_file(self) -> None:
        if path := self.context.dialogs.ask_to_open(
            "Open my code", CODE_TYPES
        ):
            self.open_file(path)

    def change_task(self, task: Requirements) -> None:
        self.task = task
        self.check()

    def check(self) -> None:
        """Check again. The old verdict stays on show until the new one."""
        self.remark = ""
        self._story_task.cancel()
        self._stamps, self._checked_at = self._read_stamps(), time.time_ns()
        self._watch_timer.set(WATCH_MILLISECONDS)
        if target := self.findings.target:
            try:
                parts = self._parts()
            except SpamdeskError as error:
                self.complain("It would not open", error)
                return
            job = Job.of(target, Requirements() if parts else self.task, parts)
            self._check_task.follow("Checking", Checks([job]), self._receive)

    def choose(self, name: str) -> None:
        self.findings.name = name
        self._follow_choice()

    def choose_next(self) -> None:
        names = [result.name for result in self.findings.results]
        self.choose([*names, *names][names.index(self.findings.name) + 1])

    def go_to_call(self, number: int) -> None:
        moments = self.findings.story.moments if self.findings.story else []
        steps = [
            step for step, each in enumerate(moments) if each.call == number
        ]
        self.timeline.seek(steps[-1] if steps else self.timeline.step)

    def step_on_the_maze(self) -> None:
        """Follow code that passed through the maze that is on the Maze tab."""
        maze = self.context.controller(MazeController).maze
        is_small = maze.start and maze.grid.cell_count <= MOST_SHOWN_CELLS
        case = Case.of(maze) if is_small else None
        if case and case.ends:
            self._fetch_story(case)
        else:
            self.say(f"It must be a maze of at most {MOST_SHOWN_CELLS} cells")

    @property
    def has_unsaved_work(self) -> bool:
        return self.grading.is_unsaved

    def settle(self, then: Callable[[], object]) -> None:
        self.grading.settle(then)

    def leave(self) -> None:
        super().leave()
        self.timeline.pause()

    def close(self) -> None:
        self._watch_timer.clear()
        super().close()

    def _parts(self) -> Assignment | None:
        return (
            catalogue.open_assignment(self.assignment)
            if self.assignment
            else None
        )

    def _open(self, path: str) -> None:
        """One file of an assignment that has several stands for its folder."""
        try:
            parts = self._parts()
            files = set(map(plain_name, parts.files if parts else ()))
            if len(files) > 1 and plain_name(Path(path).name) in files:
                path = str(Path(path).parent)
            target, *others = find_targets(path, is_whole=bool(parts))
        except SpamdeskError as error:
            self.complain("It would not open", error)
            return
        if not others:
            self._show(CheckResults(target))
            return
        known = (
            catalogue.knowing(it.place)
            for it in [target, *others][:MOST_LOOKED_AT]
        )
        if found := next(filter(None, known), None):
            self.assignment = found[0]
            self._open(path)
        else:
            self._show(CheckResults())
            self.say("That holds several files. Open one, or an assignment")

    def _show(self, findings: CheckResults) -> None:
        self.findings, self.grading.is_shown = findings, False
        self._check_task.cancel()
        self.timeline.load(0)
        self.check()

    def _receive(self, checked: Checked) -> None:
        self.findings.add(checked)
        if checked.is_mended:
            return  # The student may be stepping already.
        self._check_task.label = "Looking for the line"
        self._follow_choice()

    def _follow_choice(self) -> None:
        self._story_task.cancel()
        story, result = self.findings.story, self.findings.result
        self.timeline.load(max(len(story.moments) - 1, 0) if story else 0)
        if result and result.verdict is Verdict.PASSED and not story:
            self._fetch_story(None)
        self.refresh()

    def _fetch_story(self, case: Case | None) -> None:
        if (result := self.findings.result) and self.findings.checked:
            work = partial(story_of, self.findings.checked.job, result, case)
            self._story_task.run("Tracing", work, self._keep_story)

    def _keep_story(self, story: Story) -> None:
        self.findings.keep_story(story)
        self._follow_choice()

    def _read_stamps(self) -> Stamps:
        """Note when each file was last saved."""
        files = (each.file for each in self.findings.results)
        paths = [self.assignment, self.findings.path, *files]
        return {
            each: disk.stamp(each)
            for each in paths
            if each and not Path(each).is_dir()
        }

    def _watch(self) -> None:
        self._watch_timer.set(WATCH_MILLISECONDS)
        before, self._stamps = self._stamps, self._read_stamps()
        # An editor may take the file away for a moment as it saves it.
        there = {it: now for it, now in self._stamps.items() if now}
        # A folder's files are known only from the verdict, so go by time.
        if any(
            now != before[it] if it in before else now[0] > self._checked_at
            for it, now in there.items()
        ):
            self.check()
