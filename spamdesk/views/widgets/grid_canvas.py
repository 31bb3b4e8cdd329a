"""What the board and the maze share: scrolling, zooming and a cursor."""

import tkinter as tk
from abc import ABC, abstractmethod
from functools import partial

from spamdesk.drawing.shapes import outline
from spamdesk.drawing.viewport import ZOOM_STEP, Axis, Viewport
from spamdesk.models.basics.position import Position
from spamdesk.views.look import Look
from spamdesk.views.platform import SHORTCUT_KEY, bind_wheel, modifiers
from spamdesk.views.shortcuts import shortcut_of
from spamdesk.views.widgets.painter import Painter
from spamdesk.views.widgets.scrollbar import Scrollbar
from spamdesk.views.widgets.shape_canvas import PaperCanvas

ARROWS = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}
LEAP = 10
NOTCH_PIXELS = 48


class GridCanvas(PaperCanvas, ABC):
    """A grid to scroll and zoom. `cursor` is the cell that keys act on."""

    wheel_zooms = False

    def __init__(
        self, parent: tk.Misc, look: Look, viewport: Viewport
    ) -> None:
        super().__init__(parent, look, look.controls)
        self["takefocus"], self.viewport = True, viewport
        self.cursor: Position = (0, 0)
        self.shows_cursor = False
        self.hovered: Position | None = None
        self._cursor_painter = Painter(self, look, "cursor")
        self._bars = {
            axis: Scrollbar(self, look, name, partial(self._scroll, axis))
            for name, axis in (("y", viewport.down), ("x", viewport.across))
        }
        self.bind("<Configure>", lambda e: viewport.resize(e.width, e.height))
        self.bind("<Key>", self._on_key)
        self.bind("<<TraverseIn>>", lambda _: self.is_cursor_ready())
        self.bind("<Motion>", self._on_hover, add=True)
        self.bind("<Leave>", self._on_hover, add=True)
        bind_wheel(self, self._on_wheel)

    @abstractmethod
    def draw(self) -> None:
        """Bring the visible cells up to date."""

    @abstractmethod
    def use_key(self, key: str) -> bool:
        """Act on a key, and say whether it meant anything here."""

    def point_at(self, position: Position, by_key: bool) -> None:
        self.cursor, self.shows_cursor = self.viewport.clamp(position), by_key
        if by_key:
            self.viewport.reveal(self.cursor)
        self.redraw_soon()

    def is_cursor_ready(self) -> bool:
        """Show the cursor. Keys act only if it was showing already."""
        was_shown = self.shows_cursor
        self.point_at(self.cursor, by_key=True)
        return was_shown

    def draw_hover(self) -> None:
        """Show which cell the pointer is on."""
        self.redraw_soon()

    def _on_hover(self, event: "tk.Event[tk.Misc]") -> None:
        position = self.viewport.position_at(event.x, event.y)
        if event.type is tk.EventType.Leave:
            position = None
        if position != self.hovered:
            self.hovered = position
            self.draw_hover()

    def redraw(self) -> None:
        self._cursor_painter.show([])
        self.draw()
        for axis, bar in self._bars.items():
            bar.set(*axis.shares)
        if self.shows_cursor:
            px, palette = self.look.px, self.look.palette
            reach = max(self.viewport.cell / 2, px(4))
            square = self.viewport.square(self.cursor, reach)
            # Two colours, so that it stands out on any cell.
            rings = (palette.panel, px(4)), (palette.text, px(2))
            self._cursor_painter.show(outline(square, *each) for each in rings)

    def _on_key(self, event: "tk.Event[tk.Misc]") -> str | None:
        key = shortcut_of(event)
        if self.use_key(key):
            return "break"
        arrow = key.removeprefix("Shift+")
        if arrow not in ARROWS:
            return None
        (row, col), (down, right) = self.cursor, ARROWS[arrow]
        cells = 1 if arrow == key else LEAP
        self.point_at((row + cells * down, col + cells * right), by_key=True)
        return "break"

    def _on_wheel(
        self, event: "tk.Event[tk.Misc]", left: float, up: float
    ) -> None:
        if up and (self.wheel_zooms or modifiers(event) & SHORTCUT_KEY):
            self.viewport.zoom(
                ZOOM_STEP ** min(max(up, -2), 2), (event.x, event.y)
            )
        else:
            notch = self.look.px(NOTCH_PIXELS)
            self.viewport.pan(left * notch, up * notch)

    def _scroll(
        self, axis: Axis, command: str, amount: str, unit: str = ""
    ) -> None:
        if command == "moveto":
            axis.move_to(axis.before - float(amount) * axis.length)
        else:
            step = axis.room if unit == "pages" else self.look.px(NOTCH_PIXELS)
            axis.move_to(axis.origin - float(amount) * step)
        self.viewport.on_change()
