"""Plain rows of symbols, with or without separators, among notes."""

import math
import re
from collections import Counter
from itertools import islice

from spamdesk.files.legend.marks import cost_of
from spamdesk.files.legend.sheet import MAZE, Sheet
from spamdesk.files.legend.usual_symbols import custom, is_numeric
from spamdesk.files.readers import rooms
from spamdesk.files.readers.candidates import (
    Candidate,
    candidates,
    is_blank_the_floor,
)
from spamdesk.files.readers.headers import with_notes
from spamdesk.files.readers.tables import check_it_has_rows, without_rulers
from spamdesk.files.symbols.lines import Line
from spamdesk.files.symbols.page import Page, read_page
from spamdesk.files.symbols.separators import is_spaced_out
from spamdesk.files.symbols.table import BLANK, Table, check_width
from spamdesk.files.symbols.typical_row import numbers_on
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.grid.cells import byte_table, check_size

MOST_SYMBOLS, FEWEST_IN_A_COLUMN, MOST_HEADERS = 16, 16, 8
TAB = "\t"
NOT_A_MAZE = "this is not a maze: it has no rows of wall and floor"
SHORT_ROW = "whether line {} is meant to be shorter than the others"
LONG_ROW = "whether line {} is meant to be longer than the others"
STRAIGHT = 0.8  # The share of rows that end alike.
SPACED = "whether its blanks are cells, or only part them"

_PLAIN, _ODD = tuple("# .SEDG"), 255
_PLAIN_CODES = byte_table({ord(it): n for n, it in enumerate(_PLAIN)}, _ODD)
_COLUMN = re.compile(r"(?:[ \t\n]*+(?:#.*+|-?\d{1,9}+[ \t]*+)(?:\n|\Z))++\s*+")
_NUMBER_LINE = re.compile(r"^[ \t]*(-?\d+)", re.MULTILINE)


def read(lines: list[Line], text: str) -> Sheet:
    """Give the likeliest candidate, with any that its header allows too."""
    page = read_page(lines, MAZE)
    if not page.blocks or _is_mostly_numbers(page):
        raise lines[0].error(NOT_A_MAZE)
    sheets, errors = [], []
    for candidate in candidates(page, text):
        try:
            sheets.append((_sheet(candidate, page), candidate.doubt))
        except SpamdeskError as error:
            errors.append(error)
    if not sheets:
        raise errors[0]
    sized = [each for each, _ in sheets if each.has_size_line]
    if len(sized) == 1:
        return sized[0]
    best, *rivals = (each for each, _ in sheets)
    doubt = max(each for _, each in sheets)
    return best._replace(doubt=doubt or best.doubt, rivals=rivals)


def _sheet(candidate: Candidate, page: Page) -> Sheet:
    table, doubt = candidate.table, ""
    if page.style.is_separated or page.style.pitch > 1:
        table = without_rulers(table)
    else:
        doubt = _doubt_of_characters(table, page)
    layout = "number grid" if is_numeric(table.counts) else "character grid"
    sheet = rooms.from_codes(table) or Sheet(table, layout, doubt=doubt)
    check_it_has_rows(sheet.table)
    sheet = with_notes(sheet, page.notes)
    if not _could_be_a_maze(sheet):
        raise page.blocks[0][0].error(NOT_A_MAZE)
    return sheet._replace(passed_over=candidate.passed_over)


def read_plain(text: str) -> Sheet | None:
    """A bare rectangle of the usual symbols, which needs no closer look."""
    if not (text.startswith("##") and text.isascii()):
        return None
    width, body = text.find("\n"), text.removesuffix("\n").encode()
    cells = body.translate(_PLAIN_CODES, b"\n")
    rows, is_odd = len(body) - len(cells) + 1, _ODD in cells
    is_a_rectangle = rows * width == len(cells) and (
        body[width :: width + 1] == b"\n" * (rows - 1)
    )
    is_walled = body.endswith(b"##") and text[width - 1] == "#"
    if (
        is_odd
        or not (is_a_rectangle and is_walled)
        or ("." in text and BLANK in text)
    ):
        return None
    check_size(rows, width)
    table = Table(cells, width, _PLAIN, range(1, rows + 1))
    return Sheet(table, "character grid")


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


def _doubt_of_characters(table: Table, page: Page) -> str:
    if TAB in table.counts:
        cause = "a tab does not belong in a row; put blanks in its place"
        raise SpamdeskError(table.about(TAB, cause))
    if is_spaced_out(table):
        return SPACED
    # Where the floor has a symbol, padding with blanks invents cells.
    rows = [row for block in page.blocks for row in block]
    if BLANK not in table.counts or is_blank_the_floor(rows):
        return _doubt_of_a_long_row(rows)
    if {"0", "1"} <= table.counts.keys():
        for row in rows:
            check_width(row, len(row.text.strip()), table.cols)
    return SHORT_ROW.format(table.line_numbers[next(table.places([BLANK]))[0]])


def _doubt_of_a_long_row(rows: list[Line]) -> str:
    """One that juts out of a straight wall opens a way round the maze."""
    edges = Counter((len(text), text[-1]) for _, text in rows)
    [((width, wall), count)] = edges.most_common(1)
    if count < STRAIGHT * len(rows):
        return ""
    jutting = (n for n, text in rows if text[width:].endswith(wall))
    return next(map(LONG_ROW.format, jutting), "")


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
