"""Turns the visible part of a maze's layers into one picture.

Every step works on whole runs of bytes, and on no more of them than the
window has pixels. A frame therefore costs the same for any size of maze.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

from spamdesk.drawing.palette import Palette, blend
from spamdesk.drawing.viewport import Axis, Viewport
from spamdesk.models.grid.cells import GOAL, PLAIN, ROUGHEST, Grid, byte_table
from spamdesk.models.lessons.layers import (
    ROUGH_DOT,
    ROUTE_BIT,
    SHADES,
    WALL_BIT,
    Layer,
    is_waiting,
)
from spamdesk.models.lessons.route_layer import Pool, pooled

# Below this many pixels a cell, single walls can no longer be shown.
BLURRED_BELOW = 0.7
THINNEST_ROUTE_PIXELS = 1.5
GRID_FROM_PIXELS = 10
# No route crosses a wall, so among large cells this code is free for a line.
GRID_LINE = ROUTE_BIT | WALL_BIT
_TO_GRID_LINE = bytes(
    code if code & GRID_LINE else code | GRID_LINE for code in range(256)
)
_NEVER = ROUGHEST + 1
DOTS_FROM_COST = (
    (PLAIN + 1, _NEVER, 4, _NEVER),
    (_NEVER, 6, _NEVER, 8),
    (5, _NEVER, 3, _NEVER),
    (_NEVER, ROUGHEST, _NEVER, 7),
)
_CAPPED = bytes(min(cost, ROUGHEST) for cost in range(256))
_TOP_BIT_LESS = bytes((0x80 - cost) % 256 for cost in range(256))
_DOT_IF_TOP_BIT = byte_table(dict.fromkeys(range(0x80, 256), ROUGH_DOT))


def colour_of(code: int, palette: Palette) -> str:
    if code & ROUTE_BIT:
        return palette.route
    if code & WALL_BIT:
        return palette.wall if code == WALL_BIT else palette.rough
    if is_waiting(code):
        return palette.frontier
    if code & SHADES:
        return blend(palette.early, palette.late, (code & SHADES) / SHADES)
    return palette.floor


def grid_line_on(colour: str, palette: Palette) -> str:
    return blend(colour, palette.wall, 0.12)


def ink_on(code: int, palette: Palette) -> str:
    return palette.on_frontier if is_waiting(code) else palette.text


@dataclass(eq=False)
class CellPicture:
    """The cells that a viewport shows. Marked ones get the route's colour."""

    grid: Grid
    layers: Sequence[Layer]
    marked: Sequence[list[Pool]]
    view: Viewport
    palette: Palette

    @property
    def area(self) -> tuple[int, int, int, int]:
        """Its left, top, width and height, in pixels."""
        across, down = self.view.across.span, self.view.down.span
        return across.start, down.start, len(across), len(down)

    @property
    def colours(self) -> tuple[str, ...]:
        """The colour of each code."""
        cell = self.view.cell
        has_grid = cell >= GRID_FROM_PIXELS
        return _colours(self.palette, cell < BLURRED_BELOW, has_grid)

    def cell_codes(self) -> bytes:
        """Give a code for every cell, laid out like the grid."""
        bits = 0
        for data, table in self.layers:
            bits |= int.from_bytes(data.translate(table))
        for (mask, _), *_ in self.marked:
            bits |= int.from_bytes(mask)
        return bits.to_bytes(len(self.grid.cells))

    def pixels(self) -> bytes | bytearray:
        """Give a code for every pixel of its area, row after row."""
        view, stride = self.view, self.grid.stride
        row_at, col_at = _samples(view.down), _samples(view.across)
        rows, cols = sorted(set(row_at)), sorted(set(col_at))
        crossings = _staggered(rows, view.down), _staggered(cols, view.across)
        bits = 0
        for data, table in self.layers:
            picked = _pick(data, stride, *crossings)
            bits |= int.from_bytes(picked.translate(table))
        for pools in self.marked:
            bits |= int.from_bytes(_sample_pools(pools, view.cell, rows, cols))
        ranks = _ranks(col_at, cols), _ranks(row_at, rows)
        pixels = _pick(bits.to_bytes(len(rows) * len(cols)), len(rows), *ranks)
        if self.grid.terrain:
            costs = _pick(self.grid.terrain, stride, *crossings)
            costs = _pick(costs, len(rows), *ranks)
            pixels = _stippled(pixels, costs, len(col_at))
        has_grid = view.cell >= GRID_FROM_PIXELS
        return _with_grid(pixels, row_at, col_at) if has_grid else pixels


