"""Text as people save it, cut into numbered lines for the file readers."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from spamdesk.models.errors import SpamdeskError
from spamdesk.models.position import size_limit

BLANKS = " \t"
# What a spreadsheet puts between cells and around them.
SEPARATORS = ',;"' + BLANKS
CELL_BORDERS = ",;\t"
BYTE_ORDER_MARK = "\ufeff"
LONGEST_NUMBER = 18

_WITHOUT_SEPARATORS = str.maketrans("", "", SEPARATORS)
_WORD = re.compile(r"[^\W\d_]{2,}")
_CELL = re.compile(f"[^{SEPARATORS}]+")
_EMPTY_CELL = re.compile(f'[{CELL_BORDERS}][ "]*+[{CELL_BORDERS}]')
_NUMBERED_LABEL = re.compile(r"(?:[^\W\d_]\.?|#)\d{1,3}[.:]?")
_LONGEST_TITLE = 20_000
_SPARE_LINES = 100  # For a title and a header.


class Line(NamedTuple):
    """One line without its trailing blanks, and its place in the file."""

    number: int
    text: str

    def error(self, cause: str) -> SpamdeskError:
        """Make an error that names this line."""
        return SpamdeskError(f"line {self.number}: {cause}")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Name this line in whatever goes wrong inside."""
        try:
            yield
        except SpamdeskError as error:
            raise self.error(str(error)) from None

    def stray(self, symbol: str, expected: str) -> SpamdeskError:
        """Make an error for a character that does not belong here."""
        name = "a tab" if symbol == "\t" else repr(symbol)
        return self.error(f"{name} does not belong in {expected}")


def split_lines(text: str, noun: str, longest: int) -> list[Line]:
    """Cut text into lines, from the first one that is not blank.

    Only so many lines are ever made, so a huge file is refused cheaply.
    """
    most = 2 * longest + _SPARE_LINES  # A blank line may follow each row.
    text = text.removeprefix(BYTE_ORDER_MARK)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    first_symbol = len(text) - len(text.lstrip(BLANKS + "\n"))
    begin = text.rfind("\n", 0, first_symbol) + 1
    if first_symbol == len(text):
        raise SpamdeskError("it is empty")
    first_number = text.count("\n", 0, begin) + 1
    pieces = text[begin:].removesuffix("\n").split("\n", most)
    if len(pieces) > most and pieces.pop().strip():
        cause = f"too many rows: {size_limit(noun, longest)}"
        raise Line(first_number + most, "").error(cause)
    return [
        Line(number, piece.rstrip(BLANKS))
        for number, piece in enumerate(pieces, first_number)
    ]


def holds_a_word(line: Line, symbols: str) -> bool:
    """A run of letters that are all `symbols` is part of a row.

    Unless it is spelled like a word: "Edge" is one, and "Sooo" is not.
    """
    for word in _WORD.findall(line.text[:_LONGEST_TITLE]):
        letters = set(word.upper())
        if not letters <= set(symbols) or (
            word.istitle() and len(letters) > 2
        ):
            return True
    return False


def without_title(lines: list[Line], symbols: str) -> list[Line]:
    """Drop a first line that is a title, and the blank lines after it."""
    has_title = holds_a_word(lines[0], symbols) or _begins_with_a_label(lines)
    if not has_title or _begins_with_a_spoilt_row(lines):
        return lines
    for index, line in enumerate(lines[1:], 1):
        if line.text:
            return lines[index:]
    raise lines[0].error("there is a title, but nothing below it")


def _begins_with_a_label(lines: list[Line]) -> bool:
    """Titles such as "Go", "Q1" and "#1" are made of what rows are made of.

    But they are shorter than a row, and lie outside the top wall.
    """
    label, below = (line.text.strip() for line in (lines * 2)[:2])
    if _NUMBERED_LABEL.fullmatch(label):
        return len(label) != len(below) and not (
            label[0] in "SsDdEeFfGg" and below.isdecimal()
        )
    is_name = label.istitle() or not set(label.upper()) & set("SD")
    is_outside = not re.search("[A-Za-z .!]", below[: len(label)])
    return bool(
        _WORD.fullmatch(label)
        and is_name
        and (is_outside or whole_numbers(below))
    )


def _begins_with_a_spoilt_row(lines: list[Line]) -> bool:
    """Rows such as "0,NaN,0,1" and "##IN###" must not vanish as titles."""
    first, second = (line.text[:_LONGEST_TITLE] for line in (lines * 2)[:2])
    cells = _CELL.findall(first)
    if len(cells) == 1:
        return (
            len(first) == len(second)
            and first[0] == first[-1] == second[0]
            and not first[0].isalpha()
        )
    below = _CELL.findall(second)
    usual = {"0", "1", *below}
    alike = sum(len(cell) == 1 and cell in usual for cell in cells)
    return 2 * alike > len(below) > 2


def check_no_empty_cell(lines: list[Line]) -> None:
    """An empty cell would shift its row, once separators are dropped."""
    margins = set()
    for line in lines:
        if cells := line.text.strip(SEPARATORS):
            margin = line.text[: line.text.index(cells)]
            margins.add(sum(map(margin.count, CELL_BORDERS)))
            if len(margins) > 1 or _EMPTY_CELL.search(cells):
                raise line.error("a cell is empty; every cell needs a symbol")


def packed(lines: list[Line]) -> list[Line]:
    """Give the rows of a table: upper case, no separators, no empty rows."""
    rows = (
        Line(line.number, line.text.translate(_WITHOUT_SEPARATORS).upper())
        for line in lines
    )
    return [row for row in rows if row.text]


def check_rows(rows: list[Line], width: int, symbols: str, what: str) -> None:
    """Refuse a row with a stray symbol or the wrong number of cells."""
    stray = re.compile(f"[^{re.escape(symbols)}]")
    for row in rows:
        if found := stray.search(row.text):
            raise row.stray(found[0], what)
        if len(row.text) != width:
            raise row.error(
                f"this row is {len(row.text)} cells wide, not {width}"
            )


def check_height(header: Line, rows: list[Line], height: int) -> None:
    """Refuse rows that are more or fewer than their header promised."""
    if len(rows) != height:
        culprit = rows[height] if len(rows) > height else header
        raise culprit.error(
            f"the header gives a height of {height}, "
            f"but the rows below it number {len(rows)}"
        )


def whole_numbers(text: str) -> list[int] | None:
    """Read a few numbers such as "3 7", "3,7" or "(3, 7)", or give None."""
    most_numbers = 3
    words = re.split(
        f"[{SEPARATORS}xX×]+",
        text.strip(SEPARATORS + "()"),
        maxsplit=most_numbers,
    )
    if not all(word.isdecimal() for word in words):
        return None
    if any(len(word) > LONGEST_NUMBER for word in words):
        return None
    return [int(word) for word in words]


def number_pair(text: str) -> tuple[int, int] | None:
    """Read exactly two numbers, or give None."""
    match whole_numbers(text):
        case [first, second]:
            return first, second
    return None
