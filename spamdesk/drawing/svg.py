"""Writes shapes as SVG."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from html import escape

from spamdesk.drawing.cell_picture import GRID_FROM_PIXELS, CellPicture
from spamdesk.drawing.shapes import (
    Bounds,
    Box,
    Hotspot,
    Polygon,
    Shape,
    Spot,
    Stroke,
    Text,
)
from spamdesk.models.grid.cells import PLAIN, ROUGHEST

ANCHORS = {"w": "start", "center": "middle", "e": "end"}
BASELINE = 0.36  # Below the middle of a line, as a share of the text's size.


def as_svg(
    shapes: Iterable[Shape], size: Spot, zoom: float = 1, about: str = ""
) -> str:
    """Write a picture on white, which is shown `zoom` times as large."""
    width, height = size
    parts = [
        # The class lets a later command know that it may replace the file.
        '<svg class="Spamdesk" xmlns="http://www.w3.org/2000/svg" '
        'font-family="sans-serif" '
        f'width="{width * zoom:g}" height="{height * zoom:g}" '
        f'viewBox="0 0 {width} {height}">',
        f"<desc>{_as_text(about)}</desc>",
        _element(Box((0, 0, width, height), "#ffffff")),
        *map(_element, shapes),
    ]
    return "\n".join([*parts, "</svg>", ""])


def _element(shape: Shape) -> str:
    match shape:
        case Box(bounds, colour, radius):
            return f'<rect {_area(bounds)} rx="{radius:g}" {_fill(colour)}/>'
        case Stroke(spots, colour, width):
            return (
                f'<polyline points="{_points(spots)}" fill="none" '
                f'stroke="{colour}" stroke-width="{width:g}" '
                'stroke-linecap="round" stroke-linejoin="round"/>'
            )
        case Polygon(spots, colour):
            return f'<polygon points="{_points(spots)}" {_fill(colour)}/>'
        case Text((x, y), words, colour, size, anchor, is_bold):
            return (
                f'<text x="{x:g}" y="{y + BASELINE * size:g}" {_fill(colour)} '
                f'font-size="{size:.1f}" text-anchor="{ANCHORS[anchor]}" '
                f'font-weight="{"bold" if is_bold else "normal"}">'
                f"{_as_text(words)}</text>"
            )
        case Hotspot(bounds, tip):
            title = f"<title>{_as_text(' '.join(tip.split()))}</title>"
            return f'<rect {_area(bounds)} opacity="0">{title}</rect>'
    return "\n".join(_cells(shape))


def _cells(picture: CellPicture) -> Iterator[str]:
    """Draw each colour as one path, in units of a cell."""
    view, grid, palette = picture.view, picture.grid, picture.palette
    corner = view.across.origin, view.down.origin
    yield (
        f'<g transform="translate{corner} scale({view.cell})" '
        'shape-rendering="crispEdges">'
    )
    codes = picture.cell_codes()
    for code, colour in enumerate(picture.colours):
        if code and code in codes:  # The floor is the white of the paper.
            runs = _runs(grid.rows_of(codes), code)
            yield f'<path d="{runs}" {_fill(colour)}/>'
    for cost in sorted(set(grid.terrain) - {PLAIN}):
        runs = _runs(grid.rows_of(grid.terrain), cost)
        share = min(cost, ROUGHEST) / (ROUGHEST + 1)
        yield f'<path d="{runs}" {_fill(palette.rough)} opacity="{share:g}"/>'
    if view.cell >= GRID_FROM_PIXELS:
        lines = [f"M0 {row}h{grid.cols}" for row in range(1, grid.rows)]
        lines += [f"M{col} 0v{grid.rows}" for col in range(1, grid.cols)]
        yield (
            f'<path d="{"".join(lines)}" stroke="{palette.wall}" '
            f'stroke-width="{1 / view.cell:g}" stroke-opacity="0.2"/>'
        )
    yield "</g>"


def _runs(rows: list[bytes], code: int) -> str:
    """Give a rectangle for each run of cells that hold this code."""
    symbol, byte = re.escape(bytes([code])), bytes([code])
    runs_and_gaps = re.compile(b"%b+[^%b]*" % (symbol, symbol)).findall

    @cache
    def draw(piece: bytes) -> str:
        length = piece.count(byte)
        return f"h{length}v1h-{length}zm{len(piece)} 0"

    return "\n".join(
        f"M{cells.find(byte)} {row}" + "".join(map(draw, runs_and_gaps(cells)))
        for row, cells in enumerate(rows)
        if byte in cells
    )


def _area(bounds: Bounds) -> str:
    x, y, right, bottom = bounds
    return f'x="{x:g}" y="{y:g}" width="{right - x:g}" height="{bottom - y:g}"'


def _points(spots: Iterable[Spot]) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in spots)


def _fill(colour: str) -> str:
    """Fill with no outline. Some programs draw one unless told not to."""
    return f'fill="{colour}" stroke="none"'


def _as_text(words: str) -> str:
    return escape("".join(filter(str.isprintable, words)))
