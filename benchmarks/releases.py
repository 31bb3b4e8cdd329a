"""This source against an earlier commit: releases.py [COMMIT].

Each side runs the same few lines in a new process, in turns.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.harness import finish, judge, show
from tests.support import ROOT

FIRST_RELEASE, ROUNDS = "b1a5510", 7
# A machine's own drift makes a ratio this far above 1 no different.
NO_SLOWER, RESIZE = 1.1, 1.5
WINDOW = """
import time; began = time.perf_counter()
import json, pathlib, statistics, tempfile, tkinter
from spamdesk.app import build_window
root = tkinter.Tk()
build_window(root, pathlib.Path(tempfile.mkdtemp()))
def settle():
    root.update(); root.winfo_pointerxy(); root.update()
settle()
seconds = {"First usable tab": time.perf_counter() - began}
for number, tab in enumerate(["Sweeper", "Maze", "Benchmark"], 1):
    root.focus_force(); settle()
    root.event_generate(f"<Control-Key-{number}>"); settle()
    frames = []
    for step in range(16):
        began, width = time.perf_counter(), 920 + 20 * step
        root.geometry(f"{width}x{605 + 3 * step}")
        while root.winfo_width() != width:
            root.update()
        settle()
        frames.append(time.perf_counter() - began)
    seconds[f"Resizing the {tab} tab"] = statistics.median(frames)
print(json.dumps(seconds))
"""
MODELS = """
import contextlib, io, json, timeit
from spamdesk import Gameboard, Maze
from spamdesk.cli.main import main
def generate():
    with contextlib.redirect_stdout(io.StringIO()) as text:
        main("generate 401 401 --algorithm kruskal --loops 9 --seed 1".split())
    return text.getvalue()
text = generate()
maze = Maze.parse(text)
works = {"Generating": generate, "Reading": lambda: Maze.parse(text)}
for name in "bfs", "turns", "stack", "astar", "all":
    works[f"Solver {name}"] = lambda name=name: maze.solve(name)
works["Diagonal astar"] = lambda: maze.solve("astar", diagonal=True)
works["Dealing"] = lambda: [
    Gameboard(16, 30, 99, seed=seed, no_guess=True).clear(8, 8)
    for seed in range(20)
]
best = {name: min(timeit.repeat(work, number=1, repeat=3))
        for name, work in works.items()}
print(json.dumps(best))
"""


def measure(folder: Path) -> dict[str, float]:
    keeping_bytecode = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    seconds = {}
    for script in (WINDOW, MODELS):
        command = [sys.executable, "-c", script]
        printed = subprocess.check_output(
            command, cwd=folder, env=keeping_bytecode
        )
        seconds |= json.loads(printed)
    return seconds


if __name__ == "__main__":
    commit = sys.argv[1] if len(sys.argv) > 1 else FIRST_RELEASE
    with tempfile.TemporaryDirectory() as earlier:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", earlier], input=archive, check=True)
        rounds = [
            (measure(ROOT), measure(Path(earlier))) for _ in range(ROUNDS)
        ]
    for name in rounds[0][0]:
        pairs = [(now[name], then[name]) for now, then in rounds]
        show(
            name,
            dict(
                zip(
                    ("now", commit),
                    map(median, zip(*pairs, strict=True)),
                    strict=True,
                )
            ),
        )
        most = RESIZE if name.startswith("Resizing") else NO_SLOWER
        judge(
            "now / then",
            median(now / then for now, then in pairs),
            at_most=most,
        )
    finish()
