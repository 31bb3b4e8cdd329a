"""Writes a sheet as SVG."""

from collections.abc import Iterable, Iterator
from html import escape
from itertools import groupby

from spamdesk.drawing.lettering import Text
from spamdesk.drawing.maze_page import Sheet
from spamdesk.drawing.maze_pixels import colour_of
from spamdesk.drawing.old.cells import LINES_FROM, cells_of
from spamdesk.drawing.raster import Box, Polygon, Shape
from spamdesk.drawing.svg import filled
from spamdesk.models.lessons.scene import Scene

FONT_OVER_CAPITAL = 1.4


def as_svg(sheet: Sheet) -> str:
    size = f'width="{sheet.width}" height="{sheet.height}"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 '
        f'{sheet.width} {sheet.height}" '
        'font-family="sans-serif" text-anchor="middle">',
        f"<rect {size} {filled(sheet.palette.panel)}/>",
        *(_element(text, 0, 1) for text in sheet.texts()),
    ]
    for scene, left, top in sheet.placed:
        parts += _scene(scene, sheet, complex(left, top))
    return "\n".join([*parts, "</svg>", ""])


def _scene(scene: Scene, sheet: Sheet, origin: complex) -> Iterator[str]:
    grid, scale, palette = scene.grid, sheet.scale, sheet.palette
    codes, special = cells_of(scene, scale)

    def corner(row: int, col: int) -> complex:
        return origin + complex(col, row) * scale

    yield '<g shape-rendering="crispEdges">'
    for row, line in enumerate(grid.rows_of(codes)):
        col = 0
        for code, run in groupby(line):
            length = len(bytes(run))
            yield _element(
                Box(0, 0, length, 1, 0, colour_of(code, palette)),
                corner(row, col),
                scale,
            )
            col += length
    corners = {
        cell: corner(*grid.position_of(cell)) for cell in sorted(special)
    }
    for cell, at in corners.items():
        yield _element(
            Box(0, 0, 1, 1, 0, special[cell].fill(palette)), at, scale
        )
    yield "</g>"
    if scale >= LINES_FROM:
        across = (
            f"M{_points([corner(row, 0)])}h{grid.cols * scale}"
            for row in range(grid.rows + 1)
        )
        down = (
            f"M{_points([corner(0, col)])}v{grid.rows * scale}"
            for col in range(grid.cols + 1)
        )
        yield (
            f'<path d="{"".join([*across, *down])}" stroke="{palette.wall}" '
            'stroke-opacity="0.25"/>'
        )
    for cell, at in corners.items():
        for shape in special[cell].shapes(palette, scale):
            yield _element(shape, at, scale)


def _element(shape: Shape | Text, origin: complex, scale: int) -> str:
    paint = filled(shape.colour)
    if isinstance(shape, Text):
        foot = origin + (shape.middle + 0.5j * shape.height) * scale
        size = FONT_OVER_CAPITAL * shape.height * scale
        return (
            f'<text x="{foot.real:.1f}" y="{foot.imag:.1f}" '
            f'font-size="{size:.1f}" {paint}>{escape(shape.words)}</text>'
        )
    if isinstance(shape, Box):
        at = origin + complex(shape.left, shape.top) * scale
        width, height = shape.right - shape.left, shape.bottom - shape.top
        return (
            f'<rect x="{at.real:g}" y="{at.imag:g}" width="{width * scale:g}" '
            f'height="{height * scale:g}" rx="{shape.radius * scale:g}" '
            f"{paint}/>"
        )
    points = _points(origin + each * scale for each in shape.points)
    if isinstance(shape, Polygon):
        return f'<polygon points="{points}" {paint}/>'
    return (
        f'<polyline points="{points}" fill="none" stroke="{shape.colour}" '
        f'stroke-width="{2 * shape.radius * scale:g}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def _points(points: Iterable[complex]) -> str:
    return " ".join(f"{each.real:g},{each.imag:g}" for each in points)
