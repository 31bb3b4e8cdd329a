"""What Windows does and Wine hides, by imitation."""

import errno
import io
import sys
from pathlib import Path

import pytest

from spamdesk import workers
from spamdesk.cli import mazes
from spamdesk.cli.main import main
from spamdesk.files import disk
from spamdesk.work import Finished
from tests.support import SPAMDESK, launch, wait_for

MAZE = "*****\n*S D*\n*****\n"


def test_a_worker_outlives_its_answer():
    """Its exit could reset the connection while the answer is on its way."""
    worker = workers.Worker(int)
    wait_for(lambda: isinstance(worker.poll(), Finished))
    worker._process.join(0.3)
    assert worker._process.is_alive()
    worker.stop()


def test_a_dead_worker_is_noticed_while_its_end_of_the_pipe_lives(monkeypatch):
    ours, theirs = workers.Pipe()
    monkeypatch.setattr(workers, "Pipe", lambda: (ours, theirs))
    monkeypatch.setattr(type(theirs), "__exit__", lambda *_: None)
    worker = workers.Worker(int)
    worker.stop()
    assert "without an answer" in str(worker.poll(seconds=30))


def test_a_save_waits_for_whoever_is_reading_the_file(write, monkeypatch):
    path, refusals, replace = write("old"), [1, 2, 3], Path.replace

    def reluctantly(draft, target):
        if refusals and refusals.pop():
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(disk, "IS_WINDOWS", True)
    monkeypatch.setattr(Path, "replace", reluctantly)
    disk.save(path, "new")
    assert Path(path).read_text() == "new"


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-32"])
def test_what_powershell_writes_can_be_solved(run, write, encoding):
    path = write(MAZE.replace("\n", "\r\n").encode(encoding))
    assert "*SoD*" in run("solve", path).out


def test_pipes_carry_utf_8_whatever_the_code_page(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp437")
    done = launch(*SPAMDESK, "play", input="\ufeff5 5 25\n")
    assert "5 × 5 cannot have 25 cans" in done.stdout


def test_a_folder_and_a_pattern_get_plain_answers(run, write, tmp_path):
    assert "folder, not a file" in run("solve", tmp_path).err
    write(MAZE, "a.maze")
    assert run("solve", tmp_path / "*.maze").status == 0
    write(MAZE, "b.maze")
    assert "names 2 files" in run("solve", tmp_path / "*.maze").err


def test_a_closed_pipe_is_told_by_its_windows_error(monkeypatch):
    def closed(*_, **__):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys, "stdout", io.StringIO())
    monkeypatch.setattr(mazes, "print", closed, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert main(["generate", "3", "3"]) == 141
