"""The rows of a board or a position, and the size and count above them."""

import re
from itertools import count
from typing import NamedTuple

from spamdesk.files.symbols.lines import Line, split_lines
from spamdesk.files.symbols.lists import read_lists
from spamdesk.files.symbols.page import read_page
from spamdesk.files.symbols.sizes import stated_size, wrong_size
from spamdesk.files.symbols.table import (
    BLANK,
    SEVERAL,
    Table,
    Topic,
    check_width,
    plain_symbol,
)
from spamdesk.files.symbols.typical_row import numbers_on
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.coach.layout import MAX_SIDE

BOARD = Topic(
    "board", MAX_SIDE, markers="HFMXO", size_numbers=3, has_numbers=True
)

_RAWVF_BOARD = re.compile(
    r"(?im)^[ \t]*board:[ \t,]*\n\s*?((?:.*[*0].*(?:\n|\Z))+)"
)
_RAWVF_NUMBER = re.compile(r"(?im)^[ \t]*(mines|width|height): *(\d{1,9})")
_ONLY_CANS = re.compile(r"\s*?((?=.*\d)[\dxX ,]++\n)?((?=[^*]*+\*)[* ,\n]++)")


class Rows(NamedTuple):
    """A board's rows, and the count of cans on its line `header`, if any."""

    table: Table
    cans: int | None = None
    header: Line = Line(1, "")


def read_rows(text: str) -> Rows:
    if found := _RAWVF_BOARD.search(text):
        return _rawvf(text, found)
    if found := _ONLY_CANS.fullmatch(text):
        return _among_blanks(text, found)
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
    if BLANK in table.counts:
        _check_no_cell_is_missing(table, rows)
    is_indented = all(row.text.startswith(BLANK) for row in rows)
    if is_indented and "#" in table.counts and _has_no_free_symbol(table):
        raise rows[0].error(
            "blanks could be cells or a margin; write them as 0"
        )
    above = (line for line in page.notes if line.number < rows[0].number)
    header = next(filter(numbers_on, above), None)
    return _under(header, table) if header else Rows(table)


def _rawvf(text: str, found: re.Match[str]) -> Rows:
    """Cut the board out of a replay, whose events may be very long."""
    above = text[: found.start(1)]
    rows = re.split(r"(?im)^\s*events:", found[1], maxsplit=1)[0]
    table = read_rows("\n" * above.count("\n") + rows).table
    said = {key.lower(): int(n) for key, n in _RAWVF_NUMBER.findall(above)}
    sides = said.get("width", table.cols), said.get("height", table.rows)
    header = Line(above.count("\n"), "{} {}".format(*sides))
    return _under(header, table)._replace(cans=said.get("mines"))


def _among_blanks(text: str, found: re.Match[str]) -> Rows:
    """Read rows whose free cells are blanks, keeping those at the edges."""
    texts = found[2].strip("\n").split("\n")
    if "," in found[2]:
        texts = ["".join(map(plain_symbol, row.split(","))) for row in texts]
    first = text.count("\n", 0, found.start(2)) + 1
    rows = list(map(Line, count(first), texts))
    width = max(map(len, texts))
    BOARD.check(rows[0], len(rows), width)
    table = Table.of_characters(rows, width)
    return (
        _under(Line(first - 1, found[1].strip()), table)
        if found[1]
        else Rows(table)
    )


def _has_no_free_symbol(table: Table) -> bool:
    has_numbers = any(map(str.isdecimal, table.counts))
    return has_numbers and table.counts.keys().isdisjoint("0.")


def _check_no_cell_is_missing(table: Table, rows: list[Line]) -> None:
    """Refuse a blank cell, unless free cells are written as blanks."""
    texts = [row.text.strip() for row in rows]
    is_blank_used = any(set(text) & set(" ,;\t") for text in texts) or (
        len({len(row.text) - len(row.text.lstrip()) for row in rows}) > 1
    )
    if is_blank_used and table.counts.keys().isdisjoint(".0Hh"):
        return
    row = rows[next(table.places([BLANK]))[0]]
    if not is_blank_used:
        check_width(row, len(row.text.strip()), table.cols)
    raise row.error("a cell is empty; every cell needs a symbol")


def _under(header: Line, table: Table) -> Rows:
    """Match a size to the rows, since it may give the width first."""
    if not (numbers := numbers_on(header)):
        raise header.error("this is neither a size nor a row of cells")
    height, width, *_ = numbers * 2
    BOARD.check(header, height, width)
    size = stated_size([(table.rows, table.cols)], [numbers])
    if size is None or size.rest[1:]:
        raise wrong_size(header, height, width, table)
    return Rows(table, next(iter(size.rest), None), header)
