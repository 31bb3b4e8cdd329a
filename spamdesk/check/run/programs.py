"""Runs a student's whole program, in any language."""

import mmap
import os
import re
import shlex
import subprocess
import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryFile, mkdtemp
from threading import Event
from typing import IO

from spamdesk.check import rules
from spamdesk.check.guessing.proposal import literal, part_text
from spamdesk.check.mazes import answers
from spamdesk.check.mazes.printed import NOT_SOLVABLE
from spamdesk.check.run.confinement import MOST_BYTES, own_environment
from spamdesk.check.run.guard import MOST_PRINTED, Guard
from spamdesk.check.run.submissions import copy_folder
from spamdesk.check.running import Stop, brief
from spamdesk.check.subject import DoubtError
from spamdesk.models.basics.errors import SpamdeskError

PLACEHOLDER = "{}"
SCRIPTS = ".py", ".pyw", ".js", ".rb", ".pl", ".php", ".lua", ".sh", ".jar"
SECONDS, POLL_SECONDS, MAZES_FOR_A_PROGRAM = 5, 0.002, 60
# Where its processor time can be read, it may wait this many times as long.
WAITING = 4
_USER_TIME, _SYSTEM_TIME, _RESIDENT = 11, 12, 21  # Fields of /proc/N/stat.


def split_command(
    command: str, is_windows: bool = os.name == "nt"
) -> list[str]:
    """No shell is involved. Windows has no quote but ", and no escapes."""
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if is_windows or re.search(r"\b[A-Za-z]:\\", command):
        lexer.quotes, lexer.escape = '"', ""
    try:
        words = list(lexer)
    except ValueError as error:
        raise SpamdeskError(
            f"the program's command: {str(error).lower()}"
        ) from None
    if not words:
        raise SpamdeskError("the program's command is empty")
    return words if PLACEHOLDER in command else [*words, PLACEHOLDER]


def program_part(command: str, task: rules.Requirements) -> str:
    """Write the part for a command. It will run in a copy of this folder."""
    written = (
        " + maze_file + ".join(
            map(literal, _anchored(word).split(PLACEHOLDER))
        )
        for word in split_command(command)
    )
    words = ", ".join(written).replace('"" + ', "").replace(' + ""', "")
    promise = task.promise or rules.SHORTEST
    is_all = promise == rules.ALL
    options = {
        "promise": promise,
        "answer": answers.ROUTES if is_all else answers.MARKS,
        "assume": [it for it in task.assume if it not in rules.FOR_CONTAINERS],
        "cases": MAZES_FOR_A_PROGRAM,
    }
    body = [
        'maze_file = maze.file("*", " ", "S", "D", head="{rows} {cols}")',
        f"drawn = maze.answers(parts.command({words}))",
        "return drawn" if is_all else "return drawn[-1] if drawn else None",
    ]
    return part_text("maze", "", "program", options, body)


def _anchored(word: str) -> str:
    """Make a path lead into the copy or, if it lies outside, to itself."""
    here, path = Path.cwd(), Path(os.path.abspath(word))  # noqa: PTH100
    if not (os.path.lexists(word) and (os.sep in word or "/" in word)):
        return word
    is_copied = path.suffix in SCRIPTS and path.is_relative_to(here)
    return str(path.relative_to(here) if is_copied else path)


@cache
def _on_a_copy(word: str, here: Path) -> str:
    """Copy a script from elsewhere too, since it may write beside itself."""
    path = Path(word)
    if not (path.is_absolute() and path.suffix in SCRIPTS and path.is_file()):
        return word
    said = f"{path.name} {path.read_text('ascii', 'replace')}"
    copy = copy_folder(path.parent, mkdtemp(dir=here.parent), said)
    return str(copy / path.name)


def launch(words: list[str], guard: Guard) -> str:
    """Output goes to files: a stray child could hold a pipe open for ever."""
    with TemporaryFile() as out, TemporaryFile() as err:
        try:
            process = subprocess.Popen(
                [_on_a_copy(each, Path.cwd()) for each in words],
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
                env=own_environment(),
            )
        except OSError as error:
            cause = f"{words[0]} could not be started: {error.strerror}."
            raise DoubtError(cause) from None
        if stop := _wait(process, [out, err], guard):
            process.kill()
            process.wait()
            guard.stop(stop)
        printed, complaint = map(_text_of, (out, err))
    if process.returncode and (complaint.strip() or not printed.strip()):
        last = complaint.strip().rpartition("\n")[2]
        is_an_answer = NOT_SOLVABLE.search(printed)
        why = brief(last or f"exit status {process.returncode}", str, 200)
        assert is_an_answer, f"it ended with {why}"
    return printed


def _text_of(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read().decode("utf-8", "replace").replace("\r\n", "\n")


def _wait(
    process: "subprocess.Popen[bytes]", files: list[IO[bytes]], guard: Guard
) -> Stop | None:
    began, pause = time.monotonic(), Event()
    while process.poll() is None:
        pause.wait(POLL_SECONDS)
        guard.beats += 1
        waited = time.monotonic() - began
        worked, memory = _usage(process.pid) or (waited, 0)
        if (
            sum(os.fstat(each.fileno()).st_size for each in files)
            > MOST_PRINTED
        ):
            return Stop.OUTPUT
        if memory > MOST_BYTES:
            return Stop.MEMORY
        if worked > SECONDS or waited > WAITING * SECONDS:
            return Stop.TIME
    return None


def _usage(pid: int) -> tuple[float, int] | None:
    """Give its processor time and memory. Only Linux tells them cheaply."""
    if sys.platform == "linux":
        with suppress(OSError):
            text = Path(f"/proc/{pid}/stat").read_text()
            fields = text.rpartition(")")[2].split()
            ticks = int(fields[_USER_TIME]) + int(fields[_SYSTEM_TIME])
            memory = int(fields[_RESIDENT]) * mmap.PAGESIZE
            return ticks / os.sysconf("SC_CLK_TCK"), memory
    return None
