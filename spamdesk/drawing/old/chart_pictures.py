"""The chart as a picture for a report: SVG and PNG, on white."""

from collections.abc import Iterator, Mapping
from html import escape
from itertools import pairwise, starmap

from spamdesk.drawing import lettering, raster
from spamdesk.drawing.chart import chart
from spamdesk.drawing.palette import LIGHT
from spamdesk.drawing.shapes import (
    Dot,
    Paper,
    Polyline,
    Shape,
    Text,
    series_colour,
)
from spamdesk.drawing.svg import filled
from spamdesk.models.benchmark.report import Report

WIDTH, HEIGHT, LINE, FONT = 800, 440, 18, 14
PAPER = Paper(WIDTH, HEIGHT, LINE, lambda text: len(text) * FONT * 0.7)
SVG_ANCHORS = {"w": "start", "center": "middle", "e": "end"}
PNG_SCALE, CAPITAL = 2, 9
TO_THE_MIDDLE = {"w": 0.5, "center": 0, "e": -0.5}


def to_svg(report: Report, machine: Mapping[str, str]) -> str:
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" '
            f'height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}" '
            f'font-family="sans-serif" font-size="{FONT}">',
            f"<desc>{_xml_text('; '.join(machine.values()))}</desc>",
            f'<rect width="{WIDTH}" height="{HEIGHT}" {filled("white")}/>',
            *map(_svg_element, chart(report, PAPER)),
            "</svg>\n",
        ]
    )


def to_png(report: Report, _machine: Mapping[str, str]) -> bytes:
    size = PNG_SCALE * WIDTH, PNG_SCALE * HEIGHT
    picture = raster.Picture(*size, raster.WHITE)
    for shape in chart(report, PAPER):
        picture.paint(_painted(shape), PNG_SCALE)
    return picture.png()


def _colour(shape: Shape) -> str:
    ink = shape.ink
    return series_colour(ink) if isinstance(ink, int) else getattr(LIGHT, ink)


def _painted(shape: Polyline | Dot | Text) -> Iterator[raster.Shape]:
    colour = _colour(shape)
    if isinstance(shape, Polyline):
        for ends in pairwise(dict.fromkeys(starmap(complex, shape.spots))):
            yield raster.Stroke(ends, shape.width / 2, colour)
    elif isinstance(shape, Dot):
        x, y = shape.spot
        fill = raster.WHITE if shape.point.is_unstable else colour
        for r, ink in (shape.radius + 0.5, colour), (shape.radius - 1, fill):
            yield raster.Box(x - r, y - r, x + r, y + r, r, ink)
    else:
        text = lettering.Text(
            shape.text, complex(*shape.spot), CAPITAL, colour
        )
        middle = text.middle + TO_THE_MIDDLE[shape.anchor] * text.width
        yield from text._replace(middle=middle).strokes()


def _xml_text(text: str) -> str:
    return escape("".join(filter(str.isprintable, text)))


def _svg_element(shape: Polyline | Dot | Text) -> str:
    colour = _colour(shape)
    if isinstance(shape, Polyline):
        spots = " ".join(f"{x:.1f},{y:.1f}" for x, y in shape.spots)
        return (
            f'<polyline points="{spots}" fill="none" stroke="{colour}" '
            f'stroke-width="{shape.width:g}"/>'
        )
    x, y = shape.spot
    if isinstance(shape, Dot):
        fill = "white" if shape.point.is_unstable else colour
        return (
            f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{shape.radius:.1f}" '
            f'fill="{fill}" '
            f'stroke="{colour}"><title>{shape.point}</title></circle>'
        )
    weight = "bold" if shape.is_bold else "normal"
    return (
        f'<text x="{x:.1f}" y="{y:.1f}" dy="0.35em" {filled(colour)} '
        f'font-weight="{weight}" '
        f'text-anchor="{SVG_ANCHORS[shape.anchor]}">{_xml_text(shape.text)}</text>'
    )
