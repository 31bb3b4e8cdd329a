"""Places on a board or in a maze."""

import operator
from typing import Any

from spamdesk.models.basics.errors import SpamdeskError, WrongTypeError

# (row, column), counted from 0 at the top left.
Position = tuple[int, int]


def whole_position(value: Any, what: str) -> Position:
    try:
        row, col = map(operator.index, value)
    except (TypeError, ValueError):
        wanted = "a (row, column) of whole numbers"
        raise WrongTypeError.about(what, wanted, value) from None
    return row, col


def position_inside(value: Any, rows: int, cols: int, what: str) -> Position:
    """Refuse all but a position in a grid of this size."""
    row, col = whole_position(value, what)
    if not (0 <= row < rows and 0 <= col < cols):
        raise SpamdeskError(
            f"{what} ({row}, {col}) is out of range; {valid_range(rows, cols)}"
        )
    return row, col


def valid_range(rows: int, cols: int) -> str:
    """Tell the user which positions exist."""
    return f"rows run from 0 to {rows - 1} and columns from 0 to {cols - 1}"


def size_limit(noun: str, longest: int) -> str:
    return f"a {noun} can have at most {longest:,} rows and as many columns"


def check_sides(rows: int, cols: int, noun: str, longest: int) -> None:
    """Refuse a size before any memory is taken for it."""
    if rows < 1 or cols < 1:
        raise SpamdeskError(f"a {noun} needs at least one row and one column")
    if rows > longest or cols > longest:
        raise SpamdeskError(
            f"{rows:,} × {cols:,} is too large: {size_limit(noun, longest)}"
        )


def line_between(first: Position, last: Position) -> list[Position]:
    """The cells under a fast drag, with no diagonal gap to slip through."""
    row, col = first
    down, right = last[0] - row, last[1] - col
    length = abs(down) + abs(right)
    cells = [first]
    for done in range(1, length + 1):
        rows_done = round(down * done / length)
        cols_done = (done - abs(rows_done)) * (1 if right > 0 else -1)
        cells.append((row + rows_done, col + cols_done))
    return cells
