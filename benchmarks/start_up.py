"""How soon the window appears, beside a bare Tk window.

start_up.py [EXECUTABLE] also times an earlier release's executable.
"""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

import psutil

from benchmarks.harness import finish, judge, show
from tests.support import ROOT, SPAMDESK

ROUNDS = 15
USUAL = {"PYTHONDONTWRITEBYTECODE": ""}  # Python keeps what it has compiled.
BARE = (
    "import tkinter; root = tkinter.Tk(); root.title('Spamdesk – bare'); "
    "root.mainloop()"
)
COMMANDS = {
    "bare Tk": [sys.executable, "-c", BARE],
    "source": SPAMDESK,
    "executable": [str(ROOT / "dist" / "spamdesk")],
}
TARGETS, NO_SLOWER = {"source": 2, "executable": 4}, 1.15
# The title gains its dash once the first tab is built.
MOMENTS = {
    "Window appears": "^Spamdesk",
    "First tab is built": "^Spamdesk .+ ",
}


def is_shown(title: str) -> bool:
    search = ["xdotool", "search", "--onlyvisible", "--name", title]
    return bool(subprocess.run(search, capture_output=True).stdout)


def moments(command: list[str]) -> list[float]:
    with tempfile.TemporaryDirectory() as home:
        began, seconds = time.perf_counter(), []
        process = psutil.Popen(
            command, env=os.environ | USUAL | {"SPAMDESK_HOME": home}
        )
        for title in MOMENTS.values():
            while not is_shown(title):
                time.sleep(0.002)
            seconds.append(time.perf_counter() - began)
        process.terminate()
        process.wait()
    while is_shown("^Spamdesk"):
        time.sleep(0.01)
    return seconds


if __name__ == "__main__":
    if sys.argv[1:]:
        COMMANDS["earlier"] = sys.argv[1:]
    runs = [
        {name: moments(command) for name, command in COMMANDS.items()}
        for _ in range(ROUNDS)
    ]
    appears, built = (
        {name: median(run[name][index] for run in runs) for name in COMMANDS}
        for index in range(len(MOMENTS))
    )
    for moment, medians in zip(MOMENTS, (appears, built), strict=True):
        show(moment, medians)
    for form, target in TARGETS.items():
        judge(
            f"{form} appears / bare Tk",
            appears[form] / appears["bare Tk"],
            at_most=target,
        )
    if "earlier" in built:
        ratio = built["executable"] / built["earlier"]
        judge("first tab, executable / earlier", ratio, at_most=NO_SLOWER)
    finish()
