"""A small chart of how many totals fall in each range."""

from collections.abc import Iterator, Sequence

from spamdesk.drawing.shapes import Box, Paper, Shape, Text


def histogram(
    counts: Sequence[int], last: str, paper: Paper
) -> Iterator[Shape]:
    """The ranges run from 0 to `last`. A bar has its count above it."""
    width, floor = paper.width / len(counts), paper.height - paper.line
    tallest, ink, size = (
        floor - paper.line,
        paper.palette.quiet,
        0.9 * paper.text,
    )
    for number, count in enumerate(counts):
        left, top = (
            number * width,
            floor - 1 - tallest * count / max(*counts, 1),
        )
        yield Box((left + 1, top, left + width - 2, floor), paper.palette.late)
        if count:
            spot = left + width / 2, top - paper.line / 2
            yield Text(spot, str(count), ink, size)
    below = floor + paper.line / 2
    yield Text((1, below), "0", ink, size, "w")
    yield Text((paper.width - 2, below), last, ink, size, "e")
