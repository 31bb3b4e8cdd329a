"""Rows of characters that fit a size line, as Spamdesk saves them.

Such rows may be blank, or look like a header, so nothing else is guessed.
"""

from collections.abc import Sequence

from spamdesk.files.legend.legend import Legend
from spamdesk.files.legend.sheet import MAZE, Header, Pair, Sheet
from spamdesk.files.symbols.lines import (
    SEPARATORS,
    Line,
    number_pair,
    without_blank_tail,
)
from spamdesk.files.symbols.separators import BORDERS, GLANCE, Style
from spamdesk.files.symbols.table import Table
from spamdesk.files.symbols.typical_row import numbers_on

WALL, START, GOAL = "*", "S", "D"
OWN_SYMBOLS = {WALL, START, GOAL, *" .!O23456789"}
# After the size, this word says that commas part the cells.
WEIGHTS = "weights"
TITLE_LINES = 3
TOO_NARROW = "whether it is as wide as its header says, since no row is"


def read(lines: list[Line]) -> Sheet | None:
    first, *below = _from_the_size_line(lines)
    text = first.text.lower().strip(SEPARATORS)
    size = number_pair(text.removesuffix(WEIGHTS))
    if size is None or not all(size):
        return None
    height, width = size
    has_weights = text.endswith(WEIGHTS)
    if has_weights:
        below = [line for line in below if line.text.strip(SEPARATORS)]
    (start, end), rows = _ends_and_rows(below, height)
    if len(rows) != height or not (has_weights or _fit(rows, width)):
        return None
    MAZE.check(first, height, width)
    order = False if height != width else None
    sheet = Sheet(
        _separated(rows) if has_weights else Table.of_characters(rows, width),
        "character grid",
        header=Header(start, end, is_xy=order, line_number=first.number + 1),
        has_size_line=True,
    )
    if has_weights or _are_our_own(sheet.table.symbols):
        return sheet._replace(legend=_own_legend(sheet.table), is_own=True)
    return _with_other_symbols(sheet, [len(row.text) for row in rows])


def _separated(rows: list[Line]) -> Table:
    """A spreadsheet may have put another border between the cells."""
    border = next((each for each in BORDERS if each in rows[0].text), ",")
    return Style(border).table(rows, MAZE)


def _are_our_own(symbols: tuple[str, ...]) -> bool:
    """A capital O is no route if it may be the wall."""
    is_known = set(map(str.upper, symbols)) <= OWN_SYMBOLS
    return is_known and (WALL in symbols or "O" not in symbols)


def _with_other_symbols(sheet: Sheet, widths: list[int]) -> Sheet | None:
    table = sheet.table
    if "0" in table.counts and min(widths) < table.cols:
        return None  # A number grid is never padded.
    is_narrower = min(widths) == max(widths) < table.cols and table.rows > 2
    return sheet._replace(doubt=TOO_NARROW if is_narrower else "")


def _from_the_size_line(lines: list[Line]) -> list[Line]:
    """Pass over a title, and the blank lines below it."""
    first = lines[0]
    if numbers_on(first) or WEIGHTS in first.text.lower():
        return lines
    if not any(map(str.isalpha, first.text[:GLANCE])):
        return lines
    below = (n for n, line in enumerate(lines[1:TITLE_LINES], 1) if line.text)
    return lines[next(below, 0) :]


def _ends_and_rows(
    lines: list[Line], height: int
) -> tuple[Sequence[Pair | None], list[Line]]:
    """Rows of terrain, such as "2 3", can look like the two ends."""
    rows = without_blank_tail(lines, keep=height)
    ends = [pair for line in lines[:2] if (pair := number_pair(line.text))]
    is_terrain = all(set(line.text) <= OWN_SYMBOLS for line in lines[:2])
    if len(ends) < 2 or (len(rows) == height and is_terrain):
        return (None, None), rows
    return ends, without_blank_tail(lines[2:], keep=height)


def _fit(rows: list[Line], width: int) -> bool:
    return all(len(row.text) <= width for row in rows) and not any(
        border in rows[0].text for border in BORDERS
    )


def _own_legend(table: Table) -> Legend:
    def spellings(symbol: str) -> tuple[str, ...]:
        return tuple(each for each in table.symbols if each.upper() == symbol)

    has_costs = any(map(str.isdecimal, table.symbols))
    return Legend(
        spellings(WALL), spellings(START), spellings(GOAL), has_costs
    )
