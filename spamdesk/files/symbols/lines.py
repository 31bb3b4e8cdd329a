"""Text as people save it, cut into numbered lines for the file readers."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from typing import NamedTuple

from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.position import size_limit

BLANKS = " \t"
# What a spreadsheet puts between cells and around them.
SEPARATORS = ',;"' + BLANKS
BYTE_ORDER_MARK = "\ufeff"
LONGEST_NUMBER = 18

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


def with_plain_line_ends(text: str) -> str:
    """Windows makes CR CR LF of a CR LF that is written in text mode."""
    text = text.removeprefix(BYTE_ORDER_MARK)
    if "\r" in text:
        for line_end in ("\r\r\n", "\r\n", "\r"):
            text = text.replace(line_end, "\n")
    return text


def split_lines(text: str, noun: str, longest: int) -> list[Line]:
    """Cut text into lines, from the first one that is not blank.

    Only so many lines are ever made, so a huge file is refused cheaply.
    """
    most = 2 * longest + _SPARE_LINES  # A blank line may follow each row.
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


def dedented(rows: Sequence[Line]) -> list[Line]:
    """Remove the indentation that all rows share."""
    texts = [row.text for row in rows if row.text] or [""]
    # What the first and last in sorted order share, all the others share.
    pairs = zip(min(texts), max(texts), strict=False)
    shared = takewhile(lambda pair: pair[0] == pair[1] in BLANKS, pairs)
    indent = sum(1 for _ in shared)
    return [Line(row.number, row.text[indent:]) for row in rows]


def without_blank_tail(lines: list[Line], keep: int = 0) -> list[Line]:
    end = len(lines)
    while end > keep and not lines[end - 1].text:
        end -= 1
    return lines[:end]


def whole_numbers(text: str, most: int = 4) -> list[int] | None:
    """Read a few numbers such as "3 7", "3,7" or "(3, 7)", or give None."""
    words = re.split(
        f"[{SEPARATORS}()xX×]+",
        text.strip(SEPARATORS + "()"),
        maxsplit=most - 1,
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
