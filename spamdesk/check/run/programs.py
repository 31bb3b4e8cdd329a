"""Runs a student's whole program, in any language, on maze files."""

import mmap
import os
import re
import shlex
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from spamdesk.check.mazes.limits import SHORTEST
from spamdesk.check.mazes.printed import ProgramTrial
from spamdesk.check.result import PROGRAM, Result
from spamdesk.check.run.confinement import MOST_BYTES, confine
from spamdesk.check.run.guard import MOST_PRINTED
from spamdesk.check.running import Run, Stop, brief
from spamdesk.check.subjects import Requirements
from spamdesk.models.basics.errors import SpamdeskError

PLACEHOLDER = "{}"
LEAST_SECONDS, TIMES_THE_USUAL, POLL_SECONDS = 5, 10, 0.05


def split_command(command: str) -> list[str]:
    """No shell is involved. On Windows a backslash is part of a path."""
    try:
        words = shlex.split(
            command.replace("\\", "\\\\")
            if sys.platform == "win32"
            else command
        )
    except ValueError as error:
        raise SpamdeskError(
            f"the program's command: {str(error).lower()}"
        ) from None
    if not words:
        raise SpamdeskError("the program's command is empty")
    return words if PLACEHOLDER in command else [*words, PLACEHOLDER]


def check_program(command: str, scratch: str, task: Requirements) -> Result:
    """This belongs in a worker, whose end is the end of any stray process."""
    confine(limits_memory=False)  # Java reserves far more than it uses.
    words = split_command(command)
    result = Result(
        command, Path(words[0]).name, PROGRAM, promise=task.promise or SHORTEST
    )
    try:
        return ProgramTrial(
            _Launcher(words, Path(scratch)), result.promise
        ).check(result, task.limits)
    except OSError as error:
        return result.in_doubt(
            f"{words[0]} could not be started: {error.strerror}."
        )


class _Launcher:
    """Output goes to files: a stray child could hold a pipe open for ever."""

    def __init__(self, words: list[str], scratch: Path) -> None:
        self._maze, self._out, self._err = (
            scratch / name for name in ("maze.txt", "out", "err")
        )
        self._words = [
            word.replace(PLACEHOLDER, str(self._maze)) for word in words
        ]
        self._usual = 0.0

    def __call__(self, maze: str) -> Run:
        self._maze.write_text(maze)
        began = time.monotonic()
        with self._out.open("wb") as out, self._err.open("wb") as err:
            process = subprocess.Popen(
                self._words,
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
                env=_environment(),
            )
        stop = self._wait(process, began)
        if stop:
            process.kill()
            process.wait()
            return Run(stop=stop)
        self._usual = self._usual or time.monotonic() - began
        printed, complaint = (
            path.read_text("utf-8", "replace")
            for path in (self._out, self._err)
        )
        if not process.returncode:
            return Run(printed=printed)
        lines = re.findall(r'", line (\d+)', complaint)
        last = brief(
            complaint.strip().rpartition("\n")[2]
            or f"exit status {process.returncode}",
            str,
            200,
        )
        return Run(
            None,
            printed,
            SpamdeskError(last),
            int(lines[-1]) if lines else None,
        )

    def _wait(
        self, process: "subprocess.Popen[bytes]", began: float
    ) -> Stop | None:
        seconds = max(LEAST_SECONDS, TIMES_THE_USUAL * self._usual)
        while time.monotonic() - began < seconds:
            with suppress(subprocess.TimeoutExpired):
                process.wait(POLL_SECONDS)
            if (
                self._out.stat().st_size + self._err.stat().st_size
                > MOST_PRINTED
            ):
                return Stop.OUTPUT
            if process.returncode is not None:
                return None
            if resident_bytes(process.pid) > MOST_BYTES:
                return Stop.MEMORY
        return Stop.LINES


def resident_bytes(pid: int) -> int:
    """Only Linux tells this cheaply. Elsewhere the time limit must do."""
    with suppress(OSError):
        return (
            int(Path(f"/proc/{pid}/statm").read_text().split()[1])
            * mmap.PAGESIZE
        )
    return 0


def _environment() -> dict[str, str]:
    """The executable points the library path at its own insides."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get(
            "LD_LIBRARY_PATH_ORIG", ""
        )
    return environment
