"""Mazes as pictures: one pixel a cell, dark for wall.

Decoding PNG and GIF is Tk's job. This module only gives pixels a meaning.
"""

import re
import struct
from typing import NamedTuple

from spamdesk.drawing.ppm import CHANNELS
from spamdesk.files.legend.legend import Legend
from spamdesk.files.legend.sheet import Header, Sheet
from spamdesk.files.legend.usual_symbols import DARK, LIGHT
from spamdesk.files.symbols.table import Table
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.grid.cells import PLAIN, ROUGHEST, byte_table

DARKEST_OPEN = 128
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

# How the pictures that Tk cannot decode begin.
_OTHER_PICTURES = {
    "JPEG": rb"\xff\xd8\xff",
    "BMP": rb"BM....\0\0\0\0",
    "WebP": rb"RIFF....WEBP",
    "TIFF": rb"II\*\0|MM\0\*",
    "HEIC or AVIF": rb"\0\0\0.ftyp",
    "PDF": rb"%PDF-\d",
    "SVG": rb"(<\?xml[^>]*>\s*)?<svg\b",
}


class Picture(NamedTuple):
    """What a picture says of itself before it is decoded."""

    kind: str
    rows: int
    cols: int


def picture_header(data: bytes) -> Picture | None:
    """Read the size of a PNG or GIF, or give None for any other file."""
    try:
        if data.startswith(b"\x89PNG"):
            cols, rows = struct.unpack_from(">II", data, 16)
            return Picture("PNG", rows, cols)
        if data.startswith((b"GIF87a", b"GIF89a")):
            cols, rows = struct.unpack_from("<HH", data, 6)
            return Picture("GIF", rows, cols)
    except struct.error:
        raise SpamdeskError("the picture is cut short") from None
    for kind, beginning in _OTHER_PICTURES.items():
        if re.match(beginning, data, re.DOTALL):
            raise SpamdeskError(f"{kind} cannot be read; save it as PNG")
    return None


def read(header: Picture, colours: bytes) -> Sheet:
    """Take three bytes a pixel."""
    is_light = byte_table(dict.fromkeys(range(DARKEST_OPEN), False), True)
    cells = bytearray(greys(colours).translate(is_light))
    marked = {colour: _costs_of(colour, colours) for colour in BLUE_A_COST}
    for symbol, colour in MARKS.items():
        for pixel in marked[colour]:
            cells[pixel] = SYMBOLS.index(symbol)
    table = Table(bytes(cells), header.cols, SYMBOLS)
    both = next(table.places([BOTH]), None)
    starts = tuple(each for each in (START, BOTH) if each in table.counts)
    return Sheet(
        table,
        f"{header.kind} picture",
        Legend((DARK,), starts[:1], (END,), False),
        Header(both, both, is_xy=False),
        is_own=True,
        by_pixel=True,
        costs=[
            (divmod(pixel, header.cols), cost)
            for costs in marked.values()
            for pixel, cost in costs.items()
            if cost != PLAIN
        ],
    )


def is_grey(colours: bytes) -> bool:
    return colours[::CHANNELS] == colours[1::CHANNELS] == colours[2::CHANNELS]


def has_our_colours(colours: bytes) -> bool:
    return any(_costs_of(colour, colours) for colour in BLUE_A_COST)


def count_gaps(header: Picture, colours: bytes) -> int:
    """The light pixels of its rim."""
    width = header.cols * CHANNELS
    rim = bytearray(colours[:width] + colours[-width:])
    for left in range(width, len(colours) - width, width):
        rim += colours[left : left + CHANNELS]
        rim += colours[left + width - CHANNELS : left + width]
    return sum(grey >= DARKEST_OPEN for grey in greys(bytes(rim)))


def greys(colours: bytes) -> bytes:
    """Add the channels up as huge numbers. No byte's sum ever carries."""
    if is_grey(colours):
        return colours[::CHANNELS]
    total = 0
    for channel, share in enumerate(BRIGHTNESS):
        weighted = bytes(round(level * share) for level in range(256))
        total += int.from_bytes(colours[channel::CHANNELS].translate(weighted))
    return total.to_bytes(len(colours) // CHANNELS)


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