@lru_cache(maxsize=1)
def pooled_goals(grid: Grid) -> list[Pool]:
    return pooled(grid.cells.translate(byte_table({GOAL: ROUTE_BIT})), grid)


def _stippled(pixels: bytes, costs: bytes, width: int) -> bytes:
    """Dot the terrain. The more that a cell costs, the more dots it gets."""
    tile = b"".join((bytes(row) * width)[:width] for row in DOTS_FROM_COST)
    thresholds = (tile * (len(pixels) // len(tile) + 1))[: len(pixels)]
    # In each byte, the top bit of the sum says whether a dot is due.
    excess = int.from_bytes(costs.translate(_CAPPED)) + int.from_bytes(
        thresholds.translate(_TOP_BIT_LESS)
    )
    dots = excess.to_bytes(len(pixels)).translate(_DOT_IF_TOP_BIT)
    return (int.from_bytes(pixels) | int.from_bytes(dots)).to_bytes(
        len(pixels)
    )


def _with_grid(
    pixels: bytes, row_at: list[int], col_at: list[int]
) -> bytearray:
    """Shade the first row and column of pixels in each open cell."""
    lined, width = bytearray(pixels), len(col_at)
    rows = (slice(y * width, (y + 1) * width) for y in _borders(row_at))
    cols = (slice(x, None, width) for x in _borders(col_at))
    for line in (*rows, *cols):
        lined[line] = lined[line].translate(_TO_GRID_LINE)
    return lined


def _borders(samples: list[int]) -> list[int]:
    pairs = enumerate(pairwise(samples), 1)
    return [pixel for pixel, (before, here) in pairs if before != here]


def _samples(axis: Axis) -> list[int]:
    """The row or column that each pixel shows, counting the grid's border."""
    return [axis.index_at(pixel) + 1 for pixel in axis.span]


def _staggered(lines: list[int], axis: Axis) -> list[int]:
    """Take even and odd lines in turn, once single walls are too small.

    In most mazes those are walls and corridors. Plain sampling would drift
    from one kind to the other, and show broad stripes.
    """
    if axis.cell >= BLURRED_BELOW:
        return lines
    first_pixel = axis.span.start - axis.origin
    return [
        line - (line + pixel) % 2
        for pixel, line in enumerate(lines, first_pixel)
    ]


def _pick(
    data: bytes | bytearray, stride: int, rows: list[int], cols: list[int]
) -> bytes:
    """Take the bytes where rows and columns cross, column after column."""
    first, width = min(cols), max(cols) - min(cols) + 1
    starts = (row * stride + first for row in rows)
    band = b"".join([data[start : start + width] for start in starts])
    columns = {col: band[col - first :: width] for col in set(cols)}
    return b"".join([columns[col] for col in cols])


def _ranks(values: list[int], ordered: list[int]) -> list[int]:
    rank = {value: number for number, value in enumerate(ordered)}
    return [rank[value] for value in values]


def _sample_pools(
    pools: list[Pool], cell: float, rows: list[int], cols: list[int]
) -> bytes:
    """Use squares of cells so wide that no sample can step over one."""
    wanted = math.ceil(math.log2(THINNEST_ROUTE_PIXELS / cell))
    level = 0 if cell >= 1 else min(wanted, len(pools) - 1)
    mask, width = pools[level]
    rows, cols = ([line >> level for line in each] for each in (rows, cols))
    return _pick(mask, width, rows, cols)


@cache
def _colours(
    palette: Palette, is_blurred: bool, has_grid: bool
) -> tuple[str, ...]:
    if is_blurred:  # Softer walls let the route and the search show.
        palette = palette._replace(
            wall=blend(palette.wall, palette.floor, 0.5)
        )
    colours = [colour_of(code, palette) for code in range(256)]
    if has_grid:
        under = colours[: len(colours) - GRID_LINE]
        colours[GRID_LINE:] = (grid_line_on(each, palette) for each in under)
    return tuple(colours)
