"""Draws a drawing's shapes, and a point's value under the pointer."""

import math
import tkinter as tk
from itertools import pairwise, starmap
from typing import TypeGuard

from spamdesk.controllers.benchmark.screen import Drawing
from spamdesk.drawing.palette import Palette, blend
from spamdesk.drawing.raster import Picture, disc
from spamdesk.drawing.shapes import (
    Block,
    Dot,
    Ink,
    Paper,
    Polyline,
    Shape,
    series_colour,
)
from spamdesk.views.look import Look
from spamdesk.views.sizes import shrink
from spamdesk.views.widgets.card import put_on_card
from spamdesk.views.widgets.later import Later

HOVER_REACH = 24
# Text shrinks in a chart that is smaller than this.
ROOMY_CHART = (520, 280)
HOVER, ROUGH = "hover", "rough"
# Smooth lines are slow to paint, so they wait until the chart is at rest.
REST_MILLISECONDS = 120


def series_text_colour(palette: Palette, series: int) -> str:
    """A line's own colour is too faint for text."""
    return blend(series_colour(series), palette.text, 0.35)


def _runs_across(shape: Shape) -> TypeGuard[Polyline]:
    return (
        isinstance(shape, Polyline) and shape.spots[0][0] < shape.spots[-1][0]
    )


class ChartCanvas(tk.Canvas):
    def __init__(self, parent: tk.Misc, look: Look) -> None:
        super().__init__(
            parent,
            background=look.palette.panel,
            highlightthickness=0,
            width=1,
            height=1,
        )
        self._look = look
        self._plain, self._bold = look.small.copy(), look.bold.copy()
        self._drawing: Drawing | None = None
        self.dots: list[Dot] = []
        self._lines: list[Polyline] = []
        self._smooth_lines = tk.PhotoImage(master=self)
        self._redraw_soon = Later(self, self._redraw)
        self._smooth_soon = Later(self, self._smooth, REST_MILLISECONDS)
        self.bind("<Configure>", self._redraw_soon)
        self.bind("<Motion>", self._on_motion)
        self.bind("<Leave>", lambda _: self.delete(HOVER))

    def show(self, drawing: Drawing) -> None:
        if drawing != self._drawing:
            self._drawing = drawing
            self._redraw_soon()

    def _redraw(self) -> None:
        if self._drawing is None:
            return
        look, area = self._look, (self.winfo_width(), self.winfo_height())
        share = min(
            side / look.px(roomy)
            for side, roomy in zip(area, ROOMY_CHART, strict=True)
        )
        shrink(self._plain, look.small, share)
        shrink(self._bold, look.bold, share)
        line, measure = self._bold.metrics("linespace"), self._bold.measure
        shapes = list(self._drawing.shapes(Paper(*area, line, measure)))
        self.dots = [shape for shape in shapes if isinstance(shape, Dot)]
        self._lines = [shape for shape in shapes if _runs_across(shape)]
        self.delete("all")
        for shape in shapes:
            self._draw(shape)
        self._smooth_soon.clear()
        if self._lines:
            self._smooth_soon()

    def _smooth(self) -> None:
        size = self.winfo_width(), self.winfo_height()
        picture = Picture(*size, self._look.palette.panel)
        for spots, ink, width in self._lines:
            if spots[0][1] == spots[-1][1]:  # A level line stays sharp.
                spots = [(x, int(y) + 0.5) for x, y in spots]
            for start, end in pairwise(starmap(complex, spots)):
                picture.plot(start, end, width, self._colour(ink))
        self._smooth_lines.configure(
            data=picture.ppm(), width=size[0], height=size[1]
        )
        self.delete(ROUGH)
        self.tag_lower(
            self.create_image(0, 0, image=self._smooth_lines, anchor="nw")
        )

    def _draw(self, shape: Shape) -> None:
        look, ink = self._look, self._colour(shape.ink)
        if isinstance(shape, Polyline):
            tag = ROUGH if _runs_across(shape) else ""
            self.create_line(
                shape.spots, fill=ink, width=shape.width, tags=tag
            )
        elif isinstance(shape, Block):
            outline = self._colour(shape.outline) if shape.outline else ""
            self.create_rectangle(shape.box, fill=ink, outline=outline)
        elif isinstance(shape, Dot):
            fill = look.palette.panel if shape.point.is_unstable else ink
            art = disc(0.5, ink), disc(0.3, fill)
            self.create_image(
                shape.spot, image=look.sprite(2.5 * shape.radius, art)
            )
        else:
            if isinstance(shape.ink, int):
                ink = series_text_colour(look.palette, shape.ink)
            font = self._bold if shape.is_bold else self._plain
            self.create_text(
                shape.spot,
                text=shape.text,
                fill=ink,
                font=font,
                anchor=shape.anchor,
            )

    def _colour(self, ink: Ink) -> str:
        if isinstance(ink, int):
            return series_colour(ink)
        return str(getattr(self._look.palette, ink))

    def _on_motion(self, event: "tk.Event[tk.Misc]") -> None:
        def distance(dot: Dot) -> float:
            return math.dist(dot.spot, (event.x, event.y))

        self.delete(HOVER)
        nearest = min(self.dots, key=distance, default=None)
        if nearest and distance(nearest) <= self._look.px(HOVER_REACH):
            self._draw_value(nearest)

    def _draw_value(self, dot: Dot) -> None:
        look, point, (x, y) = self._look, dot.point, dot.spot
        gap, is_on_the_right = look.gap, x > self.winfo_width() / 2
        text = self.create_text(
            x - 2 * gap if is_on_the_right else x + 2 * gap,
            y - gap,
            text=(
                f"{point.name} at {point.size:,}\n{point}, "
                f"{point.samples} samples"
            ),
            anchor="se" if is_on_the_right else "sw",
            font=self._plain,
            fill=look.palette.panel,
            tags=HOVER,
        )
        put_on_card(self, text, gap, look.palette.text, "")
