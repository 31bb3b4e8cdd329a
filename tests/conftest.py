import io
import json
import os
import sys
from typing import NamedTuple

import pytest
from hypothesis import settings

from spamdesk.cli.main import main

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=150
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the user's own settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SPAMDESK_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def display():
    import tkinter as tk

    try:
        tk.Tk().destroy()
    except tk.TclError:
        if os.environ.get("CI"):
            raise
        pytest.skip("there is no display; ./dev test provides one")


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
