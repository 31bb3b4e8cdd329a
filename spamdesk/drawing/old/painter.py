"""Paints sheets as pixels. Each look of a cell is painted only once."""

import math
from collections.abc import Iterator
from functools import cache

from spamdesk.drawing.gif import Colours
from spamdesk.drawing.lettering import Text
from spamdesk.drawing.maze_page import Sheet
from spamdesk.drawing.maze_pixels import colour_of
from spamdesk.drawing.old.cells import LINES_FROM, Cell, cells_of
from spamdesk.drawing.palette import Palette, blend, channels
from spamdesk.drawing.ppm import CHANNELS
from spamdesk.drawing.raster import BLACK, WHITE, Picture, Shape
from spamdesk.models.lessons.layers import WALL_BIT
from spamdesk.models.lessons.scene import Scene

Rows = list[bytes]


class Painter:
    """One paints all the frames of an animation, within a GIF's colours."""

    def __init__(
        self, palette: Palette, scale: int, is_gif: bool = False
    ) -> None:
        self._palette, self._scale = palette, scale
        flat = [
            palette.panel,
            palette.accent,
            *(colour_of(code, palette) for code in range(256)),
        ]
        self._fitted = Colours(map(channels, flat)).fitted if is_gif else bytes
        self._tile, self._label = (
            cache(self._paint_tile),
            cache(self._paint_label),
        )
        self._coverage = cache(self._find_coverage)

    def paint(self, sheet: Sheet) -> bytes:
        """Give a PPM picture."""
        picture = Picture(sheet.width, sheet.height, self._palette.panel)
        for text in sheet.texts():
            rows = self._label(text._replace(middle=0))
            corner = (
                text.middle - complex(len(rows[0]) // CHANNELS, len(rows)) / 2
            )
            _paste(
                picture,
                iter(rows),
                max(int(corner.real), 0),
                max(int(corner.imag), 0),
            )
        for scene, left, top in sheet.placed:
            _paste(picture, self._pixel_rows(scene), left, top)
        return picture.ppm()

    def _pixel_rows(self, scene: Scene) -> Iterator[bytes]:
        grid, (codes, special) = scene.grid, cells_of(scene, self._scale)
        plain = {code: self._tile(Cell(code)) for code in set(codes)}
        for row in range(grid.rows):
            first = grid.cell_at((row, 0))
            tiles = list(
                map(plain.__getitem__, codes[first : first + grid.cols])
            )
            for cell in special.keys() & range(first, first + grid.cols):
                tiles[cell - first] = self._tile(special[cell])
            yield from map(b"".join, zip(*tiles, strict=True))

    def _paint_tile(self, cell: Cell) -> Rows:
        side, palette = self._scale, self._palette
        tile = Picture(side, side, cell.fill(palette))
        if side >= LINES_FROM and not cell.code & WALL_BIT:
            line = channels(blend(cell.fill(palette), palette.wall, 0.12))
            for place in range(side):
                tile.mix(place, 0, line, 1)
                tile.mix(0, place, line, 1)
        for each in cell.shapes(palette, side):
            for shape in each.strokes() if isinstance(each, Text) else [each]:
                ink = channels(shape.colour)
                for x, y, share in self._coverage(
                    shape._replace(colour=WHITE)
                ):
                    tile.mix(x, y, ink, share)
        return self._rows_of(tile)

    def _find_coverage(self, shape: Shape) -> list[tuple[int, int, float]]:
        side = self._scale
        levels = (
            Picture(side, side, BLACK).paint([shape], side).pixels[::CHANNELS]
        )
        return [
            (at % side, at // side, level / 255)
            for at, level in enumerate(levels)
            if level
        ]

    def _paint_label(self, text: Text) -> Rows:
        width, height = math.ceil(text.width), math.ceil(1.5 * text.height)
        strokes = text._replace(middle=complex(width, height) / 2).strokes()
        return self._rows_of(
            Picture(width, height, self._palette.panel).paint(strokes)
        )

    def _rows_of(self, picture: Picture) -> Rows:
        pixels, stride = (
            self._fitted(bytes(picture.pixels)),
            picture.width * CHANNELS,
        )
        return [
            pixels[at : at + stride] for at in range(0, len(pixels), stride)
        ]


def _paste(
    picture: Picture, rows: Iterator[bytes], left: int, top: int
) -> None:
    room = (picture.width - left) * CHANNELS
    for y, row in zip(range(top, picture.height), rows, strict=False):
        at = (y * picture.width + left) * CHANNELS
        picture.pixels[at : at + min(len(row), room)] = row[:room]
