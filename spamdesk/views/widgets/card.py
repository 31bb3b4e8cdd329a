"""Rounded sheets that set something apart from what lies under it."""

import tkinter as tk
from tkinter import ttk
from typing import Any

from spamdesk.views.look import Look


class Card(ttk.Frame):
    """Widgets go in `body`. Its colour is named by its role in the palette."""

    def __init__(
        self, parent: tk.Misc, look: Look, role: str, margin: int
    ) -> None:
        super().__init__(parent, padding=look.controls.px(margin))
        self._look = look
        self.body = tk.Frame(self)
        self.body.pack(fill="both", expand=True)
        self.recolour(role)

    def recolour(self, role: str) -> None:
        self.configure(style=self._look.style(role, self.master))
        self.body.configure(background=getattr(self._look.palette, role))


def draw_card(
    canvas: tk.Canvas, box: tuple[float, ...], radius: int, **options: Any
) -> int:
    """The same on a canvas. A spline rounds all but the doubled points."""
    left, top, right, bottom = box
    radius = round(min(2 * radius, (bottom - top) / 2))  # A spline halves it.
    xs = (
        left,
        left + radius,
        left + radius,
        right - radius,
        right - radius,
        right,
    )
    ys = (
        top,
        top + radius,
        top + radius,
        bottom - radius,
        bottom - radius,
        bottom,
    )
    points = [
        *((x, top) for x in xs),
        *((right, y) for y in ys[1:]),
        *((x, bottom) for x in xs[-2::-1]),
        *((left, y) for y in ys[-2:0:-1]),
    ]
    return canvas.create_polygon(points, smooth=True, **options)


def put_on_card(
    canvas: tk.Canvas, text: int, margin: int, fill: str, outline: str
) -> None:
    left, top, right, bottom = canvas.bbox(text)
    box = left - margin, top - margin, right + margin, bottom + margin
    tags = canvas.gettags(text)
    draw_card(canvas, box, margin, fill=fill, outline=outline, tags=tags)
    canvas.tag_raise(text)
