"""What can be done on the Check tab."""

from functools import partial
from pathlib import Path

from spamdesk.check.mazes.case import Case
from spamdesk.check.result import QUEUE, SOLVER, Verdict
from spamdesk.check.rules import (
    BUILT_IN,
    PROMISES,
    WITH_STARTERS,
    Words,
    read_assumptions,
    size_in,
)
from spamdesk.check.run.catalogue import titles
from spamdesk.controllers.actions import (
    BUTTONS,
    Action,
    Actions,
    Choice,
    Menus,
)
from spamdesk.controllers.check import sharing
from spamdesk.controllers.check.controller import (
    CODE_TYPES,
    CheckController,
    examples,
)
from spamdesk.controllers.check.screen import ASSUMPTIONS, ONE_SIZE, TO_START
from spamdesk.controllers.context import Field, number_in

SIZE, ANOTHER = "Rows and columns", "*"


def check_menus(tab: CheckController) -> Menus:
    def has_test() -> object:
        result = tab.findings.result
        return result and result.failure and result.failure.test

    tip, run = (
        "A pytest function that fails now",
        partial(sharing.copy_test, tab),
    )
    copy = Action("Copy as a test", run, "Ctrl+C", tip, has_test)
    speed: Actions = {"speed": tab.timeline.speeds()}
    return {
        "File": [_files(tab)],
        "Edit": [{"copy": copy}],
        "Check": [_checking(tab), _assumptions(tab), speed],
        BUTTONS: [_saving(tab), _going(tab), tab.timeline.playing()],
    }


def _files(tab: CheckController) -> Actions:
    return {
        "examples": Choice(
            "Examples",
            lambda: {path: title for title, path in examples().items()},
            tab.open_file,
            tip="Each hides one classic mistake",
        ),
        "start": Choice(
            "Start an assignment",
            lambda: {name: titles()[name] for name in WITH_STARTERS},
            tab.start,
            tip="Write its starter files and its handout to a folder",
        ),
        "grade": Action(
            "Grade a class…",
            tab.grade,
            "Ctrl+Shift+O",
            "From the download of Moodle or Canvas",
        ),
    }


def _saving(tab: CheckController) -> Actions:
    return {
        "code": Action(
            "Open my code…",
            tab.ask_for_file,
            tip="A Python file with a solver, a queue, a stack or a game",
        ),
        "starters": Action(
            TO_START.next_step[1],
            lambda: tab.start(tab.assignment),
            enabled=lambda: tab.assignment in WITH_STARTERS,
        ),
        "save_parts": Action(
            "Save and edit…",
            partial(sharing.save_parts, tab),
            tip="Save the guessed parts as an assignment, to correct them",
            enabled=lambda: (
                tab.findings.results and not (tab.assignment or tab.is_example)
            ),
        ),
        "exercise": Action(
            "Save as an exercise…",
            partial(sharing.save_exercise, tab),
            enabled=lambda: tab.is_example,
        ),
        "grades": Action(
            "Save grades and feedback…",
            tab.grading.save,
            "Ctrl+S",
            enabled=lambda: tab.grading.book,
        ),
    }


def _assignments(tab: CheckController) -> Choice:
    def choices() -> dict[str, str]:
        chosen = {tab.assignment: Path(tab.assignment).name}
        guessed, another = (
            {"": "No assignment"},
            {ANOTHER: "Open an assignment…"},
        )
        own = {} if tab.assignment in ("", *BUILT_IN) else chosen
        return guessed | titles() | own | another

    def choose(path: str) -> None:
        if path != ANOTHER or (
            path := tab.context.dialogs.ask_to_open(
                "Open an assignment", CODE_TYPES
            )
            or ""
        ):
            tab.use_assignment(path)

    tip = "An assignment says how to call the code, and gives points"
    return Choice("Assignment", choices, choose, lambda: tab.assignment, tip)


def _checking(tab: CheckController) -> Actions:
    promises = {"": "Whatever its name suggests"} | {
        name: words.capitalize() for name, words in PROMISES.items()
    }
    return {
        "check": Action(
            "Check again",
            tab.check,
            "F5",
            enabled=lambda: tab.findings.target and not tab.grading.is_shown,
        ),
        "assignment": _assignments(tab),
        "promise": Choice(
            "It must find",
            lambda: promises,
            lambda promise: tab.change_task(
                tab.task._replace(promise=promise)
            ),
            lambda: tab.task.promise,
            "What a solver should find",
            enabled=lambda: not tab.assignment,
        ),
    }


def _assumptions(tab: CheckController) -> Actions:
    def toggle(word: str) -> None:
        words = sorted(set(tab.task.assume) ^ {word})
        tab.change_task(tab.task._replace(assume=tuple(words)))

    def switch(word: str, label: str) -> Action:
        return Action(
            label,
            partial(toggle, word),
            enabled=lambda: not tab.assignment,
            checked=lambda: word in tab.task.assume,
        )

    def read_size(answers: dict[str, str]) -> Words:
        return read_assumptions([f"size={number_in(answers, SIZE)}", "walled"])

    def toggle_size() -> None:
        if side := size_in(tab.task.assume):
            toggle(f"size={side}")
        elif words := tab.context.dialogs.ask_form(
            "Assume one size", [Field(SIZE, 12)], read_size
        ):
            toggle(words[0])

    size = Action(
        ONE_SIZE,
        toggle_size,
        enabled=lambda: not tab.assignment,
        checked=lambda: size_in(tab.task.assume),
    )
    switches: Actions = {
        f"assume_{word}": switch(word, label)
        for word, label in ASSUMPTIONS.items()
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
        "book": Action(
            "All students",
            tab.grading.show,
            enabled=lambda: tab.grading.book and not tab.grading.is_shown,
        ),
        "maze": Action(
            "Show on the Maze tab",
            partial(sharing.open_as_maze, tab),
            enabled=lambda: (
                tab.findings.story
                and isinstance(tab.findings.story.case, Case)
            ),
        ),
        "step_on_maze": Action(
            "Try the Maze tab's maze",
            tab.step_on_the_maze,
            enabled=partial(has_passed, SOLVER),
        ),
        "race": Action(
            "Race it",
            partial(sharing.race, tab),
            enabled=lambda: has_passed(QUEUE) and not tab.assignment,
        ),
    }
