"""Joins still GIFs into one that moves, and keeps to their 256 colours."""

import math
import struct
from collections.abc import Iterable
from functools import cache

from spamdesk.drawing.ppm import CHANNELS

HEADER, FLAGS_AT, DESCRIPTOR = 13, 10, 10
HAS_COLOURS, SIZE_BITS = 0x80, 0x07
EXTENSION, TRAILER = 0x21, b";"
FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"
# One is left for the encoder's own use. Colours this near look alike.
MOST_COLOURS, ALIKE = 255, 28


def animation(frames: Iterable[tuple[bytes, float]]) -> bytes:
    """Each frame is a whole GIF of the same size, and its seconds."""
    parts: list[bytes] = []
    for still, seconds in frames:
        if not parts:
            parts = [b"GIF89a", still[6:FLAGS_AT], b"\x70\0\0", FOR_EVER]
        delay = struct.pack("<H", round(seconds * 100))
        parts += [b"!\xf9\x04\x04", delay, b"\0\0", _with_own_colours(still)]
    return b"".join([*parts, TRAILER])


def _with_own_colours(still: bytes) -> bytes:
    """Move the file's table of colours into its one picture."""
    size = still[FLAGS_AT] & SIZE_BITS
    at = table_end = HEADER + CHANNELS * (2 << size)
    while still[at] == EXTENSION:
        at += 2
        while length := still[at]:
            at += 1 + length
        at += 1
    descriptor = still[at : at + DESCRIPTOR - 1] + bytes([HAS_COLOURS | size])
    return descriptor + still[HEADER:table_end] + still[at + DESCRIPTOR : -1]


class Colours:
    """The exact colours come first. Smooth edges share what is left."""

    def __init__(self, exact: Iterable[bytes]) -> None:
        self._kept = list(dict.fromkeys(exact))
        self._nearest = cache(self._keep)

    def fitted(self, pixels: bytes) -> bytes:
        starts = range(0, len(pixels), CHANNELS)
        return b"".join(
            [self._nearest(pixels[at : at + CHANNELS]) for at in starts]
        )

    def _keep(self, colour: bytes) -> bytes:
        nearest = min(self._kept, key=lambda each: math.dist(each, colour))
        if (
            math.dist(nearest, colour) < ALIKE
            or len(self._kept) == MOST_COLOURS
        ):
            return nearest
        self._kept.append(colour)
        return colour
