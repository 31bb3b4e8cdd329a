"""How the cells of a row are kept apart, if they are at all."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from spamdesk.files.symbols.lines import SEPARATORS, Line, dedented
from spamdesk.files.symbols.table import BLANK, Table, Topic, plain_symbol

BORDERS = ",;\t"
MAJORITY, MOST_GAPS = 0.6, 2
# Fewer rows or columns than this could be blank in turn by design.
FEWEST_SPACED = 5
GLANCE, GLANCE_ROWS = 200, 20  # How much of a file shows its style.

_TOKEN = re.compile(f"[^{SEPARATORS}]+")
_NUMBER = r"-?(?!0\d)\d+(\.\d*)?(e[+-]\d+)?"
_SHORT_CELL = re.compile(rf"(?i).|{_NUMBER}|true|false")
# Between borders, a cell may be a word. A run of one letter is a wall.
_FIELD = re.compile(
    _SHORT_CELL.pattern + r"|(?!(?P<first>.)(?P=first))[^\W\d]+"
)
_QUOTED = re.compile(r'\s*+"([^"]*+)"[,;+ ]*+|([^,;]{2,}+)[,;]++')


class Style(NamedTuple):
    """A border between cells, or any run of separators, or characters.

    Characters stand `pitch` apart, with blanks between them.
    """

    border: str = ""
    has_gaps: bool = False
    pitch: int = 1

    @property
    def is_separated(self) -> bool:
        return bool(self.border or self.has_gaps)

    def cells(self, text: str, most: int) -> Sequence[str]:
        """Only one more than `most` are made, so a huge row costs little."""
        if self.border:
            return text.rstrip(SEPARATORS).split(self.border, most)
        if self.has_gaps:
            return _tokens(text, most)
        return text[:: self.pitch]

    def table(self, rows: list[Line], subject: Topic) -> Table:
        if self.is_separated:
            return Table.of_cells(self._split(rows, subject))
        rows = dedented(_unquoted(rows))
        if self.pitch > 1 and all(_fits(row.text, self.pitch) for row in rows):
            rows = [Line(number, text[:: self.pitch]) for number, text in rows]
        widest = max(rows, key=lambda row: len(row.text))
        subject.check(widest, len(rows), len(widest.text))
        return Table.of_characters(rows, len(widest.text))

    def _split(
        self, rows: list[Line], subject: Topic
    ) -> Iterator[tuple[Line, Sequence[str]]]:
        """An empty field is a blank cell, unless it is only a margin."""
        if self.border and _has_empty_fields(rows, self.border):
            rows = _without_filler(rows, self.border)
            width = max(row.text.count(self.border) + 1 for row in rows)
            width -= _ends_in_a_spare_border(rows, self.border)
        else:
            stripped = (Line(n, text.strip(SEPARATORS)) for n, text in rows)
            rows, width = [row for row in stripped if row.text] or rows, 0
        for row in rows:
            cells = self.cells(row.text, subject.side)
            subject.check(row, len(rows), max(len(cells), width))
            yield row, [*cells, *[BLANK] * (width - len(cells))]


def style_of(texts: Sequence[str]) -> Style:
    """The majority decides, so that one typo cannot switch the style."""
    texts = [text[:GLANCE] for text in texts]

    def is_usual(test: Callable[[str], bool]) -> bool:
        return sum(map(test, texts)) >= MAJORITY * len(texts)

    for border in BORDERS:
        if is_usual(partial(_has_fields, border)):
            return Style(border)
    if is_usual(_has_tokens) and _are_cells(texts):
        return Style(has_gaps=True)
    is_large = len(texts) > 2 and max(map(len, texts)) >= FEWEST_SPACED
    return Style(pitch=_pitch(texts) if is_large else 1)


def is_spaced_out(table: Table) -> bool:
    """Say whether every second column is blank, but for a slip."""
    inked = table.cut(table.recoded({BLANK: False}, True))
    slips = [any(row[1::2]) for row in inked]
    is_spaced = not slips[0] and sum(slips) <= (table.rows >= FEWEST_SPACED)
    return is_spaced and table.cols > 2 and table.rows > 1


def _fits(text: str, pitch: int) -> bool:
    return not any(text[between::pitch].strip() for between in range(1, pitch))


def _without_filler(rows: list[Line], border: str) -> list[Line]:
    """A spreadsheet's empty rows, outside the outer wall."""
    written = [
        n for n, row in enumerate(rows) if row.text.strip(SEPARATORS)
    ] or [0]

    inside = rows[written[0] : written[-1] + 1]
    return inside if _is_walled(inside, border) else rows


