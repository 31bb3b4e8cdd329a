import compileall
import ctypes
import gc
import io
import json
import os
import sys
from contextlib import nullcontext
from typing import NamedTuple

import pytest
from hypothesis import settings

from spamdesk.check.run.checks import Checks
from spamdesk.cli.main import main
from spamdesk.models.benchmark.measuring import EFFORTS, QUICK
from tests.displays import CAN_BE_PRIVATE, private_display
from tests.support import ROOT

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=150
)
settings.load_profile("seeded")


def pytest_configure():
    """Compile the source once, even where Python is told to keep no bytecode.

    Hundreds of workers are started, and each would otherwise do it again.
    """
    if "PYTEST_XDIST_WORKER" not in os.environ:
        compileall.compile_dir(ROOT / "spamdesk", quiet=2)


def pytest_sessionstart():
    """Start Wine's desktop now, before a test's own program can.

    The desktop keeps the pipes of whoever starts it, so a test that waited for
    that program's output would wait for ever.
    """
    if sys.platform == "win32":
        ctypes.windll.user32.GetDesktopWindow()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the user's own settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SPAMDESK_HOME", str(folder))
    return folder


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Windows on one shared screen would take the keys from each other."""
    for item in items:
        if "display" in item.fixturenames and not CAN_BE_PRIVATE:
            item.add_marker(pytest.mark.xdist_group("display"))


def pytest_collection_finish():
    """Spare the garbage collector from walking all the tests at each run."""
    gc.collect()
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Tk's objects must not be left for another thread to free."""
    had_a_window = "display" in item.fixturenames
    result = yield
    if had_a_window:
        gc.collect()
    return result


@pytest.fixture(scope="session")
def display():
    import tkinter as tk

    with private_display() if CAN_BE_PRIVATE else nullcontext():
        try:
            tk.Tk().destroy()
        except tk.TclError:
            if os.environ.get("CI"):
                raise
            pytest.skip("there is no display; ./dev test provides one")
        yield


@pytest.fixture
def brief_benchmark(monkeypatch):
    brief = EFFORTS[QUICK]._replace(sizes=(100, 300, 1000), most_repeats=6)
    monkeypatch.setitem(EFFORTS, QUICK, brief)


@pytest.fixture
def verdicts_only(monkeypatch):
    """Do not go on to look for a mistake's line, which has its own tests."""
    monkeypatch.setattr(Checks, "_mended", lambda self, job, result: result)


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def run(capsys, monkeypatch):
    """Run a text command in this process."""

    def run(*arguments, typed=""):
        monkeypatch.setattr(
            sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode()))
        )
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as leaving:
            status = leaving.code
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def write(tmp_path):
    """Put text or bytes in a file, exactly as given."""

    def write(content, name="file.txt"):
        path = tmp_path / name
        path.write_bytes(
            content.encode() if isinstance(content, str) else content
        )
        return str(path)

    return write
