"""From start to verdict, beside Hypothesis with a hand-written strategy."""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.harness import finish, in_turns, judge, show
from spamdesk.check.run.confinement import usable_cores
from tests.check.students import CONVENTIONS, MISTAKES, SEARCH, changed
from tests.support import SPAMDESK

RIGHT = SEARCH + CONVENTIONS["numbers"]
USUAL, ENDLESS = "pop() for pop(0)", "no visited set"
ROUNDS, FILES = 5, 8
PROPERTY = """
import sys
from hypothesis import given, settings, strategies as st
from solver import bfs
from reference import bfs as reference

@st.composite
def mazes(draw):
    rows, cols = draw(st.integers(1, 12)), draw(st.integers(2, 12))
    row = st.lists(st.sampled_from([0, 0, 0, 1]), min_size=cols, max_size=cols)
    grid = draw(st.lists(row, min_size=rows, max_size=rows))
    cell = st.tuples(st.integers(0, rows - 1), st.integers(0, cols - 1))
    start, goal = draw(cell), draw(cell)
    grid[start[0]][start[1]] = grid[goal[0]][goal[1]] = 0
    return grid, start, goal

@settings(max_examples=1200, database=None, derandomize=True, deadline=None)
@given(mazes())
def test(maze):
    route, best = bfs(*maze), reference(*maze)
    assert len(route or ()) == len(best or ())
    assert not route or (route[0], route[-1]) == maze[1:]
    for (a, b), (c, d) in zip(route or (), (route or ())[1:]):
        assert abs(a - c) + abs(b - d) == 1 and not maze[0][c][d]

test()
"""


def run(command: list[object], status: int) -> None:
    done = subprocess.run(command, capture_output=True, check=False)
    assert done.returncode == status, done


def until_the_verdict(command: list[object], status: int) -> None:
    """The line of a mistake follows later, so do not wait for that."""
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        assert process.stdout.read(6) == (b"PASSED", b"FAILED")[status]
        process.kill()


def rivals_on(folder: Path, code: str) -> dict[str, partial]:
    folder.mkdir()
    files = {"solver": code, "reference": RIGHT, "property": PROPERTY}
    for name, text in files.items():
        (folder / f"{name}.py").write_text(text)
    status = int(code != RIGHT)
    return {
        "check": partial(
            until_the_verdict,
            [*SPAMDESK, "check", folder / "solver.py"],
            status,
        ),
        "Hypothesis": partial(
            run, [sys.executable, folder / "property.py"], status
        ),
    }


def compare(top: Path) -> float:
    right = in_turns(rivals_on(top / "right", RIGHT), ROUNDS)
    show("Right code", right)
    judge(
        "check / Hypothesis", right["check"] / right["Hypothesis"], at_most=0.6
    )
    for number, (name, mistake) in enumerate(MISTAKES.items()):
        rivals = rivals_on(top / str(number), changed(RIGHT, mistake))
        if name != USUAL:
            del rivals["Hypothesis"]
        wrong = in_turns(rivals, ROUNDS)
        show(name, wrong)
        most = 5 if name == ENDLESS else 2
        judge("wrong / right", wrong["check"] / right["check"], at_most=most)
        if name == USUAL:
            ratio = wrong["check"] / wrong["Hypothesis"]
            judge("check / Hypothesis", ratio, at_most=1.5)
    return right["check"]


def share_out(folder: Path, one: float) -> None:
    folder.mkdir()
    for number in range(FILES):
        (folder / f"{number}.py").write_text(RIGHT)
    whole = partial(run, [*SPAMDESK, "check", folder], 0)
    seconds = in_turns({"folder": whole}, ROUNDS)["folder"]
    cores = min(usable_cores(), FILES)
    judge(
        f"gain from {cores} cores",
        FILES * one / seconds,
        at_least=0.75 * cores,
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        os.environ |= {
            "SPAMDESK_HOME": f"{name}/home",
            "PYTHONDONTWRITEBYTECODE": "",
        }
        share_out(Path(name, "class"), compare(Path(name)))
    finish()
