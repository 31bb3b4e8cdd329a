"""One picture of the maze, or four that zoom and pan together."""

import tkinter as tk
from collections.abc import Callable

from spamdesk.controllers.maze.controller import MazeController
from spamdesk.controllers.maze.screen import MazeScreen, Pane
from spamdesk.models.maze.route import Leg
from spamdesk.models.position import Position
from spamdesk.views.look import Look
from spamdesk.views.maze.canvas import MazeCanvas
from spamdesk.views.maze.gestures import Gestures
from spamdesk.views.viewport import Viewport
from spamdesk.views.widgets.buttons import set_text

MARGIN, LARGEST_CELL = 12, 64
SIDE = 2  # A comparison has this many panes each way.


class Panes(tk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        controller: MazeController,
        on_hover: Callable[[Position | None], None],
    ) -> None:
        super().__init__(parent, background=look.palette.window)
        self.viewport = Viewport(
            (look.px(MARGIN),) * 2, 0, look.px(LARGEST_CELL)
        )
        self._frames = [
            _PaneFrame(self, look, self.viewport) for _ in range(SIDE * SIDE)
        ]
        self.canvases = [frame.canvas for frame in self._frames]
        for canvas in self.canvases:
            Gestures(canvas, controller, on_hover)
        self._screen: MazeScreen | None = None
        self.viewport.on_change = self._redraw

    def show(self, screen: MazeScreen) -> None:
        before, self._screen = self._screen, screen
        if before is None or len(before.panes) != len(screen.panes):
            self._lay_out(len(screen.panes))
        if before is None or before.document is not screen.document:
            self.viewport.load(screen.plan.grid.rows, screen.plan.grid.cols)
            for canvas in self.canvases:
                canvas.point_at(screen.plan.start or (0, 0), by_key=False)
        for frame, pane in zip(self._frames, screen.panes, strict=False):
            frame.show(screen, pane)

    def show_leg(self, leg: Leg | None) -> None:
        """Highlight a leg in the pane of the solver that it comes from."""
        chosen = self._screen.chosen_pane if self._screen else 0
        for number, canvas in enumerate(self.canvases):
            canvas.leg = leg if number == chosen else None
        if leg is not None:
            self.viewport.reveal(leg.end)
            self.viewport.reveal(leg.start)
        self._redraw()

    def _lay_out(self, count: int) -> None:
        for line in range(SIDE):
            is_used = line == 0 or count > 1
            self.rowconfigure(
                line, weight=is_used, uniform="rows" if is_used else ""
            )
            self.columnconfigure(
                line, weight=is_used, uniform="columns" if is_used else ""
            )
        for number, frame in enumerate(self._frames):
            frame.show_captions(count > 1)
            if number < count:
                frame.grid(
                    row=number // SIDE, column=number % SIDE, sticky="nsew"
                )
            else:
                frame.grid_forget()
                frame.canvas.forget_maze()
        self.canvases[0].focus_set()

    def _redraw(self) -> None:
        for canvas in self.canvases:
            canvas.redraw_soon()


class _PaneFrame(tk.Frame):
    def __init__(
        self, parent: tk.Misc, look: Look, viewport: Viewport
    ) -> None:
        super().__init__(parent, background=look.palette.window)
        self._captions = tk.Frame(
            self, background=look.palette.window, padx=look.px(MARGIN)
        )
        self._title = look.paragraph(
            self._captions, font=look.bold, anchor="center", justify="center"
        )
        self._caption = look.paragraph(
            self._captions,
            font=look.small,
            foreground=look.palette.quiet,
            anchor="center",
            justify="center",
        )
        self._title.pack(fill="x", pady=(look.gap, 0))
        self._caption.pack(fill="x")
        self.canvas = MazeCanvas(self, look, viewport)
        self.canvas.pack(fill="both", expand=True)

    def show_captions(self, is_wanted: bool) -> None:
        if is_wanted:
            self._captions.pack(fill="x", before=self.canvas)
        else:
            self._captions.pack_forget()

    def show(self, screen: MazeScreen, pane: Pane) -> None:
        set_text(self._title, pane.title)
        set_text(self._caption, pane.caption)
        self.canvas.configure(cursor="crosshair" if screen.is_editing else "")
        self.canvas.show(screen, pane)
