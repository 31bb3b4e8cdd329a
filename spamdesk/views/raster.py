"""Paints smooth shapes, which Tk's canvas cannot do on every system.

A shape knows how far any point is from its edge. That gives how much of a
pixel it covers. Measures are shares of the picture's side.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from spamdesk.models.ppm import CHANNELS, ppm_header
from spamdesk.views.palette import channels


class Box(NamedTuple):
    """A rectangle with round corners."""

    left: float
    top: float
    right: float
    bottom: float
    radius: float
    colour: str

    def bounds(self) -> tuple[float, float, float, float]:
        return self.left, self.top, self.right, self.bottom

    def distance(self, x: float, y: float) -> float:
        left, top, right, bottom, radius, _ = self
        across = max(left + radius - x, 0, x - right + radius)
        down = max(top + radius - y, 0, y - bottom + radius)
        return math.hypot(across, down) - radius


class Stroke(NamedTuple):
    """A line with round ends. The ends are complex numbers, x + yj."""

    start: complex
    end: complex
    radius: float
    colour: str

    def bounds(self) -> tuple[float, float, float, float]:
        return 0, 0, 1, 1

    def distance(self, x: float, y: float) -> float:
        offset, line = complex(x, y) - self.start, self.end - self.start
        along = min(max((offset / line).real, 0), 1)
        return abs(offset - along * line) - self.radius


Shape = Box | Stroke


def paint(side: int, background: str, shapes: Iterable[Shape]) -> bytes:
    """Give a square PPM picture."""
    pixels = bytearray(channels(background) * side * side)
    for shape in shapes:
        _paint_shape(pixels, side, shape)
    return ppm_header(side, side) + pixels


def _paint_shape(pixels: bytearray, side: int, shape: Shape) -> None:
    left, top, right, bottom = (edge * side for edge in shape.bounds())
    ink = channels(shape.colour)
    for y in range(int(top), math.ceil(bottom)):
        x = int(left)
        while x < right:
            distance = side * shape.distance(
                (x + 0.5) / side, (y + 0.5) / side
            )
            start = (y * side + x) * CHANNELS
            pixel = slice(start, start + CHANNELS)
            if distance <= -0.5:
                pixels[pixel] = ink
            elif distance < 0.5:
                pairs = zip(pixels[pixel], ink, strict=True)
                pixels[pixel] = (
                    round(old + (new - old) * (0.5 - distance))
                    for old, new in pairs
                )
            x += max(1, int(distance))  # Nothing is nearer than that.
