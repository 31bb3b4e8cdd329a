"""A student's parts, a whole class, and the search for a mistake's line."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil

from benchmarks.checking import RIGHT, run, until_the_verdict
from benchmarks.harness import finish, in_turns, judge, show
from spamdesk.check.run.confinement import usable_cores
from tests.assignments.test_two_courses import SOLUTIONS
from tests.check.slips import SLIPS
from tests.check.students import changed
from tests.support import SPAMDESK

ROUNDS, SMALL_CLASS, LARGE_CLASS, LOOK_SECONDS = 3, 20, 200, 0.2
LAB = """from spamdesk import parts

@parts.maze("solver.py", promise="shortest")
def bfs(student, maze):
    return student.bfs(maze.lists(1, 0), maze.start, maze.goal)
"""
FOUND, NOT_FOUND = (changed(RIGHT, SLIPS[n][1:]) for n in (0, 6))
# Two students in five have a mistake.
WORK = [RIGHT, FOUND, RIGHT, NOT_FOUND, RIGHT]
WITHOUT_LINES = """import sys
from spamdesk.check.run.checks import Checks
from spamdesk.cli.main import main
Checks._mended = lambda self, job, result: result
sys.exit(main(sys.argv[1:]))
"""


def a_class(top: Path, size: int) -> Path:
    for number in range(size):
        (folder := top / str(size) / str(number)).mkdir(parents=True)
        (folder / "solver.py").write_text(WORK[number % len(WORK)])
    return top / str(size)


def seconds_and_peak(command: list[object]) -> tuple[float, int]:
    """The memory is that of the grader and all its workers."""
    began, peak = time.perf_counter(), 0
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                every = [process, *process.children(recursive=True)]
                peak = max(peak, sum(it.memory_info().rss for it in every))
            time.sleep(LOOK_SECONDS)
    assert process.returncode == 0
    return time.perf_counter() - began, peak


def one_student(folder: Path, lab: Path) -> float:
    """Give the mean time of a single check, with its line."""

    def check(number: int) -> list[object]:
        return [*SPAMDESK, "check", folder / str(number), "--assignment", lab]

    spam = [*SPAMDESK, "check", SOLUTIONS / "spam/a", "--assignment", "spam"]
    rivals = {
        "right": partial(run, [*SPAMDESK, "check", folder / "0/solver.py"], 0),
        "spam": partial(run, spam, 0),
    }
    for number in (0, 1, 3):
        status = int(number > 0)
        rivals[f"whole {number}"] = partial(run, check(number), status)
        rivals[f"verdict {number}"] = partial(
            until_the_verdict, check(number), status
        )
    show("One student", took := in_turns(rivals, ROUNDS))
    judge("spam / one solver", took["spam"] / took["right"], at_most=6)
    for number, name in (1, "a line"), (3, "no line"):
        later = took[f"whole {number}"] - took[f"verdict {number}"]
        judge(f"{name} / right code", later / took["right"], at_most=3)
    return (3 * took["whole 0"] + took["whole 1"] + took["whole 3"]) / len(
        WORK
    )


def measure(top: Path) -> None:
    (lab := top / "lab.py").write_text(LAB)
    small, large = (a_class(top, it) for it in (SMALL_CLASS, LARGE_CLASS))
    single = one_student(small, lab)
    grade = ["grade", lab, "--output", top / "out"]
    _, small_peak = seconds_and_peak(
        [*SPAMDESK, *grade[:2], small, *grade[2:]]
    )
    grade.insert(2, large)
    seconds, peak = seconds_and_peak([*SPAMDESK, *grade])
    bare, _ = seconds_and_peak([sys.executable, "-c", WITHOUT_LINES, *grade])
    show("A class", {"with lines": seconds, "without": bare})
    ideal = single * LARGE_CLASS / usable_cores()
    judge("class / single checks a core", seconds / ideal, at_most=1.15)
    judge("memory, large / small class", peak / small_peak, at_most=1.5)
    judge("with lines / without", seconds / bare, at_most=2)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        os.environ |= {
            "SPAMDESK_HOME": f"{name}/home",
            "PYTHONDONTWRITEBYTECODE": "",
        }
        measure(Path(name))
    finish()
