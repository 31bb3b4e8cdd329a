"""A board's size, and where its cans are.

A cell is one number, `row * cols + col`.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from string import ascii_uppercase
from typing import NamedTuple

from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.position import (
    Position,
    check_sides,
    position_inside,
)
from spamdesk.models.basics.wording import plural

MAX_SIDE = 300
CAN_SYMBOL, FREE_SYMBOL = "*", "."
AROUND = [step for step in product((-1, 0, 1), repeat=2) if any(step)]


class Size(NamedTuple):
    rows: int
    cols: int
    cans: int

    def checked(self) -> Size:
        """Return the size if a game can be played on it."""
        check_sides(self.rows, self.cols, "board", MAX_SIDE)
        if not 0 < self.cans < self.cell_count:
            raise SpamdeskError(
                "a board needs at least one can and one free cell, so "
                f"{self.rows} × {self.cols} cannot have "
                f"{plural(self.cans, 'can')}"
            )
        return self

    @property
    def cell_count(self) -> int:
        return self.rows * self.cols

    @property
    def neighbours(self) -> dict[int, tuple[int, ...]]:
        """Maps each cell to the up to eight cells around it."""
        return _neighbours(self.rows, self.cols)

    def cell_at(self, position: Position) -> int:
        row, col = position_inside(position, self.rows, self.cols, "the cell")
        return row * self.cols + col

    def position_of(self, cell: int) -> Position:
        return divmod(cell, self.cols)

    def name_of(self, cell: int) -> str:
        """Name a cell by its column letter and row number, as in "G3"."""
        row, col = self.position_of(cell)
        return f"{column_name(col)}{row}"

    def __str__(self) -> str:
        return f"{self.rows} × {self.cols} with {plural(self.cans, 'can')}"


CLASSIC = Size(12, 12, 20)
PRESETS = {
    "Classic": CLASSIC,
    "Small": Size(9, 9, 10),
    "Large": Size(16, 16, 40),
    "Huge": Size(16, 30, 99),
}
PRESET_NAMES = {size: name for name, size in PRESETS.items()}


class _Neighbours(dict[int, tuple[int, ...]]):
    """Each cell's neighbours, found on demand so a board starts at once."""

    def __init__(self, rows: int, cols: int) -> None:
        self._rows, self._cols = rows, cols
        self._steps = [down * cols + right for down, right in AROUND]

    def _steps_at_rim(self, row: int, col: int) -> list[int]:
        return [
            step
            for step, (down, right) in zip(self._steps, AROUND, strict=True)
            if 0 <= row + down < self._rows and 0 <= col + right < self._cols
        ]

    def __missing__(self, cell: int) -> tuple[int, ...]:
        row, col = divmod(cell, self._cols)
        is_inside = 0 < row < self._rows - 1 and 0 < col < self._cols - 1
        steps = self._steps if is_inside else self._steps_at_rim(row, col)
        self[cell] = tuple([cell + step for step in steps])
        return self[cell]


_neighbours = lru_cache(maxsize=4)(_Neighbours)


def column_name(col: int) -> str:
    """Give A to Z, then AA, AB and so on."""
    front, last = divmod(col, len(ascii_uppercase))
    return (column_name(front - 1) if front else "") + ascii_uppercase[last]


def neighbour_counts(size: Size, cans: Iterable[int]) -> list[int]:
    """For each cell, the number of cans around it."""
    counts = [0] * size.cell_count
    neighbours = size.neighbours
    for can in cans:
        for cell in neighbours[can]:
            counts[cell] += 1
    return counts


class Layout:
    """The cans of one board, and the first click if it comes with one."""

    def __init__(
        self,
        rows: int,
        cols: int,
        cans: Iterable[int],
        first: int | None = None,
    ) -> None:
        self.cans = frozenset(cans)
        self.size = Size(rows, cols, len(self.cans)).checked()
        self.first = first
        if first in self.cans:
            raise SpamdeskError("the first click is on a can")
        self.counts = bytes(neighbour_counts(self.size, self.cans))

    def text_rows(self) -> list[str]:
        cols = self.size.cols
        symbols = "".join(
            CAN_SYMBOL if cell in self.cans else FREE_SYMBOL
            for cell in range(self.size.cell_count)
        )
        lefts = range(0, len(symbols), cols)
        return [symbols[left : left + cols] for left in lefts]

    def three_bv(self) -> int:
        """The fewest clicks that clear the board: its 3BV."""
        neighbours = self.size.neighbours
        unopened = set(range(self.size.cell_count)) - self.cans
        openings = 0
        for zero in [cell for cell in unopened if not self.counts[cell]]:
            if zero not in unopened:
                continue
            openings += 1
            unopened.remove(zero)
            waiting = [zero]
            while waiting:
                found = unopened.intersection(neighbours[waiting.pop()])
                unopened -= found
                waiting += [cell for cell in found if not self.counts[cell]]
        return openings + len(unopened)
