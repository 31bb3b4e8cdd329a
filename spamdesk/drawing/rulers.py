"""Draws the numbers beside a maze or a board."""

import math
from collections.abc import Callable, Iterator

from spamdesk.drawing.shapes import Box, Paper, Shape, Text, text_width
from spamdesk.drawing.viewport import Axis, Viewport

RULER_INTERVALS = 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000


def rulers(
    view: Viewport, paper: Paper, column_name: Callable[[int], str] = str
) -> Iterator[Shape]:
    """Number the rows and columns, at edges that the cells scroll under."""
    down, across, palette = view.down, view.across, paper.palette
    top, left = (
        max(down.origin, down.before),
        max(across.origin, across.before),
    )
    if down.origin < top:
        yield Box((0, 0, across.pixels, top), palette.window)
    if across.origin < left:
        yield Box((0, 0, left, down.pixels), palette.window)
    size = 0.9 * paper.text
    widest = text_width(column_name(across.count - 1) + " ", size)
    for col in _numbered(across, widest):
        spot = across.edge(col + 0.5), top - 0.8 * size
        yield Text(spot, column_name(col), palette.quiet, size)
    for row in _numbered(down, 1.3 * size):
        spot = left - size / 2, down.edge(row + 0.5)
        yield Text(spot, str(row), palette.quiet, size, "e")


def _numbered(axis: Axis, pixels_each: float) -> list[int]:
    """Choose every line, or every second or fifth, so that numbers fit."""
    roomy = (n for n in RULER_INTERVALS if n * axis.cell >= pixels_each)
    interval = next(roomy, axis.count)
    first = math.ceil(axis.visible.start / interval) * interval
    lines = range(first, axis.visible.stop, interval)
    return [line for line in lines if axis.edge(line + 0.5) >= axis.before]
