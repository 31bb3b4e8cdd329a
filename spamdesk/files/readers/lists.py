"""A maze as a list of rows, in code or in JSON, with its ends beside it."""

import re
from collections.abc import Iterable
from typing import Any

from spamdesk.files.legend.sheet import MAZE, Sheet
from spamdesk.files.readers import rooms
from spamdesk.files.readers.headers import with_words
from spamdesk.files.readers.tables import (
    check_it_has_rows,
    notes_on,
    only_maze,
)
from spamdesk.files.symbols.lines import Line
from spamdesk.files.symbols.lists import read_lists
from spamdesk.files.symbols.table import Table
from spamdesk.models.basics.errors import SpamdeskError, WrongTypeError
from spamdesk.models.grid.cells import check_size

LAYOUT = "list"
GLANCE = 2_000
FLAGS = {
    "start": "S",
    "end": "D",
    "exit": "D",
    "goal": "D",
    "finish": "D",
    "wall": "#",
}

_OBJECT = re.compile(r"\{[^{}\[\]]*+\}")
_WALL_FLAG = re.compile(r'(?i)"(?:is_?)?wall"\s*+:\s*+(?:true|false)')
_TRUE_FLAG = re.compile(r'(?i)"(\w++)"\s*+:\s*+true')
_JSON_OBJECT = re.compile(r'[\s\[]*+\{\s*+"\w++"\s*+:')


def read(text: str) -> Sheet | None:
    if _WALL_FLAG.search(text, 0, GLANCE):
        text = _OBJECT.sub(_as_symbol, text)
    listed = read_lists(text, MAZE)
    if listed is None and _JSON_OBJECT.match(text):
        raise SpamdeskError("this JSON holds no list of rows, nor of rooms")
    if listed is None:
        return None
    table = only_maze(listed.tables)
    check_it_has_rows(table)
    sheet = rooms.from_codes(table) or Sheet(table, LAYOUT)
    sheet = sheet._replace(passed_over=notes_on(listed.tables))
    return with_words(sheet, listed.rest)


def of_rows(rows: Iterable[Any]) -> Sheet:
    """Take a program's own lists, strings or array."""
    try:
        if isinstance(rows, bytes | dict):
            raise TypeError
        rows = list(rows)
        check_size(len(rows), max(map(len, rows), default=0))
    except TypeError:
        wanted = "a string, or a list of rows"
        raise WrongTypeError.about("text", wanted, rows) from None
    if all(isinstance(row, str) for row in rows):
        lines = [Line(0, row.rstrip("\r\n")) for row in rows]
        table = Table.of_characters(lines, max(len(row) for _, row in lines))
    else:
        table = Table.of_cells(
            (Line(number, ""), list(map(_spelled, row)))
            for number, row in enumerate(rows, 1)
        )
    return Sheet(table, LAYOUT)


def _as_symbol(found: re.Match[str]) -> str:
    """An object for each cell, such as {"wall": false, "start": true}."""
    if not _WALL_FLAG.search(found[0]):
        return found[0]
    flags = " ".join(_TRUE_FLAG.findall(found[0])).lower()
    names = (symbol for word, symbol in FLAGS.items() if word in flags)
    return f'"{next(names, ".")}"' + "\n" * found[0].count("\n")


def _spelled(cell: object) -> str:
    if isinstance(cell, list | tuple | dict):
        raise SpamdeskError("its lists are nested too deep; give one of rows")
    return str(cell)
