"""A maze as a list of rows, in code or in JSON, with its ends beside it."""

import re
from collections.abc import Iterable
from typing import Any

from spamdesk.models.arguments import WrongTypeError
from spamdesk.models.errors import SpamdeskError
from spamdesk.models.maze.grid import check_size
from spamdesk.models.maze.legend.sheet import MAZE, Sheet
from spamdesk.models.maze.readers import rooms
from spamdesk.models.maze.readers.headers import with_words
from spamdesk.models.maze.readers.several import only_maze
from spamdesk.models.symbols.lines import Line
from spamdesk.models.symbols.lists import read_lists
from spamdesk.models.symbols.table import Table

LAYOUT = "list"
MOST_IN_TWO_COLUMNS = 5

_JSON_OBJECT = re.compile(r'[\s\[]*+\{\s*+"\w++"\s*+:')


def read(text: str) -> Sheet | None:
    listed = read_lists(text, MAZE)
    if listed is None and _JSON_OBJECT.match(text):
        raise SpamdeskError("this JSON holds no list of rows, nor of rooms")
    if listed is None:
        return None
    table = only_maze(listed.tables)
    if table.cols == 2 and len(table.counts) > MOST_IN_TWO_COLUMNS:
        raise SpamdeskError(
            "this lists cells by their coordinates; Spamdesk needs rows"
        )
    sheet = rooms.from_codes(table) or Sheet(table, LAYOUT)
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


def _spelled(cell: object) -> str:
    if isinstance(cell, list | tuple | dict):
        raise SpamdeskError("its lists are nested too deep; give one of rows")
    return str(cell)
