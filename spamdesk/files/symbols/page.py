"""Tells a file's rows from its notes: titles, comments and headers."""

from itertools import groupby, pairwise
from typing import NamedTuple

from spamdesk.files.symbols.lines import Line
from spamdesk.files.symbols.separators import Style
from spamdesk.files.symbols.table import Topic
from spamdesk.files.symbols.typical_row import TypicalRow

LONGEST_PROSE = 100


class Page(NamedTuple):
    """`blocks` are the runs of rows between blank lines and notes."""

    blocks: list[list[Line]]
    notes: list[Line]
    style: Style


def read_page(lines: list[Line], subject: Topic) -> Page:
    written = [line for line in lines if line.text]
    typical = TypicalRow(written, subject)
    prose = _prose(written, typical)
    rows = typical.without_headers(
        [line for line in written if line.number not in prose]
    )
    numbers = {row.number for row in rows}
    notes = [line for line in written if line.number not in numbers]
    return Page(_blocks(rows), notes, typical.style)


def _prose(lines: list[Line], typical: TypicalRow) -> set[int]:
    """The numbers of the lines of words, and of the rules beside them."""
    lengths = [0, *(len(line.text) for line in lines), 0]

    def is_plainly_a_row(index: int) -> bool:
        """A long line amid lines of its own length needs no closer look."""
        around = set(lengths[index : index + 3])
        return len(around) == 1 and around.pop() > LONGEST_PROSE

    words = {
        line.number
        for index, line in enumerate(lines)
        if not is_plainly_a_row(index) and typical.is_prose(line)
    }
    comments = {n for n, text in lines if n in words and text.startswith("#")}

    def is_beside(line: Line, numbers: set[int]) -> bool:
        return line.number - 1 in numbers or line.number + 1 in numbers

    return words | {
        line.number
        for line in lines
        if (is_beside(line, words) and typical.is_a_rule(line))
        or (line.text == "#" and is_beside(line, comments))
    }


def _blocks(rows: list[Line]) -> list[list[Line]]:
    gaps = {below.number - above.number for above, below in pairwise(rows)}
    if gaps == {2} and len(rows) > 2:  # The file is double spaced.
        return [rows]
    runs = groupby(enumerate(rows), lambda each: each[1].number - each[0])
    return [[row for _, row in run] for _, run in runs]
