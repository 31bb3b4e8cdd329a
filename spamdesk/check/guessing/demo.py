"""Runs a file's own demo, to see what it hands to each function."""

import inspect
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from pathlib import Path
from types import FrameType
from typing import Any, NamedTuple

from spamdesk.check.mazes.values import items_of
from spamdesk.check.running import Code, attributes
from spamdesk.check.source import Source

DEMO_STEPS, LARGEST_SAMPLE = 100_000, 100_000
SELF = "self."
SCRIPT = "the_script"  # The whole file goes by this name.

Values = dict[str, Any]


class Sample(NamedTuple):
    """A maze of the file's own, and how it is written."""

    rows: list[list[Any]]
    shape: str
    between: str = ""
    head: str = ""


def first_calls(code: Code) -> dict[str, Values]:
    """Give each function's arguments, attributes and globals when it began."""
    seen: dict[str, Values] = {}

    def note(frame: FrameType) -> None:
        name = frame.f_code.co_qualname
        if name in code.source.functions and name not in seen:
            used = code.source.globals_read(name)
            own = attributes(frame.f_locals.get("self"))
            values = {it: frame.f_globals.get(it) for it in used} | {
                SELF + key: each for key, each in own.items()
            }
            values |= frame.f_locals
            seen[name] = {key: _kept(each) for key, each in values.items()}

    def run() -> None:
        with watching_calls(code, note):
            code.run_as_main([], {})

    code.run(run, DEMO_STEPS)
    return seen


def known_values(
    source: Source, loaded: Values, demo: dict[str, Values], name: str
) -> Values:
    """Give what a function's variables hold in the demo, or once loaded."""
    owner = name.rpartition(".")[0]
    shared = attributes(loaded.get(owner)) or vars(loaded.get(owner, object))
    known = {
        key: it
        for key, it in shared.items()
        if type(it) in (int, str) and key[0] != "_"
    }
    for each in loaded.values():
        if inspect.ismodule(each) and hasattr(each, "__spamdesk__"):
            known |= {
                key: it for key, it in vars(each).items() if key.isupper()
            }
    used = source.variables if name == SCRIPT else source.globals_read(name)
    imported = (
        it for it in loaded if it.isupper() and it not in source.variables
    )
    known |= {it: loaded[it] for it in (*imported, *used) if it in loaded}
    return known | demo.get(f"{owner}.__init__", {}) | demo.get(name, {})


@contextmanager
def watching_calls(code: Code, note: Any) -> Iterator[None]:
    """Call `note` with the frame of each call of the student's own."""

    def on_event(frame: FrameType, event: str, _: object) -> None:
        sources = code.source, *code.imported
        if event == "call" and any(
            frame.f_code.co_filename == each.path for each in sources
        ):
            note(frame)

    before = sys.getprofile()
    sys.setprofile(on_event)
    try:
        yield
    finally:
        sys.setprofile(before)


def sample_in(value: Any) -> Sample | None:
    """Read lists, strings, an array, a text or a file's name as a maze."""
    if isinstance(value, str):
        return _written(value, "text") if "\n" in value else _filed(value)
    lines = items_of(value) or []
    rows = [
        list(it) if isinstance(it, str) else items_of(it) or [] for it in lines
    ]
    if not _is_a_grid(rows):
        return None
    if type(value).__module__ == "numpy":
        return Sample(rows, "array")
    return Sample(rows, "strings" if isinstance(lines[0], str) else "lists")


def _is_a_grid(rows: list[list[Any]]) -> bool:
    kinds = {type(each) for row in rows for each in row}
    widths = set(map(len, rows))
    is_rectangle = len(rows) > 1 and len(widths) == 1 and min(widths) > 1
    return is_rectangle and kinds <= {str, int, bool, float}


def _filed(name: str) -> Sample | None:
    with suppress(OSError, ValueError):
        path = Path(name)
        if path.is_file() and path.stat().st_size < LARGEST_SAMPLE:
            return _written(path.read_text("utf-8"), "file")
    return None


def _written(text: str, shape: str) -> Sample | None:
    lines = text.strip("\n").splitlines()
    head = ""
    if lines and re.fullmatch(r"\d+ \d+\s*", lines[0]):
        head, lines = "{rows} {cols}", lines[1:]
    for between in (",", " ", ""):
        rows = [
            it.strip().split(between) if between else list(it) for it in lines
        ]
        if _is_a_grid(rows) and all(
            len(it) == 1 for row in rows for it in row
        ):
            return Sample(rows, shape, between, head)
    return None


def _kept(value: Any) -> Any:
    """Copy plain data, since the search may write in it."""
    with suppress(Exception):
        if type(value).__module__ in ("builtins", "numpy"):
            return deepcopy(value)
    return value
