"""Finds the files to check, reads them, and copies them to where they run."""

import ast
import importlib.util
import json
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from spamdesk.check.run.unpacking import ZIP, Allowance, lasting_folder
from spamdesk.check.source import Source
from spamdesk.files import disk
from spamdesk.models.basics.errors import SpamdeskError

MOST_FILES = 2_000
MOST_COPIED, MOST_BYTES_COPIED = 300, 50 * disk.MEGABYTE
NOTEBOOK = ".ipynb"
CODE = ".py", NOTEBOOK
NOT_CODE = re.compile(r"\..*|__pycache__|__MACOSX|v?env|site-packages")

# Python 3.11 raises SystemError if two threads parse at once.
_PARSING = Lock()


class Target(NamedTuple):
    """A file and perhaps one name in it, a folder, or a program's command.

    A file from a zip is known by `path`, and lies at `unpacked`.
    """

    path: str
    name: str = ""
    is_program: bool = False
    unpacked: str = ""

    @property
    def place(self) -> Path:
        return Path(self.unpacked or self.path).absolute()


def find_targets(given: str, is_whole: bool = False) -> list[Target]:
    """Read FILE[:NAME], where FILE may be a folder, a zip or a pattern.

    A folder stands for its files, unless it is wanted whole.
    """
    path, _, name = given.rpartition(":")
    is_name = all(map(str.isidentifier, name.split("."))) and len(path) > 1
    if not is_name or os.path.lexists(given):
        path, name = given, ""
    found = []
    for each in disk.matching(path):
        with disk.naming(each):
            Path(each).stat()
            is_zip = disk.extension(each) == ZIP
            target = Target(
                each, name, unpacked=_unpack(each) if is_zip else ""
            )
            is_split = target.place.is_dir() and not is_whole
            found += _files_in(target) if is_split else [target]
    return found


def read_source(path: str) -> Source:
    """Raises SyntaxError. Comments are often in an old code page."""
    if disk.extension(path) == NOTEBOOK:
        text = _code_cells(disk.read_bytes(path))
    else:
        data = disk.read_bytes(path, disk.MEGABYTE)
        try:
            text = importlib.util.decode_source(data)
        except (SyntaxError, UnicodeDecodeError):
            text = data.decode(json.detect_encoding(data), "replace")
    try:
        with _PARSING:
            compile(
                tree := ast.parse(text, path), path, "exec", dont_inherit=True
            )
    except (RecursionError, MemoryError, ValueError) as error:
        raise SyntaxError(str(error) or "it is nested too deeply") from None
    return Source(tree, path, text.split("\n"))


def copy_folder(folder: Path, scratch: str, words: str, room: int = 1) -> Path:
    """Copy a folder for code to run in, so that it changes none of its files.

    It may be a whole Downloads folder. So only so much is copied, `room` times
    the usual, beginning with what `words` mention and with what is nearest.
    """
    copy = Path(scratch, "within", folder.name or "top")
    copy.mkdir(parents=True, exist_ok=True)
    said, files = set(re.findall(r"[\w-]+", words)), room * MOST_COPIED
    left = room * MOST_BYTES_COPIED

    def rank(path: Path) -> tuple[bool, int]:
        is_named = path.name in words or path.stem in said
        return not is_named, len(path.parts)

    for path in sorted(
        nearest_files(folder, said, room * MOST_FILES), key=rank
    )[:files]:
        with suppress(OSError):
            if (size := path.stat().st_size) <= left:
                left -= size
                there = copy / path.relative_to(folder)
                there.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(path, there)
                there.chmod(there.stat().st_mode | 0o200)
    return copy


def nearest_files(folder: Path, said: set[str], most: int) -> Iterator[Path]:
    """Give the folder's own files, then those below while there is room."""
    waiting = [folder]
    for place in waiting:
        with suppress(OSError):
            entries = sorted(
                os.scandir(place),
                key=lambda it: (it.name not in said, it.name),
            )
            for entry in entries:
                most -= 1
                if entry.is_dir(follow_symlinks=False):
                    if not NOT_CODE.fullmatch(entry.name):
                        waiting.append(Path(entry))
                elif entry.is_file():
                    yield Path(entry)
        if most < 0:
            return


def _files_in(folder: Target) -> list[Target]:
    found: list[Path] = []
    for place, folders, names in os.walk(folder.place):
        folders[:] = [it for it in folders if not NOT_CODE.fullmatch(it)]
        found += [
            Path(place, name).relative_to(folder.place)
            for name in names
            if disk.extension(name) in CODE and name[0] != "."
        ]
        if len(found) > MOST_FILES:
            raise SpamdeskError(
                f"at most {MOST_FILES:,} files can be checked at once"
            )
    if not found:
        raise SpamdeskError("there is no .py file in it")
    return [
        folder._replace(
            path=str(folder.path / path),
            unpacked=folder.unpacked and str(folder.unpacked / path),
        )
        for path in sorted(found)
        if path.name != "__init__.py" or len(found) == 1
    ]


def _unpack(path: str) -> str:
    Allowance().unpack(Path(path), folder := lasting_folder())
    return str(folder)


def _code_cells(data: bytes) -> str:
    """Join a notebook's code. Commands for Jupyter itself do nothing."""
    try:
        cells = json.loads(data)["cells"]
        code = (
            "".join(it["source"]) for it in cells if it["cell_type"] == "code"
        )
        return re.sub(
            r"(?m)^(\s*)[%!](?=[%a-z])", r"\1pass  # ", "\n".join(code)
        )
    except (ValueError, LookupError, TypeError):
        raise SpamdeskError("it is not a Jupyter notebook") from None
