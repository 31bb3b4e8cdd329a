"""One picture of the maze, or several that zoom and pan together."""

import math
import tkinter as tk
from collections.abc import Callable

from spamdesk.controllers.maze.controller import MazeController
from spamdesk.controllers.maze.screen import MazeScreen
from spamdesk.drawing.maze_page import columns_for
from spamdesk.drawing.shapes import Paper
from spamdesk.drawing.viewport import Viewport
from spamdesk.models.basics.position import Position
from spamdesk.models.grid.route import Leg
from spamdesk.views.look import Look
from spamdesk.views.maze.canvas import MazeCanvas
from spamdesk.views.maze.gestures import Gestures

RULER, MARGIN, LARGEST_CELL = 32, 8, 72
# Captions and rulers make a pane about this much taller.
CAPTIONED_HEIGHT, CAPTION = 1.3, 60


class Panes(tk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        controller: MazeController,
        on_hover: Callable[[Position | None], None],
    ) -> None:
        super().__init__(parent, background=look.palette.window)
        margins = look.controls.px(RULER), look.controls.px(MARGIN)
        self.viewport = Viewport(margins, 0, look.px(LARGEST_CELL))
        self._look = look
        self._controller, self._on_hover = controller, on_hover
        self.canvases: list[MazeCanvas] = []
        self._screen: MazeScreen | None = None
        self._add_pane()
        self.viewport.on_change = self._redraw
        self.bind("<Configure>", lambda _: self._place_panes())

    def show(self, screen: MazeScreen) -> None:
        before, self._screen = self._screen, screen
        maze = screen.history.maze
        is_new = before is None or before.history is not screen.history
        if is_new:
            self.viewport.load(maze.rows, maze.cols)
            self.canvases[0].point_at(maze.start or (0, 0), by_key=False)
        if is_new or len(self.canvases) != len(screen.scenes):
            self._lay_out(len(screen.scenes))
        for canvas, scene in zip(self.canvases, screen.scenes, strict=True):
            canvas["cursor"] = "crosshair" if screen.is_editing else ""
            canvas.show(scene, screen.walked)

    def show_leg(self, leg: Leg | None) -> None:
        self.canvases[0].leg = leg
        if leg is not None:
            self.viewport.reveal(leg.end)
            self.viewport.reveal(leg.start)
        self._redraw()

    def _add_pane(self) -> None:
        canvas = MazeCanvas(self, self._look, self.viewport)
        self.canvases.append(canvas)
        Gestures(canvas, self._controller, self._on_hover)
        canvas.bind("<Configure>", lambda _: self._fit_viewport())

    def _lay_out(self, count: int) -> None:
        if count < len(self.canvases):
            self.canvases[0].focus_set()
        while len(self.canvases) > count:
            self.canvases.pop().destroy()
        while len(self.canvases) < count:
            self._add_pane()
        above = CAPTION if count > 1 else RULER * 2 // 3
        self.viewport.down.before = self._look.controls.px(above)
        self._place_panes()
        self._fit_viewport()

    def _place_panes(self) -> None:
        count, viewport = len(self.canvases), self.viewport
        room = self.winfo_width(), self.winfo_height()
        rows, cols = viewport.down.count, viewport.across.count
        columns = columns_for(
            count, round(rows * CAPTIONED_HEIGHT), cols, Paper(*room)
        )
        lines, height = math.ceil(count / columns), 1.0
        if count > 1:  # Each caption stays close above its maze.
            needed = room[0] / columns / cols * rows + self._look.px(
                CAPTION + MARGIN
            )
            height = min(needed * lines / max(room[1], 1), 1)
        for number, canvas in enumerate(self.canvases):
            row, column = divmod(number, columns)
            canvas.place(relx=column / columns, relwidth=1 / columns)
            top = (1 - height) / 2 + height * row / lines
            canvas.place(rely=top, relheight=height / lines)

    def _fit_viewport(self) -> None:
        """Fit the viewport to the smallest pane, since they all share it."""
        shown = self.canvases
        self.viewport.resize(
            min(canvas.winfo_width() for canvas in shown),
            min(canvas.winfo_height() for canvas in shown),
        )

    def _redraw(self) -> None:
        for canvas in self.canvases:
            canvas.redraw_soon()
