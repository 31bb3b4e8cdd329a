"""The few shapes that every drawing is made of.

A drawing is a list of these, from the bottom up. Tk, Pillow and SVG each have
one painter for them, so the window and a saved picture look alike.
"""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase
from typing import Any, Literal, NamedTuple

from spamdesk.drawing.cell_picture import CellPicture
from spamdesk.drawing.palette import LIGHT, Palette

Spot = tuple[float, float]  # x, then y, which runs down.
Bounds = tuple[float, float, float, float]  # Left, top, right and bottom.

USUAL_TEXT, SMALLEST_TEXT = 13, 10
# As shares of the size of text.
LINE_HEIGHT, LETTER_WIDTH = 1.25, 0.66
WIDTHS = dict.fromkeys(" .,:;·'()[]fijlrt", 0.38)
WIDTHS |= dict.fromkeys(f"{ascii_uppercase}mw", 0.8)


class Box(NamedTuple):
    """A filled rectangle. A `radius` rounds its corners."""

    bounds: Bounds
    colour: str
    radius: float = 0


class Stroke(NamedTuple):
    """A line through some spots, with round ends and corners."""

    spots: tuple[Spot, ...]
    colour: str
    width: float = 1


class Polygon(NamedTuple):
    """A filled convex shape, with its corners in clockwise order."""

    spots: tuple[Spot, ...]
    colour: str


class Text(NamedTuple):
    """One line of text. `anchor` says which part of it lies at the spot."""

    spot: Spot
    words: str
    colour: str
    size: float
    anchor: Literal["w", "center", "e"] = "center"
    is_bold: bool = False


class Hotspot(NamedTuple):
    """An unseen area that shows a tip, or gives its key when clicked."""

    bounds: Bounds
    tip: str = ""
    key: Any = None


Shape = Box | Stroke | Polygon | Text | Hotspot | CellPicture


class Paper(NamedTuple):
    """The room to draw in, and the usual size of its text, in pixels."""

    width: float
    height: float
    text: float = USUAL_TEXT
    palette: Palette = LIGHT

    @property
    def line(self) -> float:
        return LINE_HEIGHT * self.text

    def px(self, length: float) -> int:
        """Scale a length with the size of text."""
        return max(round(length * self.text / USUAL_TEXT), 1)

    def fitted(self, width: int, height: int) -> "Paper":
        """Give a copy with smaller text if there is less room than this."""
        share = min(self.width / self.px(width), self.height / self.px(height))
        size = max(self.text * min(share, 1), SMALLEST_TEXT)
        return self._replace(text=size)


def text_width(words: str, size: float) -> float:
    """Estimate a width generously, since each system has another font."""
    return size * sum(WIDTHS.get(letter, LETTER_WIDTH) for letter in words)


def around(spots: Sequence[Spot], margin: float) -> Bounds:
    """Give the rectangle that holds these spots, with a margin."""
    xs, ys = zip(*spots, strict=True)
    left, top = min(xs) - margin, min(ys) - margin
    return left, top, max(xs) + margin, max(ys) + margin


def bounds_of(shape: Box | Stroke | Polygon) -> Bounds:
    if isinstance(shape, Box):
        return shape.bounds
    margin = shape.width / 2 if isinstance(shape, Stroke) else 0
    return around(shape.spots, margin)


def inset(bounds: Bounds, margin: float) -> Bounds:
    left, top, right, bottom = bounds
    return left + margin, top + margin, right - margin, bottom - margin


def disc(centre: Spot, radius: float, colour: str) -> Box:
    x, y = centre
    return Box(
        (x - radius, y - radius, x + radius, y + radius), colour, radius
    )


def outline(bounds: Bounds, colour: str, width: float = 1) -> Stroke:
    left, top, right, bottom = bounds
    corners = (left, top), (right, top), (right, bottom), (left, bottom)
    return Stroke((*corners, corners[0]), colour, width)


def arrowhead(tip: Spot, way: Spot, length: float, colour: str) -> Polygon:
    """Draw a triangle that points some way, such as (1, 0) for the right."""
    right, down = way[0] * length, way[1] * length
    x, y = tip[0] - right, tip[1] - down
    barbs = (
        (x - down * 0.6, y + right * 0.6),
        (x + down * 0.6, y - right * 0.6),
    )
    return Polygon((tip, *barbs), colour)


def card(
    middle: Spot, words: str, fill: str, ink: str, paper: Paper
) -> Iterator[Shape]:
    """Draw lines of text on a card, moved if need be to stay on the paper."""
    lines, size = words.split("\n"), paper.text
    across = max(text_width(each, size) for each in lines) / 2 + size
    down = len(lines) * paper.line / 2 + size / 2
    x = min(max(middle[0], across), paper.width - across)
    y = max(middle[1], down)
    yield Box((x - across, y - down, x + across, y + down), fill, size / 2)
    for number, line in enumerate(lines):
        below = (number - (len(lines) - 1) / 2) * paper.line
        yield Text((x, y + below), line, ink, size)
