"""What can be done on the Check tab."""

from functools import partial

from spamdesk.check.mazes.limits import PROMISES, Limits, read_assumptions
from spamdesk.check.result import QUEUE, SOLVER, Verdict
from spamdesk.controllers.actions import Action, Actions, Choice, Menus
from spamdesk.controllers.check import sharing
from spamdesk.controllers.check.controller import CheckController, examples
from spamdesk.controllers.check.screen import ASSUMPTIONS, ONE_SIZE
from spamdesk.controllers.context import Field, number_in

SIZE = "Rows and columns"


def check_menus(tab: CheckController) -> Menus:
    def has_test() -> object:
        result = tab.findings.result
        return result and result.failure and result.failure.test

    tip, run = (
        "A pytest function that fails now",
        partial(sharing.copy_test, tab),
    )
    copy = Action("Copy as a test", run, "Ctrl+C", tip, has_test)
    stepping = tab.timeline.playing() | tab.timeline.stepping()
    return {
        "File": [_files(tab)],
        "Edit": [{"copy": copy}],
        "Check": [_checking(tab), _assumptions(tab), _going(tab), stepping],
    }


def _files(tab: CheckController) -> Actions:
    return {
        "open": Action(
            "Open my code…",
            tab.ask_for_file,
            "Ctrl+O",
            "A Python file with a solver, a queue or a stack",
        ),
        "folder": Action(
            "Check a folder…", tab.ask_for_folder, "Ctrl+Shift+O"
        ),
        "examples": Choice(
            "Examples",
            lambda: {path: title for title, path in examples().items()},
            tab.open_file,
            tip="Each hides one classic mistake",
        ),
        "exercise": Action(
            "Save this example as an exercise…",
            partial(sharing.save_exercise, tab),
            enabled=lambda: tab.findings.path in examples().values(),
        ),
        "grades": Action(
            "Save the grades…",
            partial(sharing.save_grades, tab),
            "Ctrl+S",
            enabled=lambda: bool(tab.findings.checked) and not tab.busy,
        ),
    }


def _checking(tab: CheckController) -> Actions:
    promises = {"": "Promise: by its name"} | {
        name: f"Promise: {words}" for name, words in PROMISES.items()
    }
    return {
        "check": Action(
            "Check again",
            tab.check,
            "F5",
            enabled=lambda: tab.findings.targets,
        ),
        "promise": Choice(
            "Promise",
            lambda: promises,
            lambda promise: tab.change_task(
                tab.task._replace(promise=promise)
            ),
            lambda: tab.task.promise,
            "What a solver should find",
        ),
    }


def _assumptions(tab: CheckController) -> Actions:
    def assume(limits: Limits) -> None:
        tab.change_task(tab.task._replace(limits=limits))

    def switch(flag: str, label: str) -> Action:
        def is_on() -> bool:
            return bool(getattr(tab.task.limits, flag))

        def toggle() -> None:
            assume(tab.task.limits.assuming(flag, not is_on()))

        return Action(label, toggle, checked=is_on)

    def read_size(answers: dict[str, str]) -> Limits:
        return read_assumptions(["walled", f"size={number_in(answers, SIZE)}"])

    def toggle_size() -> None:
        if tab.task.limits.size:
            assume(tab.task.limits._replace(size=None))
        elif sized := tab.context.dialogs.ask_form(
            "Assume one size", [Field(SIZE, 12)], read_size
        ):
            assume(tab.task.limits._replace(size=sized.size))

    size = Action(ONE_SIZE, toggle_size, checked=lambda: tab.task.limits.size)
    switches: Actions = {
        f"assume_{flag}": switch(flag, label)
        for flag, label in ASSUMPTIONS.items()
    }
    return switches | {"size": size}


def _going(tab: CheckController) -> Actions:
    def has_passed(kind: str) -> bool:
        result = tab.findings.result
        return bool(
            result and result.verdict is Verdict.PASSED and result.kind == kind
        )

    return {
        "next": Action(
            "Next in this file",
            tab.choose_next,
            "N",
            enabled=lambda: len(tab.findings.results) > 1,
        ),
        "files": Action(
            "All files",
            partial(tab.choose_file, None),
            "B",
            enabled=lambda: (
                tab.findings.is_folder and bool(tab.findings.target)
            ),
        ),
        "maze": Action(
            "Open this maze on the Maze tab",
            partial(sharing.open_as_maze, tab),
            "M",
            enabled=lambda: tab.findings.story and tab.findings.story.case,
        ),
        "step_on_maze": Action(
            "Step through the Maze tab's maze",
            tab.step_on_the_maze,
            enabled=partial(has_passed, SOLVER),
        ),
        "race": Action(
            "Race it on the Benchmark tab",
            partial(sharing.race, tab),
            "R",
            enabled=partial(has_passed, QUEUE),
        ),
    }
