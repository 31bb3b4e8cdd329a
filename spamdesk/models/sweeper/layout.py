"""A board's size, and where its cans are.

A cell is one number, `row * cols + col`.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from spamdesk.models.errors import SpamdeskError
from spamdesk.models.position import Position, check_inside
from spamdesk.models.wording import plural

MAX_SIDE = 300
SIZE_LIMIT = f"a board can have at most {MAX_SIDE} rows and as many columns"
CAN_SYMBOL, FREE_SYMBOL = "*", "."


def check_sides(rows: int, cols: int) -> None:
    """Refuse a size before any memory is taken for it."""
    if rows < 1 or cols < 1:
        raise SpamdeskError("a board needs at least one row and one column")
    if rows > MAX_SIDE or cols > MAX_SIDE:
        raise SpamdeskError(f"{rows:,} × {cols:,} is too large: {SIZE_LIMIT}")


class Size(NamedTuple):
    rows: int
    cols: int
    cans: int

    def checked(self) -> Size:
        """Return the size if a game can be played on it."""
        check_sides(self.rows, self.cols)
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
        check_inside(position, self.rows, self.cols, "the cell")
        return position[0] * self.cols + position[1]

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
    "Beginner": Size(9, 9, 10),
    "Intermediate": Size(16, 16, 40),
    "Expert": Size(16, 30, 99),
}
PRESET_NAMES = {size: name for name, size in PRESETS.items()}


class _Neighbours(dict[int, tuple[int, ...]]):
    """Filled in on demand, so that the largest board starts at once."""

    def __init__(self, rows: int, cols: int) -> None:
        self._rows, self._cols = rows, cols

    def __missing__(self, cell: int) -> tuple[int, ...]:
        cols = self._cols
        row, col = divmod(cell, cols)
        if 0 < row < self._rows - 1 and 0 < col < cols - 1:
            up, down = cell - cols, cell + cols
            around = [
                up - 1,
                up,
                up + 1,
                cell - 1,
                cell + 1,
                down - 1,
                down,
                down + 1,
            ]
        else:
            around = [
                other_row * cols + other_col
                for other_row in range(
                    max(row - 1, 0), min(row + 2, self._rows)
                )
                for other_col in range(max(col - 1, 0), min(col + 2, cols))
                if (other_row, other_col) != (row, col)
            ]
        self[cell] = tuple(around)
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
        return [
            symbols[left : left + cols]
            for left in range(0, len(symbols), cols)
        ]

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


def spared_cells(size: Size, first: int) -> set[int]:
    """The cells that a first clear keeps free: an area, if there is room."""
    area = {first, *size.neighbours[first]}
    return area if size.cell_count - len(area) >= size.cans else {first}


def random_cans(size: Size, first: int | None, random: Random) -> list[int]:
    """Lay cans at random, away from the first clear if there is one."""
    spared = set() if first is None else spared_cells(size, first)
    places = [cell for cell in range(size.cell_count) if cell not in spared]
    return random.sample(places, size.cans)
