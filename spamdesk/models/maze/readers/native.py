"""Rows of characters that fit a size line, as Spamdesk saves them.

Such rows may be blank, or look like a header, so nothing else is guessed.
"""

from spamdesk.models.maze.legend.legend import Legend
from spamdesk.models.maze.legend.sheet import MAZE, Header, Sheet
from spamdesk.models.symbols.lines import (
    Line,
    number_pair,
    without_blank_tail,
)
from spamdesk.models.symbols.page import numbers_on
from spamdesk.models.symbols.separators import Style
from spamdesk.models.symbols.table import Table

WALL, START, GOAL = "*", "S", "D"
OWN_SYMBOLS = {WALL, START, GOAL, *" .!O23456789"}
# After the size, this word says that commas part the cells.
WEIGHTS = "weights"
TITLE_LINES = 3
TOO_NARROW = "whether it is as wide as its header says, since no row is"


def read(lines: list[Line]) -> Sheet | None:
    lines = _from_the_size_line(lines)
    first = lines[0]
    text = first.text.lower().rstrip(",")
    size = number_pair(text.removesuffix(WEIGHTS))
    if size is None or not all(size):
        return None
    height, width = size
    ends, rows = _ends_and_rows(lines[1:], height)
    if len(rows) != height:
        return None
    if text.endswith(WEIGHTS):
        table = Style(",").table(rows, MAZE)
    elif _are_characters(rows, width):
        MAZE.check(first, height, width)
        table = Table.of_characters(rows, width)
    else:
        return None
    order = False if height != width else None
    start, end = ends or (None, None)
    header = Header(start, end, is_xy=order, line_number=first.number + 1)
    sheet = Sheet(
        table,
        "character grid",
        header=header,
        was_read=True,
        has_size_line=True,
    )
    if text.endswith(WEIGHTS):
        return sheet._replace(legend=_own_legend(table), is_own=True)
    if {symbol.upper() for symbol in table.counts} <= OWN_SYMBOLS and (
        WALL in table.counts or "O" not in table.counts
    ):
        return sheet._replace(legend=_own_legend(table), is_own=True)
    widths = [len(row.text) for row in rows]
    if "0" in table.counts and min(widths) < width:
        return None  # A number grid is never padded.
    is_narrower = min(widths) == max(widths) < width and height > 2
    return sheet._replace(doubt=TOO_NARROW if is_narrower else "")


def _from_the_size_line(lines: list[Line]) -> list[Line]:
    """Pass over a title, and the blank lines below it."""
    first = lines[0]
    if numbers_on(first) or WEIGHTS in first.text.lower():
        return lines
    if not any(map(str.isalpha, first.text[:80])):
        return lines
    below = (n for n, line in enumerate(lines[1:TITLE_LINES], 1) if line.text)
    return lines[next(below, 0) :]


def _ends_and_rows(
    lines: list[Line], height: int
) -> tuple[list[tuple[int, int]], list[Line]]:
    """Rows of terrain, such as "2 3", can look like the two ends."""
    rows = without_blank_tail(lines, keep=height)
    ends = [pair for line in lines[:2] if (pair := number_pair(line.text))]
    is_terrain = all(set(line.text) <= OWN_SYMBOLS for line in lines[:2])
    if len(ends) < 2 or (len(rows) == height and is_terrain):
        return [], rows
    return ends, without_blank_tail(lines[2:], keep=height)


def _are_characters(rows: list[Line], width: int) -> bool:
    return all(len(row.text) <= width for row in rows) and not any(
        border in rows[0].text for border in ",;\t"
    )


def _own_legend(table: Table) -> Legend:
    def spellings(symbol: str) -> tuple[str, ...]:
        return tuple(each for each in table.counts if each.upper() == symbol)

    return Legend(spellings(WALL), spellings(START), spellings(GOAL), True)
