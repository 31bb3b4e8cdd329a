"""One picture of the maze, or several that zoom and pan together."""

import math
import tkinter as tk
from collections.abc import Callable
from functools import partial

from spamdesk.controllers.maze.controller import MazeController
from spamdesk.controllers.maze.screen import MazeScreen
from spamdesk.drawing.maze_page import columns_for
from spamdesk.drawing.shapes import Paper
from spamdesk.drawing.viewport import Viewport
from spamdesk.models.basics.position import Position
from spamdesk.models.grid.route import Leg
from spamdesk.models.lessons.scene import Scene
from spamdesk.views.look import Look
from spamdesk.views.maze.canvas import MazeCanvas
from spamdesk.views.maze.gestures import Gestures
from spamdesk.views.sizes import shrunk
from spamdesk.views.widgets.buttons import set_text

RULER, MARGIN, LARGEST_CELL = 32, 8, 72
# Captions and rulers make a pane about this much taller.
CAPTIONED_HEIGHT, CAPTION = 1.3, 70
# Captions shrink in a pane that is smaller than this.
ROOMY_PANE = (380, 170)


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
        self.viewport.down.before = look.controls.px(RULER * 2 // 3)
        self._look = look
        self._controller, self._on_hover = controller, on_hover
        self._frames: list[_PaneFrame] = []
        self._screen: MazeScreen | None = None
        self._add_pane()
        self.viewport.on_change = self._redraw
        self.bind("<Configure>", lambda _: self._place_panes())

    @property
    def canvases(self) -> list[MazeCanvas]:
        return [frame.canvas for frame in self._frames]

    def show(self, screen: MazeScreen) -> None:
        before, self._screen = self._screen, screen
        maze = screen.history.maze
        is_new = before is None or before.history is not screen.history
        if is_new:
            self.viewport.load(maze.rows, maze.cols)
            self.canvases[0].point_at(maze.start or (0, 0), by_key=False)
        if is_new or len(self._frames) != len(screen.scenes):
            self._lay_out(len(screen.scenes))
        for frame, scene in zip(self._frames, screen.scenes, strict=True):
            frame.show(screen, scene)

    def show_leg(self, leg: Leg | None) -> None:
        self.canvases[0].leg = leg
        if leg is not None:
            self.viewport.reveal(leg.end)
            self.viewport.reveal(leg.start)
        self._redraw()

    def _add_pane(self) -> None:
        frame = _PaneFrame(self, self._look, self.viewport)
        self._frames.append(frame)
        Gestures(frame.canvas, self._controller, self._on_hover)
        frame.canvas.bind("<Configure>", lambda _: self._fit_viewport())

    def _drop_panes(self, keeping: int) -> None:
        self.canvases[0].focus_set()
        while len(self._frames) > keeping:
            self._frames.pop().destroy()

    def _lay_out(self, count: int) -> None:
        if count < len(self._frames):
            self._drop_panes(keeping=count)
        while len(self._frames) < count:
            self._add_pane()
        for frame in self._frames:
            frame.show_captions(count > 1)
        self._place_panes()
        self._fit_viewport()

    def _place_panes(self) -> None:
        count, viewport = len(self._frames), self.viewport
        room = self.winfo_width(), self.winfo_height()
        rows, cols = viewport.down.count, viewport.across.count
        columns = columns_for(
            count, round(rows * CAPTIONED_HEIGHT), cols, Paper(*room)
        )
        lines, height = math.ceil(count / columns), 1.0
        if count > 1:  # Each caption stays close above its maze.
            needed = room[0] / columns / cols * rows + self._look.px(CAPTION)
            height = min(needed * lines / max(room[1], 1), 1)
        for number, frame in enumerate(self._frames):
            row, column = divmod(number, columns)
            frame.place(relx=column / columns, relwidth=1 / columns)
            frame.place(
                rely=(1 - height) / 2 + height * row / lines,
                relheight=height / lines,
            )

    def _fit_viewport(self) -> None:
        """The panes on show share it, so it must suit the smallest."""
        shown = self.canvases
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
        self._captions = tk.Frame(self, background=look.palette.window)
        centred = partial(
            look.paragraph,
            self._captions,
            anchor="center",
            justify="center",
            pady=0,
        )
        self._title = centred(font=look.bold)
        self._caption = centred(font=look.small, foreground=look.palette.quiet)
        self._title.pack(fill="x", pady=(look.controls.px(4), 0))
        self._caption.pack(fill="x")
        self.bind("<Configure>", self._fit_captions)
        self.canvas = MazeCanvas(self, look, viewport)
        self.canvas.pack(fill="both", expand=True)

    def show_captions(self, is_wanted: bool) -> None:
        if is_wanted:
            margins = (
                self._look.controls.px(RULER),
                self._look.controls.px(MARGIN),
            )
            self._captions.pack(fill="x", padx=margins, before=self.canvas)
        else:
            self._captions.pack_forget()

    def show(self, screen: MazeScreen, scene: Scene) -> None:
        set_text(self._title, scene.title)
        set_text(self._caption, scene.caption)
        self.canvas.configure(cursor="crosshair" if screen.is_editing else "")
        self.canvas.show(scene, screen.walked)

    def _fit_captions(self, event: "tk.Event[tk.Misc]") -> None:
        look = self._look
        width, height = map(look.controls.px, ROOMY_PANE)
        share = min(event.width / width, event.height / height)
        self._title["font"] = shrunk(look.bold, share)
        self._caption["font"] = shrunk(look.small, share)
