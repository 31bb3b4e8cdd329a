"""Paints shapes on Tk's canvas."""

import math
import tkinter as tk
from collections.abc import Iterable
from typing import Any

from spamdesk.drawing.cell_picture import CellPicture
from spamdesk.drawing.shapes import (
    Box,
    Polygon,
    Shape,
    Stroke,
    Text,
)
from spamdesk.views.artwork import circle
from spamdesk.views.look import Look
from spamdesk.views.sprites import channel_tables, to_ppm

NEW = "new"
QUARTER_TURN = [math.radians(degrees) for degrees in range(0, 91, 30)]


class Painter:
    """Keeps a canvas's items with some tag in step with a list of shapes.

    A shape that was in the last list too keeps its item, so one step of a
    search redraws only the few cells that it changes.
    """

    def __init__(self, canvas: tk.Canvas, look: Look, tag: str) -> None:
        self._canvas, self._look, self._tags = canvas, look, (tag, NEW)
        self._items: dict[Shape, int] = {}
        self.pictures: list[tk.PhotoImage] = []
        self._pictures_used = 0
        # Left to the garbage collector, another thread might free them.
        canvas.bind("<Destroy>", lambda _: self.pictures.clear(), add=True)

    def show(self, shapes: Iterable[Shape]) -> None:
        canvas, old, self._items = self._canvas, self._items, {}
        self._pictures_used, has_new = 0, False
        for shape in dict.fromkeys(shapes):
            if (item := old.pop(shape, None)) is None:
                item, has_new = self._create(shape), True
            elif item and has_new:  # The new ones belong below this one.
                canvas.tag_lower(NEW, item)
                canvas.dtag(NEW)
                has_new = False
            self._items[shape] = item
        canvas.dtag(NEW)
        canvas.delete(*old.values())

    def _create(self, shape: Shape) -> int:
        """Make an item and give its number, or 0 if nothing shows."""
        look, item = self._look, self._item
        match shape:
            case Text(spot, words, colour, size, anchor, is_bold) if words:
                font = look.font(size, is_bold)
                options = "-text", words, "-font", font, "-anchor", anchor
                return item("text", spot, "-fill", colour, *options)
            case Stroke(spots, colour, width):
                style = "-capstyle", "round", "-width", width
                return item("line", _flat(spots), "-fill", colour, *style)
            case Polygon(spots, colour):
                return item("polygon", _flat(spots), "-fill", colour)
            case Box(bounds, colour, 0):
                return item("rectangle", bounds, "-fill", colour, "-width", 0)
            case Box():
                return self._rounded(shape)
            case CellPicture():
                image = "-image", self._picture(shape), "-anchor", "nw"
                return item("image", shape.area[:2], *image)
        return 0

    def _item(self, kind: str, *details: Any) -> int:
        """Call Tk directly, which is twice as quick as `create_text`."""
        canvas, tags = self._canvas, ("-tags", self._tags)
        return int(
            canvas.tk.call(str(canvas), "create", kind, *details, *tags)
        )

    def _rounded(self, box: Box) -> int:
        (left, top, right, bottom), colour, radius = box
        if max(right - left, bottom - top) < 2 * radius + 1:
            # Tk's own circles are jagged on X11 and on Windows.
            image = self._look.sprite(2 * radius, (circle(0.5, colour),))
            middle = left + radius, top + radius
            return self._item("image", middle, "-image", image)
        corners = (right, bottom), (left, bottom), (left, top), (right, top)
        spots = []
        for quarter, (x, y) in enumerate(corners):
            x += radius if x == left else -radius
            y += radius if y == top else -radius
            for turn in (
                each + quarter * math.pi / 2 for each in QUARTER_TURN
            ):
                spots += [
                    x + radius * math.cos(turn),
                    y + radius * math.sin(turn),
                ]
        return self._item("polygon", spots, "-fill", colour)

    def _picture(self, cells: CellPicture) -> tk.PhotoImage:
        if self._pictures_used == len(self.pictures):
            self.pictures.append(tk.PhotoImage(master=self._canvas))
        picture = self.pictures[self._pictures_used]
        self._pictures_used += 1
        _, _, width, height = cells.area
        data = to_ppm(cells.pixels(), width, channel_tables(cells.colours))
        picture.configure(data=data, format="ppm", width=width, height=height)
        return picture


def _flat(spots: Iterable[Iterable[float]]) -> list[float]:
    return [each for spot in spots for each in spot]
