"""The size that a header states, for a maze or a board alike."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from spamdesk.files.symbols.lines import Line
from spamdesk.files.symbols.table import Table
from spamdesk.models.basics.errors import SpamdeskError


class StatedSize(NamedTuple):
    """`is_xy` is None for a square, whose size line shows no order.

    `rest` is the header's other numbers.
    """

    is_xy: bool | None
    rest: list[int]


def stated_size(
    sizes: Iterable[tuple[int, int]], lines: Sequence[list[int]]
) -> StatedSize | None:
    """Find one of these sizes, in either order, where a line begins."""
    numbers = [number for each in lines for number in each]
    for rows, cols in sizes:
        for first in accumulate(map(len, lines[:-1]), initial=0):
            pair = tuple(numbers[first : first + 2])
            if pair in ((rows, cols), (cols, rows)):
                order = None if rows == cols else pair != (rows, cols)
                return StatedSize(
                    order, numbers[:first] + numbers[first + 2 :]
                )
        if len(lines[0]) % 2 == len(numbers) % 2 == 1 and numbers[0] in (
            rows,
            cols,
        ):
            return StatedSize(None, numbers[1:])
    return None


def wrong_size(
    line: Line, height: int, width: int, table: Table
) -> SpamdeskError:
    return line.error(
        f"the size disagrees with the rows: the header gives a height of "
        f"{height} and a width of {width}, but the rows below it are "
        f"{table.rows} × {table.cols}; correct that line, or take it out"
    )
