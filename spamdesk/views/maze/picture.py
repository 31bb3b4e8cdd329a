"""Turns the visible part of a maze's layers into one picture.

Every step works on whole runs of bytes, and on no more of them than the
window has pixels. A frame therefore costs the same for any size of maze.
"""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from spamdesk.models.maze.replay.layers import (
    CALLED_BIT,
    ROUTE_BIT,
    SHADES,
    WAITING_BIT,
    WALL_BIT,
    Layer,
)
from spamdesk.models.maze.replay.route_layer import Pool
from spamdesk.models.ppm import channel_tables, to_ppm
from spamdesk.views.palette import Palette, blend, channels
from spamdesk.views.viewport import Axis, Viewport

# Below this many pixels a cell, single walls can no longer be shown.
BLURRED_BELOW = 0.7
THINNEST_ROUTE_PIXELS = 1.5
GRID_FROM_PIXELS = 10
# No route crosses a wall, so among large cells this code is free for a line.
GRID_LINE = ROUTE_BIT | WALL_BIT
_TO_GRID_LINE = bytes(
    code if code & GRID_LINE else code | GRID_LINE for code in range(256)
)


def maze_picture(
    viewport: Viewport,
    palette: Palette,
    layers: Sequence[Layer],
    marked: Sequence[list[Pool]],
) -> bytes:
    """Give a PPM picture. The marked cells get the route's colour."""
    row_at, col_at = _samples(viewport.down), _samples(viewport.across)
    rows, cols = sorted(set(row_at)), sorted(set(col_at))
    stride = viewport.across.count + 2
    crossings = (
        _staggered(rows, viewport.down),
        _staggered(cols, viewport.across),
    )
    bits = 0
    for data, table in layers:
        bits |= int.from_bytes(
            _pick(data, stride, *crossings).translate(table)
        )
    for pools in marked:
        bits |= int.from_bytes(_sample_pools(pools, viewport.cell, rows, cols))
    codes = bits.to_bytes(len(rows) * len(cols))
    pixels = _pick(
        codes, len(rows), _ranks(col_at, cols), _ranks(row_at, rows)
    )
    has_grid = viewport.cell >= GRID_FROM_PIXELS
    tables = _colour_tables(palette, viewport.cell < BLURRED_BELOW, has_grid)
    lined = _with_grid(pixels, row_at, col_at) if has_grid else pixels
    return to_ppm(lined, len(col_at), tables)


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
    level = min(max(wanted, 0), len(pools) - 1)
    mask, width = pools[level]
    rows, cols = ([line >> level for line in each] for each in (rows, cols))
    return _pick(mask, width, rows, cols)


@cache
def _colour_tables(
    palette: Palette, is_blurred: bool, has_grid: bool
) -> list[bytes]:
    if is_blurred:  # Softer walls let the route and the search show.
        palette = palette._replace(
            wall=blend(palette.wall, palette.floor, 0.5)
        )
    colours = [_colour(palette, code) for code in range(256)]
    if has_grid:
        under = colours[: len(colours) - GRID_LINE]
        colours[GRID_LINE:] = (
            blend(each, palette.wall, 0.12) for each in under
        )
    return channel_tables(list(map(channels, colours)))


def _colour(palette: Palette, code: int) -> str:
    if code & ROUTE_BIT:
        return palette.route
    if code & WALL_BIT:
        return palette.wall
    if code & SHADES and not code & CALLED_BIT:
        return blend(palette.early, palette.late, (code & SHADES) / SHADES)
    return (
        palette.frontier
        if code & (WAITING_BIT | CALLED_BIT)
        else palette.floor
    )
