"""Decides whether a command may write to a file, before it does any work.

A forgotten name turns `check --output *.py` into an order to replace the first
student's file. So a file is replaced only if it holds an earlier result of
the kind that is being written.
"""

import os
import re
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from spamdesk.files import disk
from spamdesk.files.makers import MAKER, UNSOLVED
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.wording import listing


class FileKind(NamedTuple):
    """What a command writes, and a pattern for how such a file begins."""

    name: str
    beginning: bytes


_SAVED_MAZE = rb"\d+ \d+(?: weights)?\s[\s\d*,SDo!]+(?:$|cost|Route|Trip)"
_PICTURE = "a picture that Spamdesk saved"

MAZE = FileKind("a maze that Spamdesk saved", _SAVED_MAZE)
PNG = FileKind(_PICTURE, rb"\x89PNG.*" + MAKER.encode())
GIF = FileKind(_PICTURE, rb"GIF8.*" + MAKER.encode())
SVG = FileKind(_PICTURE, rb'<svg class="Spamdesk"')
# After `solve --output *.maze`, the output is a maze that was to be solved.
SOLVED = {
    kind: FileKind("a maze with a route", beginning)
    for kind, beginning in {
        MAZE: rb"(?=%b)[^cRT]*?[o!]" % _SAVED_MAZE,
        PNG: PNG.beginning + rb"(?!%b)" % UNSOLVED.encode(),
        GIF: GIF.beginning + rb"(?!%b)" % UNSOLVED.encode(),
    }.items()
}
WORKSHEET = FileKind("a worksheet", rb"<!doctype html>.*by hand</title>")
GRADES = FileKind("a table of grades", rb'"?file\W+name\W+kind\W')
GRADEBOOK = FileKind("a gradebook", rb'"?student\W+id\W.*needs a look')
FEEDBACK = FileKind("a page of feedback", rb'<!doctype html>.{,40}"Spamdesk"')
KIT = FileKind("a kit for Gradescope", rb"PK.{28}spamdesk/")
GRADESCOPE = FileKind("Gradescope's results", rb'\{\s*(\}|"(score|tests)")')
PARTS = FileKind("a file of parts", rb"from spamdesk")
TIMINGS_CSV = FileKind("a table of timings", rb'"?queue\W+workload\W')
TIMINGS_JSON = FileKind("a list of timings", rb'\{.*"machine".*"results"')

# The kind that each ending of a name gives. None refuses that ending.
Kinds = Mapping[str, FileKind | None]
ANY_ENDING = "*"
PICTURES: Kinds = {".png": PNG, ".gif": GIF, ".svg": SVG}
MAZES: Kinds = {
    **PICTURES,
    **dict.fromkeys(
        [".bmp", ".jpeg", ".jpg", ".pdf", ".tif", ".tiff", ".webp"]
    ),
    ANY_ENDING: MAZE,
}
TIMINGS: Kinds = {
    ".csv": TIMINGS_CSV,
    ".json": TIMINGS_JSON,
    ".svg": SVG,
    ".png": PNG,
}
SOURCE_CODE = {".c", ".cpp", ".h", ".ipynb", ".java", ".js", ".py", ".pyw"}
BYTES_LOOKED_AT = 2**16


def kind_for(path: str, kinds: Kinds) -> FileKind:
    """Give the kind of file that a name asks for, or refuse the name."""
    if kind := kinds.get(disk.extension(path), kinds.get(ANY_ENDING)):
        return kind
    endings = [each for each in kinds if kinds[each] and each != ANY_ENDING]
    raise SpamdeskError(f"the name must end in {listing(endings, 'or')}")


def check_output(path: str, kinds: Kinds, others: Sequence[str]) -> None:
    """Refuse an output that would lose a file, or that cannot be written.

    `others` are the command's inputs and its other outputs.
    """
    with disk.naming(path):
        kind, file = kind_for(path, kinds), Path(path)
        disk.check_name(path)
        if path.endswith(("/", os.sep)):
            raise SpamdeskError("this names a folder, not a file")
        if file.exists() and not file.is_file():
            return  # A pipe or a device holds nothing that could be lost.
        check_not_used(path, others)
        if disk.extension(path) in SOURCE_CODE and (
            kind is not PARTS or file.exists()
        ):
            raise SpamdeskError(
                "this is source code; give the output another name"
            )
        is_like_an_input = file.suffix in (Path(it).suffix for it in others)
        with suppress(FileNotFoundError):
            _check_replaceable(file, kind)
            if is_like_an_input and kind in SOLVED:
                _check_replaceable(file, SOLVED[kind])
        TemporaryFile(dir=file.resolve().parent).close()
        if kind in (PNG, GIF):
            import spamdesk.files.pictures  # noqa: F401  It needs Pillow.


def check_not_used(path: str, others: Sequence[str]) -> None:
    if any(_is_same_file(Path(path), other) for other in others):
        raise SpamdeskError(
            "the command also uses this file; give the output a new name"
        )


def _is_same_file(file: Path, other: str) -> bool:
    with suppress(OSError, ValueError):
        if other == disk.STANDARD_INPUT:
            return os.path.samestat(file.stat(), os.fstat(sys.stdin.fileno()))
        return file.samefile(other)
    return os.path.abspath(other) == os.path.abspath(file)  # noqa: PTH100


def _check_replaceable(file: Path, kind: FileKind) -> None:
    with file.open("r+b") as opened:  # It fails if it is read-only or in use.
        content = opened.read(BYTES_LOOKED_AT).removeprefix(b"\xef\xbb\xbf")
    is_alike = re.match(kind.beginning, content, re.IGNORECASE | re.DOTALL)
    if content.strip() and not is_alike:
        raise SpamdeskError(
            f"this is not {kind.name}, so "
            "it is not replaced; give the output a new name"
        )
