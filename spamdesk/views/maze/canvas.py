"""Shows one scene of the maze, with the walk and the pointer on it."""

import math
import tkinter as tk
from collections.abc import Callable, Iterator, Sequence

from spamdesk.drawing import maze
from spamdesk.drawing.rulers import rulers
from spamdesk.drawing.shapes import (
    Box,
    Paper,
    Shape,
    Text,
    outline,
    text_width,
)
from spamdesk.drawing.viewport import Viewport
from spamdesk.models.basics.position import Position
from spamdesk.models.grid.route import Leg
from spamdesk.models.lessons.scene import Scene, Trail
from spamdesk.views.look import Look
from spamdesk.views.widgets.grid_canvas import GridCanvas
from spamdesk.views.widgets.painter import Painter

# A walk is drawn from its newest end, as far back as this.
LONGEST_WALK = 5_000
BOLD, SMALLEST_CAPTION = 1.15, 8  # How much wider bold is; a size in pixels.
MOST_WRITTEN_CELLS = 2_500


class MazeCanvas(GridCanvas):
    wheel_zooms = True

    def __init__(
        self, parent: tk.Misc, look: Look, viewport: Viewport
    ) -> None:
        super().__init__(parent, look, viewport)
        self.painter = Painter(self, look, "maze")
        self._hover = Painter(self, look, "hover")
        self._scene: Scene | None = None
        self._walked: Sequence[Position] = ()
        self.leg: Leg | None = None
        self.on_key: Callable[[str], bool] = lambda _: False

    def show(self, scene: Scene, walked: Sequence[Position] = ()) -> None:
        self._scene, self._walked = scene, walked
        self.redraw_soon()

    def marker_under(self, x: int, y: int) -> Position | None:
        def distance(position: Position) -> float:
            return math.dist(self.viewport.centre(position), (x, y))

        view, scene = self.viewport, self._scene
        if scene is None or not view.is_showing:
            return None
        ends = [scene.start] if scene.start else []
        ends += maze.marked_goals(scene.grid, view) or []
        nearest = min(ends, key=distance, default=None)
        reach = maze.marker_radius(view, self.paper)
        return nearest if nearest and distance(nearest) <= reach else None

    def draw_hover(self) -> None:
        view, ink = self.viewport, self.look.palette.accent
        cells = [self.hovered] if view.cell >= maze.LINES_FROM else []
        squares = (view.square(each, view.cell / 2) for each in cells if each)
        self._hover.show(outline(square, ink) for square in squares)

    def use_key(self, key: str) -> bool:
        return self.on_key(key)

    def draw(self) -> None:
        if self._scene and self.viewport.is_showing:
            self._hover.show([])
            self.painter.show(self._shapes(self._scene, self.paper))

    def _shapes(self, scene: Scene, paper: Paper) -> Iterator[Shape]:
        view, walked, palette = self.viewport, self._walked, paper.palette
        trails = [Trail(walked[-LONGEST_WALK:], "good")]
        if self.leg:
            ends = self.leg.start, self.leg.end
            trails += [Trail(ends, "text", 2.4), Trail(ends, "frontier", 1.4)]
        cells = len(view.down.visible) * len(view.across.visible)
        scene = scene._replace(trails=trails)
        yield outline(view.rim, palette.edge)
        yield from maze.maze_shapes(
            scene, view, paper, has_writing=cells <= MOST_WRITTEN_CELLS
        )
        if len(walked) > 1:
            yield from maze.marker(walked[-1], "•", palette.good, view, paper)
        if scene.overlay.rulers:
            yield from rulers(view, paper)
        if view.down.before > 2 * paper.line:  # There is room, in Compare.
            yield from _captions(scene, view, paper)


def _captions(scene: Scene, view: Viewport, paper: Paper) -> Iterator[Shape]:
    """Write a title and a caption above the rulers, smaller if need be."""
    x, palette = paper.width / 2, paper.palette
    foot = max(view.down.origin, view.down.before) - 1.2 * paper.line
    yield Box((0, 0, paper.width, foot), palette.window)
    size = min(paper.text, paper.width / text_width(scene.title + " ", BOLD))
    spot = x, foot - 1.5 * paper.line
    yield Text(spot, scene.title, palette.text, size, is_bold=True)
    size = min(
        0.9 * paper.text, paper.width / text_width(scene.caption + " ", 1)
    )
    if size >= SMALLEST_CAPTION:  # Smaller than that, it cannot be read.
        yield Text(
            (x, foot - paper.line / 2), scene.caption, palette.quiet, size
        )
