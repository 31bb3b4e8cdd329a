"""Writes a gradebook to a folder, and replaces only earlier results there."""

import re
import shutil
from itertools import count
from pathlib import Path

from spamdesk.check.grading.gradebook import Gradebook
from spamdesk.files import disk, outputs

GRADES, FEEDBACK = "grades.csv", "feedback"
LONGEST_NAME = 80


def prepare(folder: str) -> None:
    """Make the folders, or refuse them if a file would be lost."""
    with disk.naming(folder):
        Path(folder, FEEDBACK).mkdir(parents=True, exist_ok=True)
    kinds = {outputs.ANY_ENDING: outputs.GRADEBOOK}
    outputs.check_output(str(Path(folder, GRADES)), kinds, [])
    kinds = {outputs.ANY_ENDING: outputs.FEEDBACK}
    pages = Path(folder, FEEDBACK)
    for page in {pages / "any.html", *pages.glob("*.html")}:
        outputs.check_output(str(page), kinds, [])


def page_names(book: Gradebook) -> list[str]:
    """Give names that Windows allows, and that differ in more than case."""
    names: dict[str, str] = {}
    for row in book.rows:
        who = f"{row.student.name[:LONGEST_NAME]} {row.student.id}".strip()
        stem = re.sub(r"[^\w-]+", "_", who)
        if re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", stem):
            stem += "_"  # Windows keeps these names for its devices.
        while stem.casefold() in names:
            stem += "_"
        names[stem.casefold()] = f"{stem}.html"
    return list(names.values())


def save(book: Gradebook, folder: str) -> None:
    for row, name in zip(book.rows, page_names(book), strict=True):
        if row.page:
            disk.save(str(Path(folder, FEEDBACK, name)), _encoded(row.page))
    grades, content = Path(folder, GRADES), _encoded(book.to_csv())
    with disk.naming(str(grades)):
        _keep_earlier(grades, content)
    disk.save(str(grades), content)


def _keep_earlier(grades: Path, content: bytes) -> None:
    """The teacher may have filled in marks, or this run may be cut short."""
    if grades.is_file() and grades.read_bytes() not in (content, b""):
        names = (grades.with_stem(f"earlier-grades-{n}") for n in count(1))
        shutil.copy2(grades, next(it for it in names if not it.exists()))


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")  # A file's name may not be UTF-8.
