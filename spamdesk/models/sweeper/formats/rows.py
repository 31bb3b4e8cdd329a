"""The rows of a board or a position, and the size and count above them."""

import re
from typing import NamedTuple

from spamdesk.models.errors import SpamdeskError
from spamdesk.models.sweeper.layout import MAX_SIDE
from spamdesk.models.symbols.lines import Line, split_lines
from spamdesk.models.symbols.lists import read_lists
from spamdesk.models.symbols.page import read_page
from spamdesk.models.symbols.table import (
    BLANK,
    SEVERAL,
    Subject,
    Table,
    check_width,
)
from spamdesk.models.symbols.typical_row import numbers_on

BOARD = Subject("board", MAX_SIDE, markers="HFMX", size_numbers=3)

_RAWVF_BOARD = re.compile(
    r"(?im)^[ \t]*board:[ \t,]*\n\s*?((?:.*[*0].*(?:\n|\Z))+)"
)
_RAWVF_COUNT = re.compile(r"(?im)^[ \t]*mines: *(\d{1,9})")


class Rows(NamedTuple):
    """`cans` is the count that the file gives, on the line `header`."""

    table: Table
    cans: int | None = None
    header: Line = Line(1, "")


def read_rows(text: str) -> Rows:
    if found := _RAWVF_BOARD.search(text):
        return _rawvf(text, found)
    if listed := read_lists(text, BOARD):
        first, *more = listed.tables
        if more:
            raise SpamdeskError(more[0].blaming(0, SEVERAL.format("board")))
        return Rows(first)
    lines = split_lines(text, BOARD.noun, BOARD.side)
    page = read_page(lines, BOARD)
    if not page.blocks:
        raise lines[0].error("this is not a board: it has no rows of cells")
    rows, *others = page.blocks
    if others:
        raise others[0][0].error(SEVERAL.format("board"))
    table = page.style.table(rows, BOARD)
    if BLANK in table.counts and table.counts.keys() & set(".0Hh"):
        _check_no_cell_is_missing(table, rows)
    above = (line for line in page.notes if line.number < rows[0].number)
    header = next(filter(numbers_on, above), None)
    return _under(header, table) if header else Rows(table)


def _rawvf(text: str, found: re.Match[str]) -> Rows:
    """The events that follow can be far more lines than a board has."""
    above = text[: found.start(1)]
    rows = re.split(r"(?im)^\s*events:", found[1], maxsplit=1)[0]
    table = read_rows("\n" * above.count("\n") + rows).table
    if count := _RAWVF_COUNT.search(above):
        number = above.count("\n", 0, count.start()) + 1
        return Rows(table, int(count[1]), Line(number, count[0]))
    return Rows(table)


def _check_no_cell_is_missing(table: Table, rows: list[Line]) -> None:
    """Where free cells have a symbol, a blank is a slip."""
    row = rows[next(table.places([BLANK]))[0]]
    if not set(row.text.strip()) & set(" ,;\t"):
        width = max(len(each.text.strip()) for each in rows)
        check_width(row, len(row.text.strip()), width)
    raise row.error("a cell is empty; every cell needs a symbol")


def _under(header: Line, table: Table) -> Rows:
    """Width first is as common as height first, so the rows decide."""
    numbers = numbers_on(header) or []
    sides, counts = (
        (numbers * 2, []) if len(numbers) == 1 else (numbers[:2], numbers[2:])
    )
    BOARD.check(header, *sides)
    if sorted(sides) != sorted([table.rows, table.cols]) or len(counts) > 1:
        raise header.error(
            f"the header reads {' × '.join(map(str, numbers))}, but the rows "
            f"below it are {table.rows} high and {table.cols} wide"
        )
    return Rows(table, counts[0] if counts else None, header)
