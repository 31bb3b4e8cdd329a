"""Checks a student's file, and checks it again whenever it is saved."""

from functools import partial

from spamdesk.check.mazes.case import Case
from spamdesk.check.mazes.subject import MOST_SHOWN_CELLS
from spamdesk.check.result import Verdict
from spamdesk.check.rules import Requirements
from spamdesk.check.run.checks import Checked, Checks, open_assignment
from spamdesk.check.run.jobs import Job, story_of
from spamdesk.check.run.submissions import Target, find_targets
from spamdesk.check.tracing import Story
from spamdesk.controllers.check.findings import CheckResults
from spamdesk.controllers.check.screen import CheckScreen, build_screen
from spamdesk.controllers.context import Context
from spamdesk.controllers.maze.controller import MazeController
from spamdesk.controllers.tab import TabController
from spamdesk.controllers.timeline import Timeline
from spamdesk.controllers.timer import Timer
from spamdesk.files import disk
from spamdesk.files.bundled import bundled
from spamdesk.models.basics.errors import SpamdeskError

WATCH_MILLISECONDS = 400
CODE_TYPES = {"Python files": "*.py"}


def examples() -> dict[str, str]:
    return bundled("examples", "*.py")


class CheckController(TabController[CheckScreen]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.task = Requirements()
        self.assignment = ""  # The file of parts. With none, they are guessed.
        self._jobs: dict[Target, Job] = {}
        self.findings = CheckResults("", [])
        self.timeline = Timeline(context, self.refresh)
        self._check_task, self._story_task = self.new_task(), self.new_task()
        self._watch_timer = Timer(context.event_loop, self._watch)
        self._stamps: dict[str, object] = {}
        self._began = self.seconds = 0.0
        if first := next(iter(examples().values()), None):
            self._open(first)

    def screen(self) -> CheckScreen:
        is_example = self.findings.path in examples().values()
        return build_screen(
            self.findings, self.timeline, is_example, self.remark, self.busy
        )

    def open_file(self, path: str) -> None:
        if path in examples().values():
            self.assignment = ""
        elif not self.context.may_run_code():
            return
        self._open(path)

    def use_assignment(self, path: str) -> None:
        if not path or self.context.may_run_code():
            self.assignment = path
            self._open(self.findings.path)

    def ask_for_file(self) -> None:
        if path := self.context.dialogs.ask_to_open(
            "Open my code", CODE_TYPES
        ):
            self.open_file(path)

    def ask_for_folder(self) -> None:
        if path := self.context.dialogs.ask_for_folder("Check a folder"):
            self.open_file(path)

    def change_task(self, task: Requirements) -> None:
        self.task = task
        self.check()

    def check(self) -> None:
        """Check again. The old verdict stays on show until the new one."""
        self.remark = ""
        self._story_task.cancel()
        self._stamps = self._read_stamps()
        self.findings.done, self._began = 0, self.context.clock()
        self._watch_timer.set(WATCH_MILLISECONDS)
        try:
            parts = (
                open_assignment(self.assignment) if self.assignment else None
            )
        except SpamdeskError as error:
            self.complain("It would not open", error)
            return
        task = Requirements() if parts else self.task
        self._jobs = {it: Job(it, task, parts) for it in self.findings.targets}
        checks = Checks(list(self._jobs.values()))
        self._check_task.follow("Checking", checks, self._receive)

    def choose_file(self, target: Target | None) -> None:
        """Show one file or, with None, the list of a folder's files."""
        self.findings.choose_file(target)
        self._follow_choice()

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

    def leave(self) -> None:
        super().leave()
        self.timeline.pause()

    def close(self) -> None:
        self._watch_timer.clear()
        super().close()

    def _open(self, path: str) -> None:
        try:
            targets = find_targets(path, is_whole=bool(self.assignment))
        except SpamdeskError as error:
            self.complain("It would not open", error)
            return
        self.findings = CheckResults(path, targets)
        self.timeline.load(0)
        self.check()

    def _receive(self, checked: Checked) -> None:
        self.findings.add(checked)
        self.seconds = self.context.clock() - self._began
        if checked.target == self.findings.target:
            self._follow_choice()

    def _follow_choice(self) -> None:
        self._story_task.cancel()
        story, result = self.findings.story, self.findings.result
        self.timeline.load(max(len(story.moments) - 1, 0) if story else 0)
        if result and result.verdict is Verdict.PASSED and not story:
            self._fetch_story(None)
        self.refresh()

    def _fetch_story(self, case: Case | None) -> None:
        if (result := self.findings.result) and self.findings.target:
            work = partial(
                story_of, self._jobs[self.findings.target], result, case
            )
            self._story_task.run("Tracing", work, self._keep_story)

    def _keep_story(self, story: Story) -> None:
        self.findings.keep_story(story)
        self._follow_choice()

    def _read_stamps(self) -> dict[str, object]:
        """Note when each file was last saved. A class's are not watched."""
        findings = self.findings
        files = [findings.path, *(each.file for each in findings.results)]
        paths = [self.assignment, *([] if findings.is_folder else files)]
        return {each: disk.stamp(each) for each in paths if each}

    def _watch(self) -> None:
        self._watch_timer.set(WATCH_MILLISECONDS)
        before, self._stamps = self._stamps, self._read_stamps()
        # An editor may take the file away for a moment as it saves it.
        if any(
            now and now != before.get(it, now)
            for it, now in self._stamps.items()
        ):
            self.check()
