"""The ways to take a page's lines as the rows of one maze."""

import re
from itertools import pairwise, takewhile
from typing import NamedTuple

from spamdesk.files.legend.clues import MOST_GAPS
from spamdesk.files.legend.sheet import MAZE
from spamdesk.files.legend.usual_symbols import (
    PACMAN_WALL,
    PLAIN_GOALS,
    PLAIN_STARTS,
    custom,
)
from spamdesk.files.readers.tables import notes_on, only_maze
from spamdesk.files.symbols.lines import SEPARATORS, Line
from spamdesk.files.symbols.page import Page
from spamdesk.files.symbols.separators import GLANCE
from spamdesk.files.symbols.table import BLANK, Table
from spamdesk.files.symbols.typical_row import SAMPLE_LINES

BLANK_LINE = "whether the blank line after line {} is an open row"
TWO_MAZES = "whether the blank line after line {} parts two mazes"
MARGINS = "whether the blanks around its rows are cells"
TITLE = "whether line {} is a row"
PASSED_OVER = "the blank line after line {} was passed over"
FULL_RIM = 0.9


class Candidate(NamedTuple):
    """A rival with no `doubt` is taken only if a header gives its size."""

    table: Table
    doubt: str = ""
    passed_over: tuple[str, ...] = ()


def candidates(page: Page, text: str) -> list[Candidate]:
    """Give the likeliest first."""
    rows = [row for block in page.blocks for row in block]
    style, written = page.style, text.split("\n")
    has_open_rows = not style.is_separated and is_blank_the_floor(rows)
    pairs = list(pairwise(page.blocks))
    if any(_are_parted(page, *pair, has_open_rows) for pair in pairs):
        tables = [style.table(each, MAZE) for each in page.blocks]
        return [Candidate(only_maze(tables), "", notes_on(tables))]
    if pairs:
        texts, first = dict(rows), rows[0].number
        every = [
            Line(n, texts.get(n, ""))
            for n in range(first, rows[-1].number + 1)
        ]
        blanks = {written[n - 1] for n, text in every if not text}
        if not (has_open_rows and blanks == {BLANK * len(written[first - 1])}):
            return _around_a_blank_line(
                page, rows, every if has_open_rows else []
            )
        rows = every  # They are as wide as the others, so they are meant.
    if untitled := _without_a_title(page, rows):
        return untitled
    plain = Candidate(style.table(rows, MAZE))
    may_have_margins = has_open_rows and style.pitch == 1
    return _with_margins(plain, rows, written) if may_have_margins else [plain]


def is_blank_the_floor(rows: list[Line]) -> bool:
    sample = rows[:: len(rows) // SAMPLE_LINES + 1]
    symbols = set().union(*(row.text[:GLANCE].strip() for row in sample))
    floors = {symbol for symbol in symbols if custom(symbol) < 0}
    return BLANK in floors or not floors or PACMAN_WALL in symbols


def _around_a_blank_line(
    page: Page, rows: list[Line], with_it: list[Line]
) -> list[Candidate]:
    """It is a slip if it would cut a rim open. Else it may be an open row."""
    above, closed = page.blocks[0][-1].number, page.style.table(rows, MAZE)
    if not with_it:
        return [
            Candidate(
                closed, "" if _is_walled(closed) else TWO_MAZES.format(above)
            )
        ]
    has_ends = len(closed.counts) > 2 or closed.rim[BLANK]
    doubt = "" if _is_walled(closed) and has_ends else BLANK_LINE.format(above)
    return [
        Candidate(closed, "", (PASSED_OVER.format(above),)),
        Candidate(page.style.table(with_it, MAZE), doubt),
    ]


def _without_a_title(page: Page, rows: list[Line]) -> list[Candidate]:
    """A few letters above or below the rows may be a title, or two ends.

    A spreadsheet's empty row below a title may belong to either.
    """
    for line, rest in (rows[0], rows[1:]), (rows[-1], rows[:-1]):
        is_empty = not line.text.strip(SEPARATORS) and any(
            each.number == line.number - 1 for each in page.notes
        )
        is_short = len(line.text) < max(
            len(each.text) for each in rows[:GLANCE]
        )
        if rest[1:] and (is_empty or (is_short and line.text.isalnum())):
            table = page.style.table(rest, MAZE)
            is_sure = _is_walled(table) or BLANK not in table.counts
            if (
                is_sure
                and (is_empty or page.style.is_separated)
                and not line.text.isdecimal()
            ):
                return [Candidate(table)]
            is_an_end = line.text in PLAIN_STARTS | PLAIN_GOALS
            if is_an_end and not (is_sure or line.text in table.counts):
                continue
            if set(line.text).isdisjoint(list(table.counts)[:2]):
                doubt = "" if _is_walled(table) else TITLE.format(line.number)
                whole = Candidate(page.style.table(rows, MAZE), doubt)
                return [Candidate(table), whole]
    return []


def _with_margins(
    plain: Candidate, rows: list[Line], written: list[str]
) -> list[Candidate]:
    """Blanks that fill the lines out to one width may be open cells."""
    first, last = rows[0].number, rows[-1].number
    own = [written[row.number - 1] for row in rows]
    is_padded = len(set(map(len, own))) == 1
    width = len(own[0]) if is_padded else max(len(row.text) for row in rows)
    above, below = (
        len(list(takewhile((BLANK * width).__eq__, filter(None, each))))
        for each in (reversed(written[: first - 1]), written[last:])
    )
    is_wider = width > plain.table.cols and not _is_walled(plain.table)
    if not (above or below or is_wider) or {"\t", '"'} & set(own[0]):
        return [plain]
    framed = [Line(first, "")] * above + rows + [Line(last, "")] * below
    MAZE.check(rows[0], len(framed), width)
    both = [Candidate(Table.of_characters(framed, width), MARGINS), plain]
    return both if is_padded else both[::-1]


def _is_walled(table: Table) -> bool:
    wall, inside = table.at((0, 0)), min(table.rows, table.cols) - 2
    gaps = table.rim.total() - table.rim[wall]
    most = max(MOST_GAPS, (1 - FULL_RIM) * table.rim.total())
    return wall != BLANK and inside > 0 and gaps <= most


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
    if (
        len(below) > 2
        and _is_a_rim(first)
        and _is_walled(page.style.table(above, MAZE))
    ):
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
