"""A whole check, beside the same calls in a plain loop."""

import os
import subprocess
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.harness import finish, in_turns, judge, show
from spamdesk.check.mazes.forms import Form, Shape
from spamdesk.check.mazes.generating import cases
from spamdesk.check.mazes.limits import Limits
from tests.check.students import CONVENTIONS, SEARCH
from tests.support import SPAMDESK

SOLVER = SEARCH + CONVENTIONS["numbers"]
ROUNDS, FILES, MOST_SECONDS = 5, 8, 3


def check(path: Path) -> None:
    subprocess.run([*SPAMDESK, "check", path], check=True, capture_output=True)


if __name__ == "__main__":
    exec(SOLVER, names := {})
    form = Form(Shape.LISTS, 1, 0)
    calls = [
        (form.write(case), case.start, case.end) for case in cases(Limits())
    ]
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {
            "SPAMDESK_HOME": f"{folder}/home",
            "PYTHONDONTWRITEBYTECODE": "",
        }
        for number in range(FILES):
            Path(folder, f"{number}.py").write_text(SOLVER)
        rivals = {
            "check": partial(check, Path(folder, "0.py")),
            "plain loop": lambda: [names["bfs"](*call) for call in calls],
            "folder": partial(check, Path(folder)),
        }
        seconds = in_turns(rivals, ROUNDS)
    show(f"{len(calls):,} mazes, and a folder of {FILES} files", seconds)
    judge(
        "seconds from start to verdict", seconds["check"], at_most=MOST_SECONDS
    )
    print(
        f"  check / plain loop: {seconds['check'] / seconds['plain loop']:.3g}"
    )
    cores = min(os.cpu_count(), FILES)
    gain = FILES * seconds["check"] / seconds["folder"]
    judge(f"gain from {cores} cores", gain, at_least=0.75 * cores)
    finish()
