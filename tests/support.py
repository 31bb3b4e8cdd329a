"""What tests in several folders need."""

import ctypes
import importlib
import json
import os
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from PIL import Image

ROOT = Path(__file__).parent.parent
CORPUS = (
    Path(os.environ["SPAMDESK_CORPUS"])
    if os.environ.get("SPAMDESK_CORPUS")
    else None
)
SPAMDESK = [sys.executable, str(ROOT / "spamdesk.py")]
needs_corpus = pytest.mark.skipif(
    CORPUS is None, reason="SPAMDESK_CORPUS is not set"
)
linux_only = pytest.mark.skipif(
    sys.platform != "linux", reason="relies on Linux"
)


def corpus_cases(name):
    return json.loads((CORPUS / name).read_text()) if CORPUS else []


def launch(*command, **options):
    return subprocess.run(
        list(map(str, command)),
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        **options,
    )


def wait_for(condition, meanwhile=lambda: None, seconds=40):
    """Give the condition's value once it holds."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the wait never ended"
        meanwhile()
        time.sleep(0.005)
    return value


def workers_of(pid):
    found = []
    for child in psutil.Process(pid).children(recursive=True):
        try:
            if "--multiprocessing-fork" in child.cmdline():
                found.append(child)
        except (psutil.Error, OSError):  # It is starting, or has just ended.
            continue
    return found


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def room(rows, cols):
    """An open room, from one corner to the other."""
    cells = "S" + " " * (rows * cols - 2) + "D"
    lines = [cells[left : left + cols] for left in range(0, len(cells), cols)]
    return "\n".join([f"{rows} {cols}", *lines, ""])


def content(maze):
    """What two mazes must share to be the same."""
    return maze.grid, maze.start


def pictures_work(spamdesk, folder):
    """A maze goes through each kind of picture, and a search is filmed."""
    text = spamdesk("generate", 9, 9, "--seed", 1).stdout
    for name in ("maze.png", "maze.gif"):
        spamdesk("generate", 9, 9, "--seed", 1, "--output", folder / name)
        solved = spamdesk("solve", folder / name)
        assert solved.stdout == spamdesk("solve", "-", input=text).stdout != ""
    film = folder / "film.gif"
    done = spamdesk("solve", "-", "--scale", 30, "--output", film, input=text)
    assert done.returncode == 0, done.stderr
    with Image.open(film) as picture:
        assert (picture.size, picture.n_frames > 9) == ((270, 270), True)


def ms_toollib():
    """The peer library for Minesweeper."""
    if sys.platform == "win32" and hasattr(
        ctypes.cdll.ntdll, "wine_get_version"
    ):
        pytest.skip("Wine 8 lacks bcryptprimitives.dll, which Rust code loads")
    return importlib.import_module("ms_toollib")