def _tokens(text: str, most: int) -> list[str]:
    if not any(map(text.__contains__, ',;"')):
        return text.split(maxsplit=most)
    return [found[0] for found in islice(_TOKEN.finditer(text), most + 1)]


def _has_fields(border: str, text: str) -> bool:
    """A row that merely ends in a border has none between its cells."""
    cells = _uncut(text, list(map(plain_symbol, text.split(border))))
    if len(cells) > 2:
        return all(map(_FIELD.fullmatch, cells))
    return (
        len(cells) == 2
        and all(map(_SHORT_CELL.fullmatch, cells))
        and (BLANK not in cells or len(text) <= 2)
    )


def _has_tokens(text: str) -> bool:
    tokens = _uncut(text, _tokens(text, GLANCE))
    return len(tokens) > 1 and all(map(_SHORT_CELL.fullmatch, tokens))


def _uncut(text: str, cells: list[str]) -> list[str]:
    """A glance at a long line may end within a cell."""
    return cells[:-1] if len(text) == GLANCE else cells


def _are_cells(texts: Sequence[str]) -> bool:
    """Tokens are cells if rows hold as many, and blanks are not the floor."""
    rows = [_tokens(text, GLANCE) for text in texts]
    tokens = Counter(token for row in rows for token in row)
    is_even = len(set(map(len, rows))) == 1 or len(texts[0]) == GLANCE
    repeated = sum(count > 1 for count in tokens.values())
    has_numbers = any(token[-1].isdecimal() for token in tokens)
    return {"0", "1"} <= tokens.keys() or (
        is_even and (has_numbers or repeated > 1 or "." in tokens)
    )


def _pitch(texts: Sequence[str]) -> int:
    places = {
        place
        for text in texts
        for place, symbol in enumerate(text)
        if symbol != BLANK
    }
    first = min(places, default=0)
    pitch = math.gcd(*(place - first for place in places))
    return pitch if len(places) > 2 or pitch == 2 else 1


def _unquoted(rows: list[Line]) -> list[Line]:
    """Rows copied from code, or from one column of a spreadsheet."""
    found = [_QUOTED.fullmatch(row.text) for row in rows if row.text]
    if not (all(found[:-1]) and any(found)):
        return rows
    return [
        Line(number, text.strip().rstrip(",;+ ").strip('"'))
        for number, text in rows
    ]


def _has_empty_fields(rows: list[Line], border: str) -> bool:
    empty = re.compile(f'{border}[ "]*+{border}')
    margins = set()
    for row in rows:
        if inside := row.text.strip(SEPARATORS):
            if empty.search(inside):
                return True
            before, _, after = row.text.partition(inside)
            margins.add((before.count(border), max(after.count(border), 1)))
    has_an_empty_row = not all(row.text.strip(SEPARATORS) for row in rows)
    has_a_floor = any(
        not set(row.text[:GLANCE]).isdisjoint("0.-") for row in rows
    )
    if len(margins) > 1 or has_a_floor or has_an_empty_row:
        return len(margins) > 1 or not has_a_floor
    if _is_a_wall(rows[0].text.lstrip(border), border):
        return False
    # With one symbol beside its marks and no rim, the margin is all the floor.
    sample = (_tokens(row.text, GLANCE) for row in rows[:GLANCE_ROWS])
    counts = Counter(chain.from_iterable(sample)).values()
    return sum(count > 1 for count in counts) < 2


def _is_a_wall(text: str, border: str) -> bool:
    """Its ends are alike, and it has two gaps at most."""
    cells = [
        plain_symbol(each) for each in text.removesuffix(border).split(border)
    ]
    is_solid = cells.count(cells[0]) >= max(len(cells) - MOST_GAPS, 3)
    return is_solid and cells[0] == cells[-1] != BLANK


def _ends_in_a_spare_border(rows: list[Line], border: str) -> bool:
    """Many programs write one. But with no outer wall it is an open cell."""
    has_one = all(row.text.endswith(border) for row in rows)
    return has_one and _is_walled(rows, border)


def _is_walled(rows: list[Line], border: str) -> bool:
    gaps = sum(row.text.lstrip(' "').startswith(border) for row in rows)
    ends = rows[0], rows[-1]
    return gaps <= MOST_GAPS and all(
        _is_a_wall(it.text, border) for it in ends
    )
