"""Plain rows of symbols, with or without separators, among notes."""

import math
import re
from itertools import islice, pairwise

from spamdesk.files.legend.first_release import is_numeric
from spamdesk.files.legend.marks import cost_of
from spamdesk.files.legend.sheet import MAZE, Sheet
from spamdesk.files.legend.usual_symbols import PACMAN_WALL, custom
from spamdesk.files.readers import rooms
from spamdesk.files.readers.headers import with_notes
from spamdesk.files.readers.tables import (
    check_it_has_rows,
    only_maze,
    without_rulers,
)
from spamdesk.files.symbols.lines import Line
from spamdesk.files.symbols.page import Page, read_page
from spamdesk.files.symbols.separators import GLANCE, is_spaced_out
from spamdesk.files.symbols.table import BLANK, Table, check_width
from spamdesk.files.symbols.typical_row import SAMPLE_LINES, numbers_on
from spamdesk.models.basics.errors import SpamdeskError

MOST_SYMBOLS, FEWEST_IN_A_COLUMN, MOST_HEADERS = 16, 16, 8
MOST_NOTES_ONCE = 4  # A title, a size and two ends were all that 1.0.0 read.
TAB = "\t"
NOT_A_MAZE = "this is not a maze: it has no rows of wall and floor"
BLANK_LINE = "whether the blank line after line {} parts two mazes"
SHORT_ROW = "whether line {} is meant to be shorter than the others"
SPACED = "whether its blanks are cells, or only part them"

_COLUMN = re.compile(r"(?:[ \t\n]*+(?:#.*+|-?\d{1,9}+[ \t]*+)(?:\n|\Z))++\s*+")
_NUMBER_LINE = re.compile(r"^[ \t]*(-?\d+)", re.MULTILINE)


def read(lines: list[Line]) -> Sheet:
    page = read_page(lines, MAZE)
    if not page.blocks or _is_mostly_numbers(page):
        raise lines[0].error(NOT_A_MAZE)
    table, doubt = _table(page)
    is_separated = page.style.is_separated or page.style.pitch > 1
    if is_separated:
        table = without_rulers(table)
    else:
        doubt = doubt or _doubt_of_characters(table, page)
    sheet = rooms.from_codes(table) or Sheet(
        table,
        "number grid" if is_numeric(table.counts) else "character grid",
        doubt=doubt,
        was_read=is_numeric(table.counts) or not is_separated,
    )
    check_it_has_rows(sheet.table)
    sheet = with_notes(sheet, page.notes)
    if not _could_be_a_maze(sheet):
        raise page.blocks[0][0].error(NOT_A_MAZE)
    is_plain = len(page.notes) <= MOST_NOTES_ONCE and not sheet.header.is_xy
    return sheet._replace(was_read=sheet.was_read and is_plain)


def read_column(text: str) -> Sheet | None:
    """Two sides, perhaps more header, and then one cell a line."""
    if not _COLUMN.fullmatch(text):
        return None
    sides = [int(found[1]) for found in islice(_NUMBER_LINE.finditer(text), 2)]
    if not FEWEST_IN_A_COLUMN <= math.prod(sides) <= text.count("\n"):
        return None
    raise SpamdeskError(
        "it has one cell a line, which does not show where a row ends; "
        "put each row on a line"
    )


def _is_mostly_numbers(page: Page) -> bool:
    """Such as a list of edges, all of which look like headers."""
    headers = sum(bool(numbers_on(note)) for note in page.notes)
    return headers > max(MOST_HEADERS, sum(map(len, page.blocks)))


def _table(page: Page) -> tuple[Table, str]:
    """A blank line may be an open row, a slip, or the end of the maze."""
    blocks, style = page.blocks, page.style
    if len(blocks) == 1:
        return style.table(blocks[0], MAZE), ""
    rows = [row for block in blocks for row in block]
    has_open_rows = not style.is_separated and _is_blank_the_floor(rows)
    if any(
        _are_parted(page, *pair, has_open_rows) for pair in pairwise(blocks)
    ):
        return only_maze([style.table(each, MAZE) for each in blocks]), ""
    is_walled = _is_a_rim(rows[0]) and _is_a_rim(rows[-1])
    doubt = "" if has_open_rows else BLANK_LINE.format(blocks[0][-1].number)
    table = style.table(rows, MAZE)
    if style.is_separated or (is_numeric(table.counts) and not has_open_rows):
        return table, "" if is_walled else doubt
    texts, numbers = dict(rows), range(rows[0].number, rows[-1].number + 1)
    return style.table(
        [Line(n, texts.get(n, "")) for n in numbers], MAZE
    ), doubt


def _is_blank_the_floor(rows: list[Line]) -> bool:
    sample = rows[:: len(rows) // SAMPLE_LINES + 1]
    symbols = set().union(*(row.text[:GLANCE].strip() for row in sample))
    floors = {symbol for symbol in symbols if custom(symbol) < 0}
    return BLANK in floors or not floors or PACMAN_WALL in symbols


def _are_parted(
    page: Page, above: list[Line], below: list[Line], has_open_rows: bool
) -> bool:
    """By a note, by two outer walls, or as two of one size are."""
    last, first = above[-1], below[0]
    between = [n for n in page.notes if last.number < n.number < first.number]
    if (
        first.number - last.number == 2
        and between
        and len(above) != len(below)
    ):
        raise between[0].error("there are words amid the rows; take them out")
    if between:
        return True
    if len(above) > 2 and all(map(_is_a_rim, (above[0], last, first))):
        return True
    is_cut_open = _is_a_rim(above[0]) and not _is_a_rim(last)
    letters = [
        {s for row in each for s in row.text[:GLANCE] if s.isalpha()}
        for each in (above, below)
    ]
    is_alike = len(above) == len(below) > 1 and letters[0] == letters[1]
    return is_alike and not (has_open_rows or is_cut_open)


def _is_a_rim(row: Line) -> bool:
    """All of one symbol, but for a gap or two."""
    text = row.text.strip()
    symbols = re.sub("[,;\t] ?", "", text)
    return len(symbols) > 2 and 3 * symbols.count(text[0]) >= 2 * len(symbols)


def _doubt_of_characters(table: Table, page: Page) -> str:
    if TAB in table.counts:
        cause = "a tab does not belong in a row; put blanks in its place"
        raise SpamdeskError(table.about(TAB, cause))
    if is_spaced_out(table):
        return SPACED
    # Where the floor has a symbol, padding with blanks invents cells.
    rows = [row for block in page.blocks for row in block]
    if BLANK not in table.counts or _is_blank_the_floor(rows):
        return ""
    if {"0", "1"} <= table.counts.keys():
        for row in rows:
            check_width(row, len(row.text.strip()), table.cols)
    return SHORT_ROW.format(table.line_numbers[next(table.places([BLANK]))[0]])


def _could_be_a_maze(sheet: Sheet) -> bool:
    counts = sheet.table.counts
    symbols = [symbol for symbol in counts if cost_of(symbol) is None]
    if any(custom(symbol) > 1 for symbol in list(counts)[:2]):
        return True
    is_one_line = sheet.table.rows == 1 and not sheet.has_size_line
    if is_one_line and counts.keys() & set(":,;="):
        return False
    return len(symbols) <= MOST_SYMBOLS and not (
        is_one_line and not any(map(custom, counts))
    )
