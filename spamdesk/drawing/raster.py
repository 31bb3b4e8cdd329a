"""Paints smooth shapes, which Tk's canvas cannot do on every system.

A shape knows how far any point is from its edge. That gives how much of a
pixel it covers. Points are complex numbers, x + yj.
"""

import math
import struct
import zlib
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from spamdesk.drawing.palette import channels
from spamdesk.drawing.ppm import CHANNELS, ppm_header

Bounds = tuple[float, float, float, float]
BLACK, WHITE = "#000000", "#ffffff"
PNG_RGB, PNG_RGBA = 2, 6


class Box(NamedTuple):
    """A rectangle with round corners."""

    left: float
    top: float
    right: float
    bottom: float
    radius: float
    colour: str

    def bounds(self) -> Bounds:
        return self.left, self.top, self.right, self.bottom

    def distance(self, x: float, y: float) -> float:
        left, top, right, bottom, radius, _ = self
        across = max(left - x, x - right) + radius
        down = max(top - y, y - bottom) + radius
        if across > 0 and down > 0:
            return math.hypot(across, down) - radius
        return max(across, down) - radius


class Stroke(NamedTuple):
    """A line through some points, with round ends."""

    points: tuple[complex, ...]
    radius: float
    colour: str

    def bounds(self) -> Bounds:
        return _around(self.points, self.radius)

    def distance(self, x: float, y: float) -> float:
        nearest = math.inf
        for start, end in pairwise(self.points):
            offset, line = complex(x, y) - start, end - start
            along = min(max((offset / line).real, 0), 1)
            nearest = min(nearest, abs(offset - along * line))
        return nearest - self.radius


class Polygon(NamedTuple):
    """A convex shape, with its corners in clockwise order."""

    points: tuple[complex, ...]
    colour: str

    def bounds(self) -> Bounds:
        return _around(self.points, 0)

    def distance(self, x: float, y: float) -> float:
        sides = pairwise((*self.points, self.points[0]))
        return max(
            -((complex(x, y) - start) / (end - start)).imag * abs(end - start)
            for start, end in sides
        )


Shape = Box | Stroke | Polygon


def disc(radius: float, colour: str) -> Box:
    """In the middle of a square picture."""
    near, far = 0.5 - radius, 0.5 + radius
    return Box(near, near, far, far, radius, colour)


class Picture:
    def __init__(self, width: int, height: int, background: str) -> None:
        self.width, self.height = width, height
        self.pixels = bytearray(channels(background) * width * height)

    def ppm(self) -> bytes:
        return ppm_header(self.width, self.height) + self.pixels

    def png(self) -> bytes:
        return _png(self.pixels, self.width, self.height)

    def paint(self, shapes: Iterable[Shape], scale: float = 1) -> "Picture":
        """`scale` is the number of pixels in one unit of the shapes."""
        for shape in shapes:
            left, top, right, bottom = (
                each * scale for each in shape.bounds()
            )
            cols = range(max(int(left), 0), min(math.ceil(right), self.width))
            for y in range(
                max(int(top), 0), min(math.ceil(bottom), self.height)
            ):
                self._paint_row(shape, scale, y, cols)
        return self

    def plot(
        self, start: complex, end: complex, width: float, colour: str
    ) -> None:
        """A long line that runs to the right, far faster than a stroke."""
        ink, slope = channels(colour), (end - start).imag / (end - start).real
        reach = width / 2 * math.hypot(1, slope)
        for x in range(
            max(round(start.real), 0), min(round(end.real), self.width)
        ):
            middle = start.imag + slope * (x + 0.5 - start.real)
            top, bottom = (
                max(middle - reach, 0),
                min(middle + reach, self.height),
            )
            for y in range(int(top), math.ceil(bottom)):
                self.mix(x, y, ink, min(bottom, y + 1) - max(top, y))

    def _paint_row(
        self, shape: Shape, scale: float, y: int, cols: range
    ) -> None:
        ink, x = channels(shape.colour), cols.start
        while x < cols.stop:
            distance = scale * shape.distance(
                (x + 0.5) / scale, (y + 0.5) / scale
            )
            # The edge is no nearer than this, so the whole run is alike.
            run = min(max(1, int(abs(distance))), cols.stop - x)
            if distance <= -0.5:
                first = (y * self.width + x) * CHANNELS
                self.pixels[first : first + run * CHANNELS] = ink * run
            elif distance < 0.5:
                self.mix(x, y, ink, 0.5 - distance)
            x += run

    def mix(self, x: int, y: int, ink: bytes, share: float) -> None:
        pixels = self.pixels
        for index, level in enumerate(ink, (y * self.width + x) * CHANNELS):
            pixels[index] += round((level - pixels[index]) * share)


def paint(side: int, background: str, shapes: Iterable[Shape]) -> bytes:
    """Give a square PPM picture. Measures are shares of its side."""
    return Picture(side, side, background).paint(shapes, side).ppm()


def sprite(side: int, shapes: Sequence[Shape]) -> bytes:
    """The same as a PNG, which is transparent around the shapes."""
    colours = Picture(side, side, shapes[0].colour).paint(shapes, side)
    silhouette = (shape._replace(colour=WHITE) for shape in shapes)
    mask = Picture(side, side, BLACK).paint(silhouette, side)
    depth = CHANNELS + 1
    rgba = bytearray(side * side * depth)
    for channel in range(CHANNELS):
        rgba[channel::depth] = colours.pixels[channel::CHANNELS]
    rgba[CHANNELS::depth] = mask.pixels[::CHANNELS]
    return _png(rgba, side, side)


def _png(pixels: bytearray, width: int, height: int) -> bytes:
    """Eight bits a channel, with or without transparency."""
    stride = len(pixels) // height
    lefts = range(0, len(pixels), stride)
    rows = b"".join(b"\0" + pixels[left : left + stride] for left in lefts)
    kind = PNG_RGB if stride == width * CHANNELS else PNG_RGBA
    header = struct.pack(">IIBBxxx", width, height, 8, kind)
    chunks = b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
        for chunk in chunks
    )


def _around(points: Sequence[complex], margin: float) -> Bounds:
    xs, ys = [each.real for each in points], [each.imag for each in points]
    return (
        min(xs) - margin,
        min(ys) - margin,
        max(xs) + margin,
        max(ys) + margin,
    )
