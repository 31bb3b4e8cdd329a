"""Draws a small line plot of some figures in their order."""

from collections.abc import Iterator, Sequence

from spamdesk.drawing.shapes import (
    Paper,
    Shape,
    Stroke,
    Text,
    disc,
    text_width,
)
from spamdesk.models.basics.wording import amount


def line_plot(
    title: str, values: Sequence[float], paper: Paper
) -> Iterator[Shape]:
    palette, size, most = paper.palette, paper.text, max(values) or 1
    left, right = text_width(amount(most), size) + size, paper.width - size
    top, bottom = 2 * size, paper.height - size
    yield Text(
        (0, size / 2), f"{title}, oldest first", palette.quiet, size, "w"
    )
    for y, value in (top, most), (bottom, 0):
        yield Stroke(((left, y), (right, y)), palette.rule)
        yield Text(
            (left - size / 2, y), amount(value), palette.quiet, size, "e"
        )
    step = (right - left) / (len(values) - 1)
    spots = tuple(
        (left + index * step, bottom - (bottom - top) * value / most)
        for index, value in enumerate(values)
    )
    yield Stroke(spots, palette.accent, paper.px(2))
    yield from (disc(spot, paper.px(3), palette.accent) for spot in spots)
