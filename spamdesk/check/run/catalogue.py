"""The assignments that come with Spamdesk, and the files that they know."""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path

from spamdesk.check.part import Assignment, Part, read_parts, words_in
from spamdesk.check.rules import BUILT_IN
from spamdesk.check.run.finding import plain_name
from spamdesk.files import disk
from spamdesk.files.bundled import PACKAGE, bundled_folder
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.wording import listing

HANDOUT = "handout.html"


def open_assignment(given: str) -> Assignment:
    """Open a built-in assignment by its name, or else a file of parts."""
    path = Path(given).absolute()
    if given in BUILT_IN:
        file = f"{given.replace('-', '_')}.py"
        path = PACKAGE / "assignments" / file
    elif not (path.suffix or path.is_file()):
        known = listing([*BUILT_IN, "a .py file"], "or")
        raise SpamdeskError(f"the assignment must be {known}, not {given!r}")
    with disk.naming(given):
        text = disk.decode(disk.read_bytes(str(path), disk.MEGABYTE))
    return Assignment(text.replace("\r\n", "\n"), str(path))


@cache
def titles() -> dict[str, str]:
    return {name: open_assignment(name).title for name in BUILT_IN}


def start(name: str, folder: str) -> dict[Path, bool]:
    """Write the starter files. Say of each whether it was written, or kept."""
    written = {}
    with disk.naming(folder):
        Path(folder).mkdir(parents=True, exist_ok=True)
        for file in sorted(bundled_folder(f"examples/{name}").glob("*.*")):
            path = Path(folder, file.name)
            written[path] = False
            with suppress(FileExistsError), path.open("xb") as new:
                new.write(file.read_bytes())
                written[path] = True
    return written


def knowing(file: Path, wanted: str = "") -> tuple[str, list[str]] | None:
    """Name the assignment that knows a file, and its parts for that file.

    Where two files have the same names in them, the file's own name decides.
    """
    text = ""
    with suppress(OSError, SpamdeskError):
        data = disk.read_bytes(str(file), disk.MEGABYTE)
        text = data.decode(json.detect_encoding(data), "replace")
    words = words_in(text)
    known = [
        (name, part)
        for name in BUILT_IN
        for part in _parts_of(name)
        if part.is_named_in(words)
    ]
    known.sort(key=lambda it: it[1].file.lower() != plain_name(file.name))
    for name, first in known:
        chosen = [
            part.name
            for other, part in known
            if (other, part.file) == (name, first.file)
            and part.answers_to(wanted)
        ]
        return (name, chosen) if chosen else None
    return None


@cache
def _parts_of(name: str) -> list[Part]:
    return read_parts(open_assignment(name))
