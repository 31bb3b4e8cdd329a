"""Checks a student's file, and checks it again whenever it is saved."""

from functools import partial
from pathlib import Path

from spamdesk.check.explaining import MOST_SHOWN_CELLS, Story
from spamdesk.check.mazes.case import Case
from spamdesk.check.run.checks import (
    PATIENCE,
    Checked,
    Checks,
    Target,
    find_targets,
)
from spamdesk.check.run.jobs import story_of
from spamdesk.check.subjects import Requirements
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
        self.findings = CheckResults("", [])
        self.timeline = Timeline(context, self.refresh)
        self._check_task, self._story_task = self.new_task(), self.new_task()
        self._watch_timer = Timer(context.event_loop, self._watch)
        self._stamps: list[object] = []
        self._began = self.seconds = 0.0
        if first := next(iter(examples().values()), None):
            self._open(first)

    def screen(self) -> CheckScreen:
        is_example = self.findings.path in examples().values()
        return build_screen(
            self.findings, self.timeline, is_example, self.remark, self.busy
        )

    def open_file(self, path: str) -> None:
        if path in examples().values() or self.context.may_run_code():
            self._open(path)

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
        targets, self.remark = self.findings.targets, ""
        self._story_task.cancel()
        self._stamps = self._read_stamps()
        self.findings.done, self._began = 0, self.context.clock()
        self._watch_timer.set(WATCH_MILLISECONDS)
        self._check_task.follow(
            "Checking", Checks(targets, self.task), self._receive
        )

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
        result = self.findings.result
        if case and case.ends and result and result.how.limits.admits(case):
            self._fetch_story(case)
        else:
            self.say(
                f"It must be a maze of at most {MOST_SHOWN_CELLS} cells "
                "that this code is meant for"
            )

    def leave(self) -> None:
        super().leave()
        self.timeline.pause()

    def close(self) -> None:
        self._watch_timer.clear()
        super().close()

    def _open(self, path: str) -> None:
        try:
            self.findings = CheckResults(path, find_targets(path))
        except SpamdeskError as error:
            self.complain("It would not open", error)
            return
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
        has_passed = result and result.how and not result.failure
        if result and has_passed and result.tried and not story:
            self._fetch_story(None)
        self.refresh()

    def _fetch_story(self, case: Case | None) -> None:
        if result := self.findings.result:
            work = partial(
                story_of, str(Path(result.file).absolute()), result, case
            )
            self._story_task.run(
                "Tracing", work, self._keep_story, patience=PATIENCE
            )

    def _keep_story(self, story: Story) -> None:
        self.findings.keep_story(story)
        self._follow_choice()

    def _read_stamps(self) -> list[object]:
        """Note when the file was last saved. A folder is not watched."""
        return [
            disk.stamp(each.path)
            for each in self.findings.targets
            if not self.findings.is_folder
        ]

    def _watch(self) -> None:
        self._watch_timer.set(WATCH_MILLISECONDS)
        stamps = self._read_stamps()
        # An editor may take the file away for a moment as it saves it.
        if stamps != self._stamps and None not in stamps:
            self.check()
