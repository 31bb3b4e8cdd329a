"""Lays out one scene, or several side by side. Measures are in pixels."""

import math
from collections.abc import Iterator, Sequence

from spamdesk.drawing.lettering import Text
from spamdesk.drawing.old.cells import NUMBERS_FROM
from spamdesk.drawing.palette import LIGHT, Palette
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.lessons.scene import Scene

LONGEST_SIDE, MOST_PIXELS = 16_384, 40_000_000
LARGEST_CELL, SMALLEST_TITLE = 72, 12
SLIDE, ANIMATION = (1600, 900), (900, 560)


def columns_for(
    count: int, rows: int, cols: int, room: tuple[int, int]
) -> int:
    """How many mazes go side by side, for their cells to be largest."""

    def cell(columns: int) -> float:
        lines = math.ceil(count / columns)
        return min(room[0] / columns / cols, room[1] / lines / rows)

    return max(range(count, 0, -1), key=lambda each: (cell(each), -each))


def check_scale(rows: int, cols: int, scale: int) -> None:
    if (
        max(rows, cols) * scale > LONGEST_SIDE
        or rows * cols * scale**2 > MOST_PIXELS
    ):
        raise SpamdeskError(
            f"a picture can have at most {MOST_PIXELS:,} pixels, and "
            f"{LONGEST_SIDE:,} a side"
        )


class Sheet:
    """With no `scale`, it takes the one that fills about this much room."""

    def __init__(
        self,
        scenes: Sequence[Scene],
        scale: int = 0,
        room: tuple[int, int] = SLIDE,
        palette: Palette = LIGHT,
    ) -> None:
        first, self.palette = scenes[0], palette
        rows, cols = first.grid.rows, first.grid.cols
        columns = columns_for(len(scenes), rows, cols, room)
        lines = math.ceil(len(scenes) / columns)
        fitting = min(
            room[0] // columns // (cols + 1), room[1] // lines // (rows + 2)
        )
        self.scale = scale = scale or min(max(fitting, 1), LARGEST_CELL)
        check_scale(lines * rows, columns * cols, scale)
        self._has_rulers = first.overlay.rulers and scale >= NUMBERS_FROM
        self._title = max(cols * scale // 44, SMALLEST_TITLE) * bool(
            first.title
        )
        margin = round(0.7 * scale) if self._has_rulers else self._title
        across, down = (
            cols * scale + 2 * margin,
            rows * scale + 2 * margin + 2 * self._title,
        )
        self.width, self.height = columns * across, lines * down
        self._margin = margin
        self.placed = [
            (
                scene,
                number % columns * across + margin,
                number // columns * down + margin + 2 * self._title,
            )
            for number, scene in enumerate(scenes)
        ]

    def texts(self) -> Iterator[Text]:
        scale, palette, margin = self.scale, self.palette, self._margin
        for scene, left, top in self.placed:
            width = scene.grid.cols * scale
            if scene.title:
                middle = complex(
                    left + width // 2, top - margin - self._title * 3 // 4
                )
                height = min(self._title, (width + margin) / len(scene.title))
                yield Text(scene.title, middle, height, palette.text)
            if not self._has_rulers:
                continue
            for col in range(scene.grid.cols):
                middle = complex(left + (col + 0.5) * scale, top - margin / 2)
                yield Text(str(col), middle, scale / 4, palette.quiet)
            for row in range(scene.grid.rows):
                middle = complex(left - margin / 2, top + (row + 0.5) * scale)
                yield Text(str(row), middle, scale / 4, palette.quiet)
