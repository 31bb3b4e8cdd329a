"""Takes what a check found elsewhere: to a file, a test or another tab."""

from collections.abc import Callable
from pathlib import Path

from spamdesk.check import reports
from spamdesk.check.run.racing import UserQueue
from spamdesk.controllers.benchmark.controller import BenchmarkController
from spamdesk.controllers.check.controller import CODE_TYPES, CheckController
from spamdesk.controllers.maze.controller import MazeController
from spamdesk.files import disk
from spamdesk.models.basics.errors import SpamdeskError

GRADE_TYPES = {"CSV table": "*.csv", "Gradescope results": "*.json"}


def copy_test(tab: CheckController) -> None:
    if (result := tab.findings.result) and result.failure:
        tab.context.dialogs.copy(result.failure.test)
        tab.say(
            "Copied a pytest function. Paste it into a file such as "
            "test_mine.py"
        )


def open_as_maze(tab: CheckController) -> None:
    if (story := tab.findings.story) and story.case:
        maze_tab = tab.context.controller(MazeController)
        tab.context.bring_forward(maze_tab)
        maze_tab.sources.show(f"From {tab.findings.name}", story.case.maze)


def race(tab: CheckController) -> None:
    if result := tab.findings.result:
        benchmark = tab.context.controller(BenchmarkController)
        tab.context.bring_forward(benchmark)
        benchmark.race(UserQueue(result.file, result.name))


def save_grades(tab: CheckController) -> None:
    results = tab.findings.all_results

    def content(path: str) -> str:
        if disk.extension(path) == ".json":
            return reports.to_gradescope(results, tab.seconds)
        return reports.to_csv(results)

    _save(
        tab,
        tab.context.dialogs.ask_to_save(
            "Save the grades", GRADE_TYPES, "grades"
        ),
        content,
    )


def save_exercise(tab: CheckController) -> None:
    """The copy is then checked, each time that it is saved."""
    example = Path(tab.findings.path)
    name = example.stem.partition("-")[2].replace("-", "_")
    path = tab.context.dialogs.ask_to_save(
        "Save as an exercise", CODE_TYPES, name
    )
    if _save(tab, path, lambda _: example.read_text("utf-8")) and path:
        tab.open_file(path)


def _save(
    tab: CheckController, path: str | None, content: Callable[[str], str]
) -> bool:
    if not path:
        return False
    try:
        disk.save(path, content(path))
    except SpamdeskError as error:
        tab.complain("It was not saved", error)
        return False
    tab.say(f"Saved {path}")
    return True
