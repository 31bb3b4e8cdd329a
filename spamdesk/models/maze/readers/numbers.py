"""Number grids: 0 is open and 1 is wall."""

import re
from itertools import takewhile

from spamdesk.models.lines import (
    Line,
    check_no_empty_cell,
    check_rows,
    number_pair,
    packed,
)
from spamdesk.models.maze.grid import GOAL, OPEN, WALL
from spamdesk.models.maze.readers.characters import WALLS
from spamdesk.models.maze.readers.common import (
    Reading,
    build_grid,
    check_size_at,
    find_start,
    with_default_ends,
)

STARTS = "S2"
CODES = (
    {"0": OPEN, "1": WALL}
    | dict.fromkeys(STARTS, OPEN)
    | dict.fromkeys("DEFG3", GOAL)
)
LINES_TO_JUDGE_BY = 50

_LONG_CELL = re.compile(r"\w\w")
_SPREADSHEET_GAP = re.compile(r'\w[ "]*+[,;\t][ "]*+\w')


def recognises(lines: list[Line]) -> bool:
    """Weigh digits against walls, so that one typo cannot switch format."""
    texts = [line.text for line in lines[:LINES_TO_JUDGE_BY] if line.text]
    # These may be a character grid's header, or the rows of a narrow grid.
    pairs = list(takewhile(number_pair, texts))
    body = "".join(texts[len(pairs) :])
    if not body:
        return len(pairs) > 1 and any(
            digit in text for text in pairs[1:] for digit in "01"
        )
    digits = sum(map(body.count, "01"))
    return digits > sum(map(body.count, "".join(WALLS)))


def read(lines: list[Line]) -> Reading:
    """Read a number grid, with any of the usual separators or none."""
    rows = packed(lines)
    if _has_header(lines, rows):
        rows = rows[1:]
    width = len(rows[0].text)
    check_size_at(rows[0], len(rows), width)
    _check_cells([line for line in lines if line.number >= rows[0].number])
    check_rows(rows, width, "".join(CODES), "a grid of 0 and 1")
    grid = build_grid(rows, width, CODES)
    return with_default_ends(grid, find_start(rows, STARTS), "number grid")


def _has_header(lines: list[Line], rows: list[Line]) -> bool:
    first = next(line for line in lines if line.number == rows[0].number)
    size = number_pair(first.text)
    if size is None or len(rows) < 2:
        return False
    height, width = len(rows) - 1, len(rows[1].text)
    if size != (height, width) and len(rows[0].text) != width:
        raise first.error(
            f"this line gives a size of {size[0]} × {size[1]}, "
            f"but the rows below it are {height} × {width}"
        )
    return size == (height, width)


def _check_cells(lines: list[Line]) -> None:
    """Refuse what would shift cells sideways once separators are dropped."""
    check_no_empty_cell(lines)
    for line in lines:
        if _SPREADSHEET_GAP.search(line.text) and _LONG_CELL.search(line.text):
            raise line.error("a cell holds more than one character")
