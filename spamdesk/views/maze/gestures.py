"""What the pointer and the keys do on a picture of the maze."""

import tkinter as tk
from collections.abc import Callable

from spamdesk.controllers.maze.controller import MazeController
from spamdesk.controllers.maze.editor import Tool
from spamdesk.models.basics.position import Position
from spamdesk.models.grid import headings
from spamdesk.views.maze.canvas import MazeCanvas
from spamdesk.views.platform import HELD, LEFT, button_of

WALKING_KEYS = {
    "Up": headings.NORTH,
    "Down": headings.SOUTH,
    "Left": headings.WEST,
    "Right": headings.EAST,
    "W": headings.NORTH,
    "S": headings.SOUTH,
    "A": headings.WEST,
    "D": headings.EAST,
    "Home": headings.NORTHWEST,
    "End": headings.SOUTHWEST,
    "Prior": headings.NORTHEAST,
    "Next": headings.SOUTHEAST,
}


class Gestures:
    """A drag uses the tool in hand or, if there is none, pans the maze."""

    def __init__(
        self,
        canvas: MazeCanvas,
        controller: MazeController,
        on_hover: Callable[[Position | None], None],
    ) -> None:
        self._canvas, self._controller = canvas, controller
        self._on_hover = on_hover
        self._is_using_tool = False
        self._panning_from: tuple[int, int] | None = None
        for button in HELD:
            canvas.bind(f"<ButtonPress-{button}>", self._on_press)
            canvas.bind(f"<ButtonRelease-{button}>", self._on_release)
        canvas.bind("<Motion>", self._on_motion, add=True)
        canvas.bind("<Leave>", lambda _: on_hover(None), add=True)
        canvas.bind("<KeyRelease>", self._report_cursor)
        canvas.on_key = self._on_key

    def _on_press(self, event: "tk.Event[tk.Misc]") -> None:
        self._on_release(event)
        canvas = self._canvas
        canvas.focus_set()
        position = canvas.viewport.position_at(event.x, event.y)
        if position is not None and button_of(event) == LEFT:
            canvas.point_at(position, by_key=False)
            self._is_using_tool = self._controller.press(
                self._end_under(event) or position
            )
        if not self._is_using_tool:
            self._panning_from = event.x, event.y

    def _end_under(self, event: "tk.Event[tk.Misc]") -> Position | None:
        """Find the S or D at the pointer. It may be wider than its cell."""
        if self._controller.editor.tool is not Tool.POINTER:
            return None
        return self._canvas.marker_under(event.x, event.y)

    def _on_motion(self, event: "tk.Event[tk.Misc]") -> None:
        viewport = self._canvas.viewport
        position = viewport.position_at(event.x, event.y)
        self._on_hover(position)
        if self._is_using_tool:
            self._controller.editor.drag(position)
        elif self._panning_from is not None:
            (x, y), self._panning_from = self._panning_from, (event.x, event.y)
            viewport.pan(event.x - x, event.y - y)

    def _on_release(self, _event: object) -> None:
        if self._is_using_tool:
            self._controller.editor.release()
        self._is_using_tool, self._panning_from = False, None

    def _on_key(self, key: str) -> bool:
        canvas, controller = self._canvas, self._controller
        if controller.walk is not None and key in WALKING_KEYS:
            controller.take_step(WALKING_KEYS[key])
            canvas.point_at(controller.walk.positions[-1], by_key=False)
            canvas.viewport.reveal(canvas.cursor)
            return True
        if key == "Space" and canvas.is_cursor_ready():
            controller.press(canvas.cursor)
            controller.editor.release()
        return key == "Space"

    def _report_cursor(self, _event: object) -> None:
        if self._canvas.shows_cursor:
            self._on_hover(self._canvas.cursor)
