"""Paints the window's icons, tiles and buttons with smooth edges.

Tk's canvas cannot do that on every system, and the window needs no Pillow. How
far a pixel's middle is from a shape's edge tells how much of it is covered.
"""

import math
import struct
import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from spamdesk.drawing.palette import channels
from spamdesk.drawing.shapes import Box, Polygon, Stroke, bounds_of

Art = tuple[Box | Stroke | Polygon, ...]
BLACK, WHITE = "#000000", "#ffffff"
CHANNELS, BITS, WITH_ALPHA = 3, 8, 6  # The last two are for a PNG's header.


@lru_cache(maxsize=8)
def channel_tables(colours: tuple[str, ...]) -> list[bytes]:
    """Split 256 colours into a red, a green and a blue table."""
    levels = b"".join(map(channels, colours))
    return [levels[channel::CHANNELS] for channel in range(CHANNELS)]


def to_ppm(codes: bytes | bytearray, width: int, tables: list[bytes]) -> bytes:
    """Make a picture of one byte a pixel, which the tables colour."""
    pixels = bytearray(len(codes) * CHANNELS)
    for channel, table in enumerate(tables):
        pixels[channel::CHANNELS] = codes.translate(table)
    return ppm_header(width, len(codes) // width) + pixels


def ppm_header(width: int, height: int) -> bytes:
    return b"P6 %d %d 255\n" % (width, height)


def pixels_of(side: int, background: str, art: Art, unit: float) -> bytearray:
    """Paint a square. `unit` is the pixels in one unit of the shapes."""
    pixels = bytearray(channels(background) * side * side)
    for shape in art:
        left, top, right, bottom = (each * unit for each in bounds_of(shape))
        ink, end = channels(shape.colour), min(math.ceil(right), side)
        for y in range(max(int(top), 0), min(math.ceil(bottom), side)):
            x = max(int(left), 0)
            while x < end:
                away = unit * _distance(
                    shape, (x + 0.5) / unit, (y + 0.5) / unit
                )
                # The edge is no nearer than this, so the whole run is alike.
                run = min(max(1, int(abs(away))), end - x)
                first = (y * side + x) * CHANNELS
                if away <= -0.5:
                    pixels[first : first + run * CHANNELS] = ink * run
                elif away < 0.5:
                    for at, level in enumerate(ink, first):
                        pixels[at] += round(
                            (level - pixels[at]) * (0.5 - away)
                        )
                x += run
    return pixels


def tile(side: int, background: str, art: Art) -> bytes:
    """Give a square PPM picture. Measures are shares of its side."""
    return ppm_header(side, side) + pixels_of(side, background, art, side)


def sprite(side: int, art: Art) -> bytes:
    """Give the same as a PNG, which is transparent around the shapes."""
    colours = pixels_of(side, art[0].colour, art[1:], side)
    silhouette = tuple(shape._replace(colour=WHITE) for shape in art)
    depth = CHANNELS + 1
    rgba = bytearray(side * side * depth)
    for channel in range(CHANNELS):
        rgba[channel::depth] = colours[channel::CHANNELS]
    rgba[CHANNELS::depth] = pixels_of(side, BLACK, silhouette, side)[
        ::CHANNELS
    ]
    lefts = range(0, len(rgba), side * depth)
    rows = b"".join(b"\0" + rgba[left : left + side * depth] for left in lefts)
    header = struct.pack(">IIBBxxx", side, side, BITS, WITH_ALPHA)
    chunks = b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
        for chunk in chunks
    )


def _distance(shape: Box | Stroke | Polygon, x: float, y: float) -> float:
    """Say how far a point is outside a shape. Inside, it is negative."""
    if isinstance(shape, Box):
        (left, top, right, bottom), _, radius = shape
        across = max(left - x, x - right) + radius
        down = max(top - y, y - bottom) + radius
        if across > 0 and down > 0:
            return math.hypot(across, down) - radius
        return max(across, down) - radius
    if isinstance(shape, Polygon):
        closed = *shape.spots, shape.spots[0]
        return max(beside for beside, _ in _offsets(closed, x, y))
    nearest = min(math.hypot(*each) for each in _offsets(shape.spots, x, y))
    return nearest - shape.width / 2


def _offsets(
    spots: Sequence[tuple[float, float]], x: float, y: float
) -> Iterable[tuple[float, float]]:
    """Say how far a point is to the left of each side, and past its ends."""
    for (x0, y0), (x1, y1) in pairwise(spots):
        length = math.hypot(x1 - x0, y1 - y0)
        right, down = (x1 - x0) / length, (y1 - y0) / length
        along = (x - x0) * right + (y - y0) * down
        beside = (x - x0) * down - (y - y0) * right
        yield beside, max(-along, along - length, 0)
