"""A route laid out on the grid, so that any part can be drawn quickly."""

import re
from collections.abc import Iterator

from spamdesk.models.grid.cells import Grid, byte_table
from spamdesk.models.grid.headings import ANY_HEADING
from spamdesk.models.grid.route import Route, headings_of, route_cells
from spamdesk.models.lessons.layers import ROUTE_BIT

# A picture this narrow is never pooled further.
NARROWEST_POOL = 64

# Rows of bytes, and their width.
Pool = tuple[bytes | bytearray, int]

_ON_ROUTE = re.compile(rb"[^\0]")
_ROUTE_TABLE = byte_table({0: 0}, default=ROUTE_BIT)


class RouteLayer:
    """For each cell on a route, the heading that leaves it."""

    def __init__(self, grid: Grid, route: Route) -> None:
        self._stride, self._steps = grid.stride, grid.steps
        self._leaves_by = bytearray(len(grid.cells))
        headings = headings_of(route) + bytes([ANY_HEADING])
        for cell, heading in zip(
            route_cells(grid, route), headings, strict=True
        ):
            self._leaves_by[cell] = heading
        self.pools = pooled(self._leaves_by.translate(_ROUTE_TABLE), grid)

    def holds(self, cell: int) -> bool:
        return bool(self._leaves_by[cell])

    def stretches(self, rows: range, cols: range) -> Iterator[list[int]]:
        """Yield the corner cells of each piece of route in a window."""
        starts = ((row + 1) * self._stride + cols.start + 1 for row in rows)
        inside = {
            found.start()
            for start in starts
            for found in _ON_ROUTE.finditer(
                self._leaves_by, start, start + len(cols)
            )
        }
        followers = {
            cell + self._step_from(cell)
            for cell in inside
            if self._step_from(cell)
        }
        for cell in inside - followers:
            corners = [cell]
            while cell in inside and (step := self._step_from(cell)):
                cell += step
                if cell not in inside or self._step_from(cell) != step:
                    corners.append(cell)
            yield corners

    def _step_from(self, cell: int) -> int:
        return self._steps.get(self._leaves_by[cell], 0)


def pooled(mask: bytes | bytearray, grid: Grid) -> list[Pool]:
    """Give a mask at sizes that halve: a byte for 1, 4, 16 cells and on.

    Sampling alone would miss a thin route or a lone destination.
    """
    pools = [(mask, grid.stride)]
    while max(grid.rows, grid.cols) >> len(pools) >= NARROWEST_POOL:
        pools.append(_halved(*pools[-1]))
    return pools


def _halved(mask: bytes | bytearray, width: int) -> Pool:
    """Merge each square of four bytes into one."""
    half = (width + 1) // 2
    halved = bytearray()
    for start in range(0, len(mask), 2 * width):
        merged = 0
        for first in (start, start + width):
            row = mask[first : first + width]
            merged |= int.from_bytes(row[::2], "little")
            merged |= int.from_bytes(row[1::2], "little")
        halved += merged.to_bytes(half, "little")
    return halved, half
