"""Paints shapes with Pillow, as a PNG or as an animated GIF."""

import math
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import pairwise, product

from spamdesk.drawing.cell_picture import CellPicture, colour_of, grid_line_on
from spamdesk.drawing.palette import LIGHT, blend, channels
from spamdesk.drawing.shapes import (
    Box,
    Polygon,
    Shape,
    Stroke,
    Text,
    bounds_of,
)
from spamdesk.files import pictures

# isort: split
from PIL import (  # `pictures` says if it is missing.
    Image,
    ImageDraw,
    ImageFont,
)

# Linux's, Windows' and macOS's own, each plain and then bold.
FONTS = [
    ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"),
    ("arial.ttf", "arialbd.ttf"),
    ("Arial.ttf", "Arial Bold.ttf"),
    ("NotoSans-Regular.ttf", "NotoSans-Bold.ttf"),
    ("LiberationSans-Regular.ttf", "LiberationSans-Bold.ttf"),
]
ANCHORS = {"w": "lm", "center": "mm", "e": "rm"}
# Pillow's edges are jagged, so a shape is drawn larger and then reduced.
ENLARGED, LARGEST_ENLARGED = 4, 1_000_000

Size = tuple[int, int]
Stencil = tuple[Image.Image, int, int]  # Where ink goes, and its corner.


def as_png(shapes: Iterable[Shape], size: Size) -> bytes:
    return pictures.encode(_painted(shapes, size), "PNG")


def as_gif(
    frames: Iterable[Iterable[Shape]], size: Size, seconds: Sequence[float]
) -> bytes:
    """Paint an animation. All frames share their colours, so none flickers."""
    colours = pictures.from_codes([b"\0"], 1, map(channels, _gif_colours()))
    first, *others = (
        _painted(each, size).quantize(
            palette=colours, dither=Image.Dither.NONE
        )
        for each in frames
    )
    delays: list[int] | int = [round(each * 1000) for each in seconds]
    if all(each == first for each in others):  # Pillow then writes just one.
        others, delays = [], round(sum(seconds) * 1000)
    return pictures.encode(
        first, "GIF", append_images=others, duration=delays, loop=0
    )


def _gif_colours() -> list[str]:
    """List a maze's flat colours, and then blends for its smooth edges."""
    cells = [colour_of(code, LIGHT) for code in range(256)]
    lines = [grid_line_on(each, LIGHT) for each in cells]
    inks = LIGHT.text, LIGHT.route, LIGHT.accent, LIGHT.quiet
    papers = LIGHT.floor, LIGHT.frontier, LIGHT.early, LIGHT.late, LIGHT.wall
    shares = 0, 0.2, 0.4, 0.6, 0.8
    edges = (blend(*each) for each in product(inks, papers, shares))
    return list(dict.fromkeys([*cells, *lines, LIGHT.edge, *edges]))


def _painted(shapes: Iterable[Shape], size: Size) -> Image.Image:
    image = Image.new("RGB", size, LIGHT.panel)
    pen = ImageDraw.Draw(image)
    for shape in shapes:
        if isinstance(shape, CellPicture):
            left, top, width, _ = shape.area
            colours = map(channels, shape.colours)
            cells = pictures.from_codes([shape.pixels()], width, colours)
            image.paste(cells, (left, top))
        elif isinstance(shape, Text | Box | Stroke | Polygon):
            for stencil, x, y in _stencils(shape):
                pen.bitmap((x, y), stencil, shape.colour)
    return image


@lru_cache(maxsize=16_384)
def _stencils(shape: Text | Box | Stroke | Polygon) -> list[Stencil]:
    """Cut a shape's stencils. Shapes that differ only in place share them."""
    if isinstance(shape, Text):
        stencil, x, y = _letters(shape._replace(spot=(0, 0), colour=""))
        return [(stencil, round(shape.spot[0]) + x, round(shape.spot[1]) + y)]
    pieces = [shape]
    if isinstance(shape, Stroke):
        pieces = [shape._replace(spots=ends) for ends in pairwise(shape.spots)]
    stencils = []
    for piece in pieces:
        left, top, right, bottom = bounds_of(piece)
        x, y = math.floor(left), math.floor(top)
        if isinstance(piece, Box):
            bounds = left - x, top - y, right - x, bottom - y
            piece = piece._replace(bounds=bounds)
        else:
            spots = tuple((a - x, b - y) for a, b in piece.spots)
            piece = piece._replace(spots=spots)
        stencils.append((_smooth(piece), x, y))
    return stencils


@lru_cache(maxsize=1024)
def _smooth(shape: Box | Stroke | Polygon) -> Image.Image:
    width, height = (math.ceil(each) + 1 for each in bounds_of(shape)[2:])
    times = ENLARGED if width * height <= LARGEST_ENLARGED else 1
    image = Image.new("L", (width * times, height * times))
    pen = ImageDraw.Draw(image)
    if isinstance(shape, Box):
        bounds = [each * times for each in shape.bounds]
        pen.rounded_rectangle(bounds, shape.radius * times, "white")
        return image.reduce(times)
    spots = [(x * times, y * times) for x, y in shape.spots]
    if isinstance(shape, Polygon):
        pen.polygon(spots, "white")
    else:
        pen.line(spots, "white", round(shape.width * times))
        for end in spots:
            pen.circle(end, (shape.width * times - 1) / 2, "white")
    return image.reduce(times)


@lru_cache(maxsize=4096)
def _letters(text: Text) -> Stencil:
    font = _font(max(round(text.size), 1), text.is_bold)
    anchor = ANCHORS[text.anchor]
    left, top, right, bottom = map(
        int, font.getbbox(text.words, anchor=anchor)
    )
    image = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(image).text(
        (-left, -top), text.words, "white", font, anchor
    )
    return image, left, top


@cache
def _font(
    size: int, is_bold: bool
) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """Take a font of the system's, since Pillow's own has no accents."""
    for plain, bold in FONTS:
        with suppress(OSError):
            return ImageFont.truetype(bold if is_bold else plain, size)
    return ImageFont.load_default(size)
