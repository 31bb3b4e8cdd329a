"""Canvases that show a drawing, and report what is clicked in it."""

import math
import tkinter as tk
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from spamdesk.drawing.shapes import (
    Hotspot,
    Paper,
    Shape,
    card,
)
from spamdesk.views.look import Look
from spamdesk.views.platform import LEFT
from spamdesk.views.sizes import Sizes
from spamdesk.views.widgets.later import Later
from spamdesk.views.widgets.painter import Painter


class PaperCanvas(tk.Canvas):
    """A plain canvas that blends with its parent, and draws when it can."""

    def __init__(self, parent: tk.Misc, look: Look, sizes: Sizes) -> None:
        super().__init__(parent, width=1, height=1, highlightthickness=0)
        self["background"] = parent.cget("background")
        self.look, self._text = look, sizes.text
        self.redraw_soon = Later(self, self.redraw)

    @property
    def paper(self) -> Paper:
        size = self.winfo_width(), self.winfo_height()
        return Paper(*size, self._text, self.look.palette)

    def redraw(self) -> None:
        raise NotImplementedError


class ShapeCanvas(PaperCanvas):
    """Shows a drawing, and draws it again whenever its size changes.

    `on_pick` is given the key of a hotspot that is clicked or dragged over.
    """

    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        sizes: Sizes | None = None,
        on_pick: Callable[[Any], object] = lambda _: None,
    ) -> None:
        super().__init__(parent, look, sizes or look)
        self.painter = Painter(self, look, "drawing")
        self._tip = Painter(self, look, "tip")
        self._drawing: tuple[Any, ...] = (lambda _: (),)
        self.hotspots: list[Hotspot] = []
        self.bind("<Configure>", self.redraw_soon)
        self.bind("<Leave>", lambda _: self._tip.show([]))
        self.bind("<Motion>", self._show_tip)
        for event in (f"<Button-{LEFT}>", f"<B{LEFT}-Motion>"):
            self.bind(event, partial(self._pick, on_pick))

    def show(
        self, draw: Callable[..., Iterable[Shape]], *content: Any
    ) -> None:
        """Show `draw(*content, paper)`, unless that is on show already."""
        if (draw, *content) != self._drawing:
            self._drawing = draw, *content
            self.redraw_soon()

    def redraw(self) -> None:
        draw, *content = self._drawing
        if self.winfo_width() == 1:  # It has not been laid out yet.
            return
        shapes = list(draw(*content, self.paper))
        self.hotspots = [each for each in shapes if isinstance(each, Hotspot)]
        self._tip.show([])
        self.painter.show(shapes)

    def _hotspot_at(self, event: "tk.Event[tk.Misc]") -> Hotspot | None:
        """Of those under the pointer, give the one whose middle is nearest."""
        x, y, distances = event.x, event.y, {}
        for hotspot in self.hotspots:
            left, top, right, bottom = hotspot.bounds
            if left <= x < right and top <= y < bottom:
                middle = (left + right) / 2, (top + bottom) / 2
                distances[hotspot] = math.dist(middle, (x, y))
        return min(distances, key=distances.__getitem__, default=None)

    def _pick(
        self, on_pick: Callable[[Any], object], event: "tk.Event[tk.Misc]"
    ) -> None:
        if hotspot := self._hotspot_at(event):
            on_pick(hotspot.key)

    def _show_tip(self, event: "tk.Event[tk.Misc]") -> None:
        shapes: Iterable[Shape] = []
        if (hotspot := self._hotspot_at(event)) and hotspot.tip:
            (left, top, right, _), paper = hotspot.bounds, self.paper
            inks = paper.palette.text, paper.palette.panel
            middle = (left + right) / 2, top - paper.line
            shapes = card(middle, hotspot.tip, *inks, paper)
        self._tip.show(shapes)
