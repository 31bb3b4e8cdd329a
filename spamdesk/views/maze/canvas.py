"""Draws one picture of the maze, with its route, its ends and a walk."""

import math
import tkinter as tk
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice

from spamdesk.drawing.maze_pixels import maze_picture
from spamdesk.drawing.viewport import Viewport
from spamdesk.models.basics.position import Position
from spamdesk.models.grid.cells import GOAL, Grid, byte_table, find_all
from spamdesk.models.grid.route import Leg
from spamdesk.models.lessons.layers import ROUTE_BIT
from spamdesk.models.lessons.route_layer import Pool, pooled
from spamdesk.models.lessons.scene import Scene
from spamdesk.views import artwork
from spamdesk.views.look import Look
from spamdesk.views.maze.writing import RULERS, Writing
from spamdesk.views.widgets.grid_canvas import GridCanvas

# In smaller cells the route is painted into the picture instead.
LINES_FROM_PIXELS = 6
# More destinations than this are painted into the picture instead.
MOST_MARKERS = 200
# A walk is drawn from its newest end, as far back as this.
LONGEST_WALK = 5_000
DRAWING, HOVER = "drawing", "hover"


@lru_cache(maxsize=1)
def pooled_goals(grid: Grid) -> list[Pool]:
    return pooled(grid.cells.translate(byte_table({GOAL: ROUTE_BIT})), grid)


class MazeCanvas(GridCanvas):
    wheel_zooms = True

    def __init__(
        self, parent: tk.Misc, look: Look, viewport: Viewport
    ) -> None:
        super().__init__(parent, look, viewport)
        self.picture = tk.PhotoImage(master=self)
        self._picture_item = self.create_image(
            0, 0, image=self.picture, anchor="nw"
        )
        self._rim = self.create_rectangle(
            0, 0, 0, 0, outline=look.palette.edge
        )
        self._shown: tuple[Scene, Sequence[Position]] | None = None
        self._writing = Writing(self)
        self._markers: list[Position] = []
        self.leg: Leg | None = None
        self.on_key: Callable[[str], bool] = lambda _: False

    def show(self, scene: Scene, walked: Sequence[Position] = ()) -> None:
        self._shown = scene, walked
        self.redraw_soon()

    def marker_under(self, x: int, y: int) -> Position | None:
        def distance(position: Position) -> float:
            return math.dist(self.viewport.centre(position), (x, y))

        nearest = min(self._markers, key=distance, default=None)
        is_near = nearest and distance(nearest) <= self._marker_radius
        return nearest if is_near else None

    def draw_hover(self) -> None:
        self.delete(HOVER)
        if self.hovered and self.viewport.cell >= LINES_FROM_PIXELS:
            box = self.viewport.square(self.hovered, self.viewport.cell / 2)
            ink = self.look.palette.accent
            self.create_rectangle(box, outline=ink, tags=(HOVER, DRAWING))

    def use_key(self, key: str) -> bool:
        return self.on_key(key)

    def draw(self) -> None:
        viewport, palette = self.viewport, self.look.palette
        if self._shown is None or not (
            viewport.down.span and viewport.across.span
        ):
            return
        scene, walked = self._shown
        has_room_for_lines = viewport.cell >= LINES_FROM_PIXELS
        grid, route = (
            scene.grid,
            scene.solved.route_layer if scene.solved else None,
        )
        goals = list(islice(self._visible_goals(grid), MOST_MARKERS + 1))
        marked = [route.pools] if route and not has_room_for_lines else []
        if len(goals) > MOST_MARKERS:
            goals, marked = [], [*marked, pooled_goals(grid)]
        self._draw_picture(
            maze_picture(viewport, palette, scene.layers, marked, grid.terrain)
        )
        self.delete(DRAWING)
        if route and has_room_for_lines:
            rows, cols = viewport.down.visible, viewport.across.visible
            for corners in route.stretches(rows, cols):
                self._draw_line(map(grid.position_of, corners), palette.route)
        if self.leg:
            ends = self.leg.start, self.leg.end
            self._draw_line(ends, palette.text, weight=2.4)
            self._draw_line(ends, palette.frontier, weight=1.4)
        self._draw_line(walked[-LONGEST_WALK:], palette.good)
        self._writing.draw(scene)
        if scene.current and has_room_for_lines:
            width = max(viewport.cell / 14, self.look.px(2))
            box = viewport.square(scene.current, (viewport.cell - width) / 2)
            self.create_rectangle(
                box, outline=palette.route, width=width, tags=DRAWING
            )
        self._markers = goals
        self._draw_markers(scene, walked)
        self.tag_raise(RULERS)

    def _draw_picture(self, data: bytes) -> None:
        across, down = self.viewport.across.span, self.viewport.down.span
        self.picture.configure(
            data=data, format="ppm", width=len(across), height=len(down)
        )
        self.coords(self._picture_item, across.start, down.start)
        self.coords(
            self._rim, across.start - 1, down.start - 1, across.stop, down.stop
        )

    def _draw_line(
        self, positions: Iterable[Position], ink: str, weight: float = 1
    ) -> None:
        points = list(map(self.viewport.centre, positions))
        if len(points) > 1:
            width = weight * max(self.viewport.cell / 4, self.look.px(2))
            self.create_line(
                points,
                fill=ink,
                width=width,
                capstyle="round",
                joinstyle="round",
                tags=DRAWING,
            )

    def _draw_markers(self, scene: Scene, walked: Sequence[Position]) -> None:
        palette, start = self.look.palette, scene.start
        route = scene.solved.route if scene.solved else None
        for goal in {*self._markers, *([route.end] if route else [])}:
            self._draw_marker(goal, "D", palette.route)
        if start is not None:
            self._markers.append(start)
            self._draw_marker(start, "S", palette.accent)
        if len(walked) > 1:
            self._draw_marker(walked[-1], "•", palette.good)

    def _visible_goals(self, grid: Grid) -> Iterator[Position]:
        cols = self.viewport.across.visible
        rows = self.viewport.down.visible
        first = grid.cell_at((rows[0], 0))
        last = grid.cell_at((rows[-1], grid.cols))
        while (found := grid.cells.find(GOAL, first, last)) >= 0:
            row = grid.position_of(found)[0]
            left = grid.cell_at((row, cols.start))
            for offset in find_all(grid.cells[left : left + len(cols)], GOAL):
                yield row, cols.start + offset
            first = grid.cell_at((row + 1, 0))

    @property
    def _marker_radius(self) -> float:
        """Larger than a tiny cell, but never so large as to hide the maze."""
        viewport = self.viewport
        extent = max(viewport.down.length, viewport.across.length)
        return max(
            viewport.cell * 0.36, min(self.look.controls.px(9), extent / 36)
        )

    def _draw_marker(self, position: Position, letter: str, fill: str) -> None:
        look, radius = self.look, self._marker_radius
        ink = look.palette.on_accent
        self.create_image(
            self.viewport.centre(position),
            image=look.sprite(2 * radius, artwork.marker(fill, ink)),
            tags=DRAWING,
        )
        font = look.pixel_font(radius * 1.15)
        self.create_text(
            self.viewport.centre(position),
            text=letter,
            fill=ink,
            font=font,
            tags=DRAWING,
        )
