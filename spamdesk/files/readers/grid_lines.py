"""Finds the rows or the columns of cells in a picture, from its edges."""

from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

# Passages this many times as wide as the walls make rooms, and not blocks.
ROOMY = 1.4
# How far a band may be from a whole number of cells, as a share of one.
SLACK = 0.3
NEAR = 0.25  # As a share of a room.
SMALLEST_BLOCK = 2


class Band(NamedTuple):
    """A run of pixels, up to but not including `end`."""

    begin: int
    end: int

    @property
    def width(self) -> int:
        return self.end - self.begin

    @property
    def middle(self) -> int:
        return (self.begin + self.end) // 2

    def parts(self, count: int) -> list["Band"]:
        cuts = (self.begin + self.width * n // count for n in range(count + 1))
        return [Band(*pair) for pair in pairwise(cuts)]


def bands_between(edges: list[int], length: int) -> list[Band]:
    return [Band(*pair) for pair in pairwise(sorted({0, *edges, length}))]


def without_blur(edges: list[int]) -> list[int]:
    """One edge may fall on two pixels side by side."""
    runs = groupby(enumerate(edges), lambda each: each[1] - each[0])
    return [next(run)[1] for _, run in runs]


def around_lines(edges: list[int], length: int) -> list[int]:
    """Keep the two outermost of the edges that lie close together.

    The ends and the corners of drawn lines add edges within a line.
    """
    places = sorted({0, *edges, length})
    gaps = [after - before for before, after in pairwise(places)]
    near = median(gap for gap in gaps if gap > max(gaps) * NEAR) * NEAR
    return [
        place
        for place, before, after in zip(
            places[1:], gaps, gaps[1:], strict=False
        )
        if max(before, after) > near
    ]


def as_rooms(bands: list[Band]) -> list[Band] | None:
    """Thin lines and wide passages in turn. A line may be missing whole."""
    if len(bands) < 5 or len(bands) % 2 == 0:
        return None
    lines, passages = bands[::2], bands[1::2]
    line = median(band.width for band in lines[1:-1])
    narrowest = min(band.width for band in passages)
    room = median(b.width for b in passages if b.width < 1.5 * narrowest + 1)
    if room < ROOMY * line or room < 2:
        return None
    if any(band.width > max(2 * line, line + 1) for band in lines[1:-1]):
        return None
    cells = lines[:1]
    for passage, after in zip(passages, lines[1:], strict=True):
        rooms = (passage.width + line) / (room + line)
        if abs(rooms - round(rooms)) > SLACK:
            return None
        cells += [*_with_lines(passage, round(rooms), round(line)), after]
    return cells


def thinned(cells: list[Band]) -> list[Band]:
    """With each line cut down to its middle."""
    return [
        band if index % 2 else Band(band.middle, band.middle + 1)
        for index, band in enumerate(cells)
    ]


def without_lines(cells: list[Band]) -> list[Band]:
    """An outer line may have run together with a row of blocks."""
    pitch = cells[1].width + cells[2].width
    first, last = (
        band.parts(count) if (count := round(band.width / pitch)) else []
        for band in (cells[0], cells[-1])
    )
    return [*first, *cells[1::2], *last]


def as_blocks(bands: list[Band], size: float) -> list[Band] | None:
    cells = []
    for band in bands:
        blocks = band.width / size
        if abs(blocks - round(blocks)) > SLACK or not round(blocks):
            return None
        cells += band.parts(round(blocks))
    return cells


def is_whole(bands: list[Band], size: float) -> bool:
    """Say whether the outer bands are whole blocks, to a pixel."""
    outer = bands[0].width, bands[-1].width
    return all(abs(each - size * round(each / size)) <= 1 for each in outer)


def block_size(bands: list[Band]) -> float:
    """The narrowest bands give a first idea, and all of them refine it."""
    narrowest = min(band.width for band in bands)
    single = [b.width for b in bands if b.width <= narrowest * (1 + SLACK) + 1]
    size = (
        sum(single) / len(single) if narrowest > SMALLEST_BLOCK else narrowest
    )
    blocks = sum(round(band.width / size) for band in bands)
    return sum(band.width for band in bands) / blocks


def _with_lines(passage: Band, rooms: int, line: int) -> list[Band]:
    pitch = (passage.width + line) / rooms
    cuts = [passage.begin]
    for room in range(1, rooms):
        after = passage.begin + round(room * pitch)
        cuts += [after - max(line, 1), after]
    return [Band(*pair) for pair in pairwise([*cuts, passage.end])]
