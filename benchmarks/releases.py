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

from benchmarks.harness import finish, judge, show, timed
from tests.support import ROOT, launch

LAST_RELEASE, ROUNDS = "ee4d881", 7
# A machine's own drift makes a ratio this far above 1 no different.
NO_SLOWER = 1.1
WINDOW = """
import time; began = time.perf_counter()
import json, pathlib, statistics, tempfile, tkinter
from spamdesk.app import build_window
root = tkinter.Tk()
window = build_window(root, pathlib.Path(tempfile.mkdtemp()))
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
from spamdesk.cli.main import main
def press(key):
    began = time.perf_counter()
    root.focus_get().event_generate(f"<{key}>"); settle()
    return time.perf_counter() - began
def rest(wait):
    until = time.perf_counter() + wait
    while time.perf_counter() < until:
        root.update(); time.sleep(0.005)
for side in "21", "301":
    path = tempfile.mkdtemp() + "/a.maze"
    main(["generate", side, side, "--loops=9", "--seed=1", "--output", path])
    (getattr(window, "open_file", None) or window.app.open_file)(path)
    rest(0.5); press("F5"); rest(2)
    for name, keys in {
        "A step": ["Prior"] * 20,
        "Start to end": ["Home", "End"] * 5,
        "Zooming": ["Control-plus"] * 8 + ["Control-minus"] * 8,
    }.items():
        seconds[f"{name}, {side} x {side}"] = sum(map(press, keys)) / len(keys)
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
plain = text.partition("\\n")[2].replace("*", "#")
works["Reading a plain # grid"] = lambda: Maze.parse(plain)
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


# Whole commands, each in a process of its own, as users run them.
PICTURES = {
    "Saving 1001 x 1001 as PNG": "solve large.maze --output large.png",
    "Opening that": "solve large.png --solver stack",
    "Saving it as SVG": "solve large.maze --output large.svg",
    "A slide as PNG": "solve small.maze --scale 40 --output slide.png",
    "Opening that slide": "solve slide.png",
    "A slide as SVG": "solve small.maze --scale 40 --output slide.svg",
    "An animation": "solve small.maze --scale 24 --output film.gif",
    "Worksheets": "worksheet --count 20 --seed 1",
}
MAZES = [
    "generate 1001 1001 --algorithm scatter --seed 1 --output large.maze",
    "generate 21 31 --loops 9 --seed 1 --output small.maze",
]
KEEPING_BYTECODE = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}


def time_pictures(source: Path) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:

        def run(command: str) -> float:
            words = [sys.executable, source / "spamdesk.py", *command.split()]
            options = {"cwd": folder, "env": KEEPING_BYTECODE}
            return timed(lambda: launch(*words, **options))

        for command in MAZES:
            run(command)
        return {name: run(command) for name, command in PICTURES.items()}


def measure(folder: Path) -> dict[str, float]:
    seconds = time_pictures(folder)
    for script in (WINDOW, MODELS):
        command = [sys.executable, "-c", script]
        printed = subprocess.check_output(
            command, cwd=folder, env=KEEPING_BYTECODE
        )
        seconds |= json.loads(printed)
    return seconds


if __name__ == "__main__":
    commit = sys.argv[1] if len(sys.argv) > 1 else LAST_RELEASE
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
        judge(
            "now / then",
            median(now / then for now, then in pairs),
            at_most=0.5 if "plain #" in name else NO_SLOWER,
        )
    finish()
