"""Reading and writing files, with errors that name the file and the cause."""

import glob
import json
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from spamdesk.models.basics.errors import SpamdeskError

Result = TypeVar("Result")

IS_WINDOWS = sys.platform == "win32"
PATIENT_SECONDS, SECONDS_BETWEEN_TRIES = 3, 0.005
STANDARD_INPUT = "-"
MEGABYTE = 2**20
LARGEST_FILE = 64 * MEGABYTE


@contextmanager
def naming(path: str | Path) -> Iterator[None]:
    """Put the file's name in front of whatever goes wrong inside."""
    name = "standard input" if path == STANDARD_INPUT else path
    try:
        yield
    except SpamdeskError as error:
        raise type(error)(f"{name}: {error}") from None
    except BrokenPipeError:
        raise
    except OSError as error:
        raise SpamdeskError(f"{name}: {error.strerror or error}") from None


def read_bytes(path: str, limit: int = LARGEST_FILE) -> bytes:
    """Read a whole file, or standard input for "-", up to a limit."""
    check_name(path)
    if path == STANDARD_INPUT:
        data = sys.stdin.buffer.read(limit + 1)
    else:
        with patiently(Path(path).open, "rb") as file:
            check_length(os.fstat(file.fileno()).st_size, limit)
            data = file.read(limit + 1)
    check_length(len(data), limit)
    return data


def check_length(length: int, limit: int = LARGEST_FILE) -> None:
    if length > limit:
        raise SpamdeskError(
            f"the file is over the limit of {limit // MEGABYTE} MB"
        )


def decode(data: bytes) -> str:
    """Read UTF-8, or the UTF-16 that PowerShell and Notepad may write."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = len(error.object[: error.start + 1].splitlines())
        raise SpamdeskError(
            f"line {line}: this is not UTF-8 text; save the file as UTF-8"
        ) from None


def matching(pattern: str) -> list[str]:
    """Expand a pattern such as *.py, which Windows' shells leave to us."""
    if "\0" in pattern or os.path.lexists(pattern):
        return [pattern]
    return sorted(glob.glob(pattern)) or [pattern]  # noqa: PTH207


def patiently(
    attempt: Callable[..., Result],
    *arguments: object,
    refusal: type[OSError] = PermissionError,
) -> Result:
    """Try again for a while, as Windows refuses a file that is in use."""
    deadline = time.monotonic() + PATIENT_SECONDS
    while IS_WINDOWS and time.monotonic() < deadline:
        with suppress(refusal):
            return attempt(*arguments)
        time.sleep(SECONDS_BETWEEN_TRIES)
    return attempt(*arguments)


def write_atomically(path: Path, data: bytes) -> None:
    """Write beside the file and then swap, so a kill leaves old or new."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # A pipe or a device must not be replaced.
        return
    with suppress(FileNotFoundError):
        path.stat()  # Refuses a link that leads round in a circle.
    path = path.resolve()
    draft = path.with_name(f".spamdesk-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            _keep_permissions(path, draft)
        patiently(draft.replace, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def save(path: str, content: str | bytes) -> None:
    """Save a user's file, or raise an error that names it."""
    with naming(path):
        check_name(path)
        data = content.encode() if isinstance(content, str) else content
        write_atomically(Path(path), data)


def extension(path: str) -> str:
    return Path(path).suffix.lower()


def stamp(path: str) -> tuple[int, int] | None:
    """What changes whenever a file is saved, or None if it is not there."""
    with suppress(OSError):
        status = Path(path).stat()
        return status.st_mtime_ns, status.st_size
    return None


def check_name(path: str) -> None:
    if "\0" in path:
        raise SpamdeskError("that is not a file name")
    if IS_WINDOWS and set(path.removeprefix("\\\\?\\")) & set("*?"):
        raise SpamdeskError("no file has such a name")
    if path != STANDARD_INPUT and Path(path).is_dir():
        raise SpamdeskError("that is a folder, not a file")


def _keep_permissions(old: Path, new: Path) -> None:
    if not os.access(old, os.W_OK):
        raise PermissionError("the file is read-only")
    new.chmod(stat.S_IMODE(old.stat().st_mode))
