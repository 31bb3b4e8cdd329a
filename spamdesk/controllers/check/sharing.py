"""Takes what a check found elsewhere: to a file, a test or another tab."""

from functools import partial
from pathlib import Path

from spamdesk.check.mazes.case import Case
from spamdesk.check.run.racing import UserQueue
from spamdesk.controllers.benchmark.controller import BenchmarkController
from spamdesk.controllers.check.controller import CODE_TYPES, CheckController
from spamdesk.controllers.maze.controller import MazeController
from spamdesk.controllers.maze.history import History
from spamdesk.files import disk, outputs


def copy_test(tab: CheckController) -> None:
    if (result := tab.findings.result) and result.failure:
        what = "a pytest file. Save it beside your code, as test_mine.py"
        tab.copy(what, result.failure.test)


def open_as_maze(tab: CheckController) -> None:
    if (story := tab.findings.story) and isinstance(story.case, Case):
        maze_tab = tab.context.controller(MazeController)
        tab.context.bring_forward(maze_tab)
        name = f"From {tab.findings.name}"
        maze_tab.sources.show(History(story.case.maze, name))


def race(tab: CheckController) -> None:
    if result := tab.findings.result:
        benchmark = tab.context.controller(BenchmarkController)
        tab.context.bring_forward(benchmark)
        benchmark.race(UserQueue(result.file, result.name))


def save_parts(tab: CheckController) -> None:
    """Save the guesses, and from now on check by that file instead."""
    findings = tab.findings
    text = findings.checked.parts if findings.checked else ""

    def write(path: str) -> None:
        outputs.check_not_used(path, [each.file for each in findings.results])
        disk.save(path, text)

    name = f"{Path(findings.results[0].file).stem}_parts"
    if path := tab.save_file("Save the parts", CODE_TYPES, name, write):
        tab.use_assignment(path)
        tab.say(f"Edit {Path(path).name} in your editor. Each save is checked")


def save_exercise(tab: CheckController) -> None:
    """Save a copy of the example, and check it whenever it is saved."""
    example = Path(tab.findings.path)
    name = example.stem.partition("-")[2].replace("-", "_")
    write = partial(disk.save, content=example.read_text("utf-8"))
    if path := tab.save_file("Save as an exercise", CODE_TYPES, name, write):
        tab.open_file(path)
