"""A rectangle of symbols, kept as one byte a cell."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from spamdesk.files.symbols.lines import Line
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.position import Position, check_sides

BLANK = " "
MOST_SYMBOLS = 256
TOO_MANY_SYMBOLS = f"it holds over {MOST_SYMBOLS} different symbols"
SEVERAL = "a second {0} begins here; keep one {0} in a file"

_GLANCE = 2_000
_WHOLE_DECIMAL = re.compile(
    r"-?\d{1,9}(\.\d*|(\.\d*)?e[+-]0\d)", re.IGNORECASE
)


@dataclass(frozen=True)
class Topic:
    """What a file should hold, and how many rows or columns it may have.

    A row may spell anything with `markers` and still hold no word. A size
    line has up to `size_numbers` numbers.
    """

    noun: str
    side: int
    markers: str
    size_numbers: int = 2
    has_numbers: bool = False  # Any row may be all numbers.

    def check(self, line: Line, rows: int, cols: int) -> None:
        with line.blamed():
            check_sides(rows, cols, self.noun, self.side)


@dataclass(frozen=True)
class Table:
    """Each byte of `cells` is an index into `symbols`."""

    cells: bytes
    cols: int
    symbols: tuple[str, ...]
    line_numbers: Sequence[int] = ()

    @classmethod
    def of_characters(cls, rows: Sequence[Line], width: int) -> Table:
        """Short rows are padded with blanks."""
        text = "".join([row.text.ljust(width) for row in rows])
        symbols = _characters_of(text)
        codes = {ord(symbol): code for code, symbol in enumerate(symbols)}
        cells = text.translate(codes).encode("latin-1")
        return cls(cells, width, symbols, [row.number for row in rows])

    @classmethod
    def of_cells(cls, rows: Iterable[tuple[Line, Sequence[str]]]) -> Table:
        """Refuse rows of unequal length."""
        codes = _Codes()
        coded = [
            (line, bytes(map(codes.__getitem__, cells)))
            for line, cells in rows
        ]
        [(width, _)] = Counter(len(row) for _, row in coded).most_common(1)
        for line, row in coded:
            check_width(line, len(row), width)
        return cls(
            b"".join(row for _, row in coded),
            width,
            tuple(codes.symbols),
            [line.number for line, _ in coded],
        )

    @property
    def rows(self) -> int:
        return len(self.cells) // self.cols

    @cached_property
    def counts(self) -> dict[str, int]:
        """The symbols that occur, the most common first."""
        counts = Counter(
            {
                s: self.cells.count(code)
                for code, s in enumerate(self.symbols)
                if code in self.cells
            }
        )
        return dict(counts.most_common())

    @cached_property
    def rim(self) -> Counter[str]:
        cells, cols = self.cells, self.cols
        sides = cells[cols:-cols:cols] + cells[2 * cols - 1 : -cols : cols]
        rim = cells[:cols] + sides + cells[-cols:]
        return Counter(self.symbols[code] for code in rim)

    def at(self, position: Position) -> str:
        row, col = position
        return self.symbols[self.cells[row * self.cols + col]]

    def is_open(self, position: Position, wall: Collection[str]) -> bool:
        """Say whether it is inside, and holds none of these symbols."""
        row, col = position
        is_inside = 0 <= row < self.rows and 0 <= col < self.cols
        return is_inside and self.at(position) not in wall

    def places(self, symbols: Iterable[str]) -> Iterator[Position]:
        """Where these symbols are, in reading order."""
        found = self.recoded(dict.fromkeys(symbols, True), False)
        index = -1
        while (index := found.find(True, index + 1)) >= 0:
            yield divmod(index, self.cols)

    def recoded(self, meanings: Mapping[str, int], default: int) -> bytes:
        codes = bytes(meanings.get(each, default) for each in self.symbols)
        return self.cells.translate(codes.ljust(MOST_SYMBOLS, b"\0"))

    def cut(self, layer: bytes) -> list[bytes]:
        """Cut anything laid out like `cells` into rows."""
        lefts = range(0, len(layer), self.cols)
        return [layer[left : left + self.cols] for left in lefts]

    def blaming(self, row: int, cause: str) -> str:
        """Name a row's line, where the table was read from lines."""
        numbers = self.line_numbers
        return f"line {numbers[row]}: {cause}" if numbers else cause

    def about(self, symbol: str, cause: str) -> str:
        """Name the first line that holds a symbol."""
        return self.blaming(next(self.places([symbol]))[0], cause)

    def check_symbols(self, known: Iterable[str], what: str) -> None:
        """Letters may be of either case."""
        allowed = set(known)
        strays = [s for s in self.counts if s.upper() not in allowed]
        if first := next(self.places(strays), None):
            cause = (
                f"{name_of(self.at(first).upper())} does not belong in {what}"
            )
            raise SpamdeskError(self.blaming(first[0], cause))


def name_of(symbol: str) -> str:
    return {"\t": "a tab", BLANK: "a blank"}.get(symbol, repr(symbol))


def check_width(line: Line, width: int, wanted: int) -> None:
    if width != wanted:
        raise line.error(f"this row is {width} cells wide, not {wanted}")


def plain_symbol(cell: str) -> str:
    """A cell as a spreadsheet or NumPy saves it: '"1.0"' is 1."""
    cell = cell.strip().strip('"').strip() or BLANK
    cell = cell.removesuffix(",0") or cell  # Much of Europe writes 1.0 so.
    is_whole = _WHOLE_DECIMAL.fullmatch(cell) and float(cell).is_integer()
    return str(int(float(cell))) if is_whole else cell


class _Codes(dict[str, int]):
    """Each spelling is tidied once, however many cells have it."""

    def __init__(self) -> None:
        self.symbols: dict[str, int] = {}

    def __missing__(self, cell: str) -> int:
        symbols = self.symbols
        self[cell] = symbols.setdefault(plain_symbol(cell), len(symbols))
        if len(symbols) > MOST_SYMBOLS:
            raise SpamdeskError(TOO_MANY_SYMBOLS)
        return self[cell]


def _characters_of(text: str) -> tuple[str, ...]:
    """Deleting what a glance has seen is far quicker than one large set."""
    seen: set[str] = set()
    while text:
        seen.update(text[:_GLANCE])
        if len(seen) > MOST_SYMBOLS:
            raise SpamdeskError(TOO_MANY_SYMBOLS)
        text = text.translate(dict.fromkeys(map(ord, seen)))
    return tuple(sorted(seen))
