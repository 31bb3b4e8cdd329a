"""Lays out whole mazes side by side: for a slide, a worksheet or Check."""

import math
from collections.abc import Iterator, Sequence

from spamdesk.drawing.maze import NUMBERS_FROM, maze_shapes
from spamdesk.drawing.rulers import rulers
from spamdesk.drawing.shapes import Paper, Shape, Text, outline, text_width
from spamdesk.drawing.viewport import Viewport
from spamdesk.models.lessons.scene import Scene

LARGEST_CELL = 72
RULER, TITLE = 28, 26  # The room for each, beside text of the usual size.


def columns_for(count: int, rows: int, cols: int, paper: Paper) -> int:
    """Say how many mazes go side by side, for their cells to be largest."""

    def cell(columns: int) -> float:
        lines = math.ceil(count / columns)
        return min(paper.width / columns / cols, paper.height / lines / rows)

    return max(range(count, 0, -1), key=lambda each: (cell(each), -each))


class MazePage:
    """Scenes of one maze. With no `scale`, they get the largest that fits."""

    def __init__(
        self, scenes: Sequence[Scene], paper: Paper, scale: int = 0
    ) -> None:
        self._scenes, self._paper, first = scenes, paper, scenes[0]
        rows, cols = first.grid.rows, first.grid.cols
        self._columns = columns_for(len(scenes), rows, cols, paper)
        lines = math.ceil(len(scenes) / self._columns)
        self._title = paper.px(TITLE) if first.title else 0
        is_bare = not (first.title or first.overlay.rulers)
        self._margin = 0 if is_bare else paper.px(RULER)
        across, down = 2 * self._margin, 2 * self._margin + self._title
        fitting = min(
            (paper.width // self._columns - across) // cols,
            (paper.height // lines - down) // rows,
        )
        self.scale = scale or min(max(int(fitting), 1), paper.px(LARGEST_CELL))
        self._pane = cols * self.scale + across, rows * self.scale + down
        self.size = self._columns * self._pane[0], lines * self._pane[1]

    def shapes(self, left: int = 0, top: int = 0) -> Iterator[Shape]:
        (width, height), paper = self._pane, self._paper
        for number, scene in enumerate(self._scenes):
            line, column = divmod(number, self._columns)
            x, y = left + column * width, top + line * height
            corner = x + self._margin, y + self._margin + self._title
            view = Viewport.whole(
                scene.grid.rows, scene.grid.cols, self.scale, corner
            )
            has_writing = self.scale >= NUMBERS_FROM
            yield from maze_shapes(scene, view, paper, has_writing)
            if self._margin:
                yield outline(view.rim, paper.palette.edge)
            if scene.overlay.rulers:
                yield from rulers(view, paper)
            if scene.title:
                room = width - paper.text
                size = min(paper.text, room / text_width(scene.title, 1))
                spot = x + width / 2, y + 0.7 * self._title
                ink = paper.palette.text
                yield Text(spot, scene.title, ink, size, is_bold=True)


def centred_mazes(scenes: Sequence[Scene], paper: Paper) -> Iterator[Shape]:
    page = MazePage(scenes, paper)
    width, height = page.size
    left, top = (paper.width - width) // 2, (paper.height - height) // 2
    return page.shapes(max(int(left), 0), max(int(top), 0))
