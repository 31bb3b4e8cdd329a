"""One picture of the maze, or four that zoom and pan together."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from spamdesk.controllers.maze.controller import MazeController
from spamdesk.controllers.maze.screen import MazeScreen, Pane
from spamdesk.models.maze.route import Leg
from spamdesk.models.position import Position
from spamdesk.views.look import Look
from spamdesk.views.maze.canvas import MazeCanvas
from spamdesk.views.maze.gestures import Gestures
from spamdesk.views.sizes import shrink
from spamdesk.views.viewport import Viewport
from spamdesk.views.widgets.buttons import set_text

MARGIN, LARGEST_CELL = 10, 64
# Captions shrink in a pane that is smaller than this.
ROOMY_PANE = (300, 170)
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
            (look.controls.px(MARGIN),) * 2, 0, look.px(LARGEST_CELL)
        )
        self._frames = [
            _PaneFrame(self, look, self.viewport) for _ in range(SIDE * SIDE)
        ]
        self.canvases = [frame.canvas for frame in self._frames]
        for canvas in self.canvases:
            Gestures(canvas, controller, on_hover)
            canvas.bind("<Configure>", lambda _: self._fit_viewport())
        self._screen: MazeScreen | None = None
        self.viewport.on_change = self._redraw

    def show(self, screen: MazeScreen) -> None:
        before, self._screen = self._screen, screen
        if before is None or len(before.panes) != len(screen.panes):
            self._lay_out(len(screen.panes))
        if before is None or before.history is not screen.history:
            self.viewport.load(screen.maze.rows, screen.maze.cols)
            for canvas in self.canvases:
                canvas.point_at(screen.maze.start or (0, 0), by_key=False)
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
        share = 1 / SIDE if count > 1 else 1
        for number, frame in enumerate(self._frames):
            frame.show_captions(count > 1)
            if number < count:
                row, column = divmod(number, SIDE)
                frame.place(relx=column * share, rely=row * share)
                frame.place(relwidth=share, relheight=share)
            else:
                frame.place_forget()
                frame.canvas.forget_maze()
        self.canvases[0].focus_set()
        self._fit_viewport()

    def _fit_viewport(self) -> None:
        """The panes on show share it, so it must suit the smallest."""
        shown = [
            frame.canvas for frame in self._frames if frame.winfo_manager()
        ] or self.canvases
        self.viewport.resize(
            min(canvas.winfo_width() for canvas in shown),
            min(canvas.winfo_height() for canvas in shown),
        )

    def _redraw(self) -> None:
        for canvas in self.canvases:
            canvas.redraw_soon()


class _PaneFrame(tk.Frame):
    def __init__(
        self, parent: tk.Misc, look: Look, viewport: Viewport
    ) -> None:
        super().__init__(parent, background=look.palette.window)
        self._look = look
        self._fonts = look.bold.copy(), look.small.copy()
        self._captions = tk.Frame(self, background=look.palette.window)
        centred = partial(
            look.paragraph,
            self._captions,
            anchor="center",
            justify="center",
            pady=0,
        )
        self._title = centred(font=self._fonts[0])
        self._caption = centred(
            font=self._fonts[1], foreground=look.palette.quiet
        )
        self._title.pack(fill="x", pady=(look.controls.px(4), 0))
        self._caption.pack(fill="x")
        self.bind("<Configure>", self._fit_captions)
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

    def _fit_captions(self, event: "tk.Event[tk.Misc]") -> None:
        look = self._look
        width, height = map(look.px, ROOMY_PANE)
        for font, original in zip(
            self._fonts, (look.bold, look.small), strict=True
        ):
            shrink(
                font, original, min(event.width / width, event.height / height)
            )
