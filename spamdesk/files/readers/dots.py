"""Finds the coloured dots with which a picture marks its ends."""

from collections.abc import Iterator
from typing import NamedTuple

from spamdesk.files.legend.usual_symbols import DARK, LIGHT
from spamdesk.files.symbols.table import Table
from spamdesk.models.basics.position import Position
from spamdesk.models.grid.cells import find_all

# More pixels of one colour than this are a route or a wall, and no dots.
MOST_PIXELS = 60_000
# Beside the largest dot, a speck is only a blurred edge of one.
SPECK, OBLONG = 0.15, 2


class Dot(NamedTuple):
    """Pixels of one colour that touch. `side` is that of the box around."""

    code: int
    pixels: list[int]
    middle: Position
    side: int
    is_round: bool


def dots(table: Table) -> tuple[list[Dot], list[Dot]]:
    """Give the patches of colour, and apart from them the mere specks."""
    every = [
        dot
        for code, symbol in enumerate(table.symbols)
        if symbol not in (DARK, LIGHT)
        and 0 < table.counts.get(symbol, 0) <= MOST_PIXELS
        for dot in _patches(table, code)
    ]
    sizes = (len(each.pixels) for each in every if each.is_round)
    least = SPECK * max(sizes, default=0)
    specks = [each for each in every if len(each.pixels) < least]
    return [each for each in every if len(each.pixels) >= least], specks


def _patches(table: Table, code: int) -> Iterator[Dot]:
    unseen, width = set(find_all(table.cells, code)), table.cols
    while unseen:
        pixels = [unseen.pop()]
        for pixel in pixels:
            near = unseen & {
                pixel - width,
                pixel - 1,
                pixel + 1,
                pixel + width,
            }
            unseen -= near
            pixels += near
        rows, cols = zip(
            *(divmod(each, width) for each in pixels), strict=True
        )
        short, long = sorted(max(it) - min(it) + 1 for it in (rows, cols))
        middle = (min(rows) + max(rows)) // 2, (min(cols) + max(cols)) // 2
        is_round = (
            short > OBLONG
            and long <= OBLONG * short
            and 2 * len(pixels) > short * long
        )
        yield Dot(code, pixels, middle, long, is_round)
