"""Finds the students in a download, as Moodle, Canvas or a teacher laid it."""

import os
import re
import shutil
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from spamdesk.check.run.finding import plain_name
from spamdesk.check.run.submissions import (
    CODE,
    MOST_BYTES_COPIED,
    MOST_FILES,
    NOT_CODE,
    nearest_files,
)
from spamdesk.check.run.unpacking import ZIP, Allowance
from spamdesk.files import disk
from spamdesk.models.basics.errors import SpamdeskError

MOODLE = re.compile(
    r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)"
)
CANVAS = re.compile(
    r"(?P<name>.+?)_(?P<late>LATE_|late_)?(?P<id>\d+)_"
    r"((?P<upload>\d+)_|(?=(text|link)\.html$))(?P<file>.+)"
)
# Canvas numbers a file that is uploaded again: Maze-1.py.
_AGAIN = re.compile(r"-(\d+)(?=\.\w+(\.txt)?$)")
OTHER_ARCHIVES = ".rar", ".7z", ".gz", ".tgz", ".tar"
LATE = "It was handed in late."


class Student(NamedTuple):
    """`entries` are files and folders, each with the name that it was given.

    Of two with the same name, the later one counts.
    """

    name: str
    id: str = ""
    entries: tuple[tuple[Path, str], ...] = ()
    notes: tuple[str, ...] = ()


class Roster(NamedTuple):
    students: list[Student]
    left_out: list[str]  # Loose files that are no student's.


def read_roster(
    folder: Path, files: Collection[str], output: Path | None = None
) -> Roster:
    """`files` are the assignment's. The `output` folder is no student."""
    wanted = set(map(plain_name, files))
    entries = [it for it in _entries(folder) if it != output]
    while len(entries) == 1 and _is_a_class(entries[0], wanted):
        entries = _entries(entries[0])
    from_a_site = [it for it in entries if _by_a_site(it)]
    others = [it for it in entries if it not in from_a_site]
    loose = [it for it in others if not _is_handed_in(it, wanted)]
    if from_a_site or len(loose) < len(others):
        others = [it for it in others if it not in loose]
    elif any(plain_name(it.name) in wanted for it in loose):
        alone = Student(_readable(folder.stem), entries=((folder, ""),))
        return Roster([alone], [])
    else:
        loose = []
    students = [*_of_a_site(from_a_site), *map(_by_its_name, others)]
    if not students:
        raise SpamdeskError("there is no submission in it")
    students.sort(key=lambda it: (it.name.casefold(), it.id))
    return Roster(students, [_readable(it.name) for it in loose])


def gather(student: Student, folder: Path) -> list[str]:
    """Copy a student's files to a folder, zips opened. Name those unopened."""
    allowance, unopened = Allowance(), []
    for entry, name in student.entries:
        inner = (
            nearest_files(entry, set(), MOST_FILES) if entry.is_dir() else ()
        )
        places = {it: it.relative_to(entry) for it in inner}
        for file, place in ({entry: Path(name)} if name else places).items():
            (there := folder / place).parent.mkdir(parents=True, exist_ok=True)
            if disk.extension(file.name) == ZIP:
                allowance.unpack(file, there.with_name(f"{there.stem} (zip)"))
            elif file.stat().st_size <= MOST_BYTES_COPIED:
                shutil.copyfile(file, there)
            if disk.extension(file.name) in OTHER_ARCHIVES:
                unopened.append(_readable(place.name))
    return unopened


def _entries(folder: Path) -> list[Path]:
    every = sorted(folder.iterdir())
    return [
        it
        for it in every
        if not NOT_CODE.fullmatch(it.name)
        or (_by_a_site(it) and it.name[0] != ".")
    ]


def _by_a_site(entry: Path) -> re.Match[str] | None:
    canvas = CANVAS.fullmatch(entry.name) if entry.is_file() else None
    return MOODLE.fullmatch(entry.name) or canvas


def _is_handed_in(entry: Path, wanted: set[str]) -> bool:
    """A loose Maze.py is the teacher's, but a loose alice.py is Alice's."""
    name = plain_name(entry.name)
    is_work = disk.extension(name) in (*CODE, ZIP, *OTHER_ARCHIVES)
    return entry.is_dir() or (is_work and name not in wanted)


def _is_a_class(entry: Path, wanted: set[str]) -> bool:
    """Tell a folder around all the students from one student's folder."""
    if not entry.is_dir() or _by_a_site(entry):
        return False
    inner = _entries(entry)
    if len(inner) == 1 and _is_a_class(inner[0], wanted):
        return True
    held = Counter(
        name
        for each in inner
        if each.is_dir()
        for name in wanted.intersection(
            plain_name(it.name)
            for it in nearest_files(each, set(), MOST_FILES)
        )
    )
    held.update(ZIP for each in inner if disk.extension(each.name) == ZIP)
    return any(map(_by_a_site, inner)) or max(held.values(), default=0) > 1


def _of_a_site(entries: list[Path]) -> Iterator[Student]:
    """Put each student's uploads together, the oldest first."""
    uploads: dict[tuple[str, str], list[tuple[int, int, Path, str]]] = {}
    late = set()
    for entry in entries:
        if found := _by_a_site(entry):
            who, said = (found["name"], found["id"]), found.groupdict()
            again = (
                _AGAIN.search(found["file"]) if said.get("upload") else None
            )
            name = _AGAIN.sub("", found["file"]) if again else found["file"]
            age = int(again[1]) if again else 0, int(said.get("upload") or 0)
            name = "" if entry.is_dir() else name or entry.name
            uploads.setdefault(who, []).append((*age, entry, name))
            late |= {who} if said.get("late") else set()
    for who, every in uploads.items():
        own = tuple((entry, name) for *_, entry, name in sorted(every))
        notes = (LATE,) if who in late else ()
        yield Student(_readable(who[0]), who[1], own, notes)


def _by_its_name(entry: Path) -> Student:
    if entry.is_dir():
        return Student(_readable(entry.name), entries=((entry, ""),))
    return Student(_readable(entry.stem), entries=((entry, entry.name),))


def _readable(name: str) -> str:
    return os.fsencode(name).decode("utf-8", "replace")
