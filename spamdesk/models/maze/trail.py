"""A route laid out on the grid, so that any part can be drawn quickly."""

import re
from collections.abc import Iterator

from spamdesk.models.maze.grid import Grid, byte_table
from spamdesk.models.maze.headings import ANY_HEADING
from spamdesk.models.maze.layers import ROUTE_BIT
from spamdesk.models.maze.problem import route_cells
from spamdesk.models.maze.route import Route, headings_of

# A picture this narrow is never pooled further.
NARROWEST_POOL = 64

_ON_ROUTE = re.compile(rb"[^\0]")
_ROUTE_TABLE = byte_table({0: 0}, default=ROUTE_BIT)


class Trail:
    """For each cell on a route, the heading that leaves it."""

    def __init__(self, grid: Grid, route: Route) -> None:
        self._stride, self._steps = grid.stride, grid.steps
        self._leaves_by = bytearray(len(grid.cells))
        headings = headings_of(route) + bytes([ANY_HEADING])
        for cell, heading in zip(
            route_cells(grid, route), headings, strict=True
        ):
            self._leaves_by[cell] = heading
        # Level n has a byte for each square of 2**n cells a side, with the
        # width of its rows. Sampling alone would miss a thin route.
        self.pools = [(self._leaves_by.translate(_ROUTE_TABLE), grid.stride)]
        while max(grid.rows, grid.cols) >> len(self.pools) >= NARROWEST_POOL:
            self.pools.append(_halved(*self.pools[-1]))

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


def _halved(mask: bytearray, width: int) -> tuple[bytearray, int]:
    """Merge each square of four bytes into one."""
    half = (width + 1) // 2
    pooled = bytearray()
    for start in range(0, len(mask), 2 * width):
        merged = 0
        for first in (start, start + width):
            row = mask[first : first + width]
            merged |= int.from_bytes(row[::2], "little")
            merged |= int.from_bytes(row[1::2], "little")
        pooled += merged.to_bytes(half, "little")
    return pooled, half
