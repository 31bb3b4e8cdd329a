"""Mazes as pictures: one pixel a cell, dark for wall.

Decoding is Pillow's job. This module only gives pixels a meaning.
"""

import math
import re
from typing import TYPE_CHECKING

from spamdesk.files.legend.legend import Legend
from spamdesk.files.legend.sheet import Header, Sheet
from spamdesk.files.legend.usual_symbols import DARK, LIGHT
from spamdesk.files.symbols.table import Table
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.grid.cells import PLAIN, ROUGHEST, byte_table

if TYPE_CHECKING:
    from PIL.Image import Image

CHANNELS, DARKEST_OPEN = 3, 128
NEAREST = 0  # Pillow's number for resizing with no blur.
# How much red, green and blue add to what the eye sees as brightness.
BRIGHTNESS = (0.299, 0.587, 0.114)

# These are light, so other programs see them as open too.
START_COLOUR = bytes.fromhex("5ad278")
GOAL_COLOUR = bytes.fromhex("78aafa")
START_AND_GOAL_COLOUR = bytes.fromhex("5ad2dc")
ROUTE_COLOUR = bytes.fromhex("fa8296")
TERRAIN_COLOUR = bytes.fromhex("e6cdfa")
# Each point of cost takes this much from the blue of any of those colours.
BLUE_A_COST = {
    START_COLOUR: 1,
    GOAL_COLOUR: 1,
    START_AND_GOAL_COLOUR: 1,
    ROUTE_COLOUR: 1,
    TERRAIN_COLOUR: 28,
}
START, END, BOTH = "start", "end", "both"
SYMBOLS = DARK, LIGHT, START, END, BOTH
MARKS = {START: START_COLOUR, END: GOAL_COLOUR, BOTH: START_AND_GOAL_COLOUR}

# How each kind of picture begins.
_PICTURES = {
    "PNG": rb"\x89PNG",
    "GIF": rb"GIF8[79]a",
    "JPEG": rb"\xff\xd8\xff",
    "BMP": rb"BM....\0\0\0\0",
}
_OTHER_PICTURES = {
    "WebP": rb"RIFF....WEBP",
    "TIFF": rb"II\*\0|MM\0\*",
    "HEIC or AVIF": rb"\0\0\0.ftyp",
    "PDF": rb"%PDF-\d",
    "SVG": rb"(<\?xml[^>]*>\s*)?<svg\b",
}


class Picture:
    """A decoded picture: three bytes a pixel in `colours`, one in `greys`."""

    def __init__(self, kind: str, image: "Image") -> None:
        self.kind, self.image = kind, image
        self.cols, self.rows = image.size
        self.colours = image.tobytes()
        self.greys = image.convert("L").tobytes()

    def shrunk(self, scale: int) -> "Picture | None":
        """Undo an exact enlargement, or give None if it is none."""
        small = self.image.reduce(scale)
        again = small.resize(self.image.size, NEAREST)
        return Picture(self.kind, small) if again == self.image else None


def picture_format(data: bytes) -> str | None:
    """Name a picture's kind, or give None for a file that is no picture."""
    for kind, beginning in (_PICTURES | _OTHER_PICTURES).items():
        if re.match(beginning, data, re.DOTALL):
            if kind in _OTHER_PICTURES:
                raise SpamdeskError(f"{kind} cannot be read; save it as PNG")
            return kind
    return None


def read(picture: Picture) -> Sheet:
    colours = picture.colours
    is_light = byte_table(dict.fromkeys(range(DARKEST_OPEN), False), True)
    cells = bytearray(picture.greys.translate(is_light))
    marked = {colour: _costs_of(colour, colours) for colour in BLUE_A_COST}
    for symbol, colour in MARKS.items():
        for pixel in marked[colour]:
            cells[pixel] = SYMBOLS.index(symbol)
    table = Table(bytes(cells), picture.cols, SYMBOLS)
    both = next(table.places([BOTH]), None)
    starts = tuple(each for each in (START, BOTH) if each in table.counts)
    return Sheet(
        table,
        f"{picture.kind} picture",
        Legend((DARK,), starts[:1], (END,), False),
        Header(both, both, is_xy=False),
        is_own=True,
        by_pixel=True,
        costs=[
            (divmod(pixel, picture.cols), cost)
            for costs in marked.values()
            for pixel, cost in costs.items()
            if cost != PLAIN
        ],
    )


def is_grey(colours: bytes) -> bool:
    return colours[::CHANNELS] == colours[1::CHANNELS] == colours[2::CHANNELS]


def has_our_colours(colours: bytes) -> bool:
    return any(_costs_of(colour, colours) for colour in BLUE_A_COST)


def enlargement(picture: Picture) -> int:
    """Say how many pixels wide its start is, since that is one cell."""
    starts = START_COLOUR, START_AND_GOAL_COLOUR
    return math.isqrt(
        sum(len(_costs_of(it, picture.colours)) for it in starts)
    )


def count_gaps(picture: Picture) -> int:
    """Count the light pixels of its rim."""
    greys, width = picture.greys, picture.cols
    inner = greys[width:-width]
    sides = inner[::width] + inner[width - 1 :: width]
    rim = greys[:width] + greys[-width:] + sides
    return sum(grey >= DARKEST_OPEN for grey in rim)


def costing(colour: bytes, cost: int) -> bytes:
    red, green, blue = colour
    return bytes([red, green, blue - (cost - PLAIN) * BLUE_A_COST[colour]])


def _costs_of(colour: bytes, colours: bytes) -> dict[int, int]:
    """The pixels of this colour, each with its cost."""
    costs = {
        costing(colour, cost): cost for cost in range(PLAIN, ROUGHEST + 1)
    }
    found, offset = {}, -1
    while (offset := colours.find(colour[:-1], offset + 1)) >= 0:
        pixel, channel = divmod(offset, CHANNELS)
        if not channel and (
            cost := costs.get(colours[offset : offset + CHANNELS])
        ):
            found[pixel] = cost
    return found
