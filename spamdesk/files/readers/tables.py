"""Finds the maze among a file's tables, and within one that has rulers."""

from collections.abc import Sequence

from spamdesk.files.symbols.table import SEVERAL, Table
from spamdesk.models.basics.errors import SpamdeskError

FEWEST_LABELS = 5
SOLUTION = "the solution below the maze was passed over"


def only_maze(tables: Sequence[Table]) -> Table:
    """The first, if the others only show it again with a solution."""
    first = tables[0]
    for other in tables[1:]:
        if not _has_the_same_walls(first, other):
            raise SpamdeskError(other.blaming(0, SEVERAL.format("maze")))
    return first


def notes_on(tables: Sequence[object]) -> tuple[str, ...]:
    """Say what `only_maze` passes over."""
    return (SOLUTION,) if tables[1:] else ()


def without_rulers(table: Table) -> Table:
    """A spreadsheet or pandas may number the rows and the columns."""
    rows, numbers = table.cut(table.cells), table.line_numbers
    if _counts_up(table, rows[0]):
        rows, numbers = rows[1:], numbers[1:]
    if _counts_up(table, bytes(row[0] for row in rows)) and table.cols > 1:
        rows = [row[1:] for row in rows]
    if not rows or len(rows) * len(rows[0]) == len(table.cells):
        return table
    return Table(b"".join(rows), len(rows[0]), table.symbols, numbers)


def check_it_has_rows(table: Table) -> None:
    is_numeric = all(map(str.isdecimal, table.counts))
    is_varied = len(table.counts.keys() - set("0123")) > 0
    if table.cols == 2 < table.rows and is_numeric and is_varied:
        raise SpamdeskError(
            "this lists cells by their coordinates; Spamdesk needs rows"
        )


def _counts_up(table: Table, codes: bytes) -> bool:
    """From 0 or from 1, after a corner that may hold anything."""
    labels = [table.symbols[code] for code in codes[1:]]
    return len(labels) >= FEWEST_LABELS and any(
        labels == [str(first + n) for n in range(len(labels))]
        for first in (0, 1, 2)
    )


def _has_the_same_walls(first: Table, other: Table) -> bool:
    """One of the two main symbols is wall, and a solution leaves it be."""
    return (first.rows, first.cols) == (other.rows, other.cols) and any(
        first.recoded({symbol: 1}, 0) == other.recoded({symbol: 1}, 0)
        for symbol, count in list(first.counts.items())[:2]
        if count > 1
    )
