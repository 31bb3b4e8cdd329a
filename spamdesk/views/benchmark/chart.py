"""Draws the chart's shapes, and a point's value under the pointer."""

import math
import tkinter as tk

from spamdesk.models.benchmark.chart import (
    Chart,
    Dot,
    Ink,
    Polyline,
    Shape,
    series_colour,
)
from spamdesk.models.benchmark.report import Report
from spamdesk.views.look import Look
from spamdesk.views.palette import Palette, blend
from spamdesk.views.sizes import shrink
from spamdesk.views.widgets.card import put_on_card
from spamdesk.views.widgets.later import Later

HOVER_REACH = 24
# Text shrinks in a chart that is smaller than this.
ROOMY_CHART = (520, 280)
HOVER = "hover"


def series_text_colour(palette: Palette, series: int) -> str:
    """A line's own colour is too faint for text."""
    return blend(series_colour(series), palette.text, 0.35)


class ChartCanvas(tk.Canvas):
    def __init__(self, parent: tk.Misc, look: Look) -> None:
        super().__init__(
            parent,
            background=look.palette.panel,
            highlightthickness=1,
            highlightbackground=look.palette.rule,
            width=1,
            height=1,
        )
        self._look = look
        self._plain, self._bold = look.small.copy(), look.bold.copy()
        self._report: Report | None = None
        self.dots: list[Dot] = []
        self._redraw_soon = Later(self, self._redraw)
        self.bind("<Configure>", self._redraw_soon)
        self.bind("<Motion>", self._on_motion)
        self.bind("<Leave>", lambda _: self.delete(HOVER))

    def show(self, report: Report) -> None:
        self._report = report
        self._redraw_soon()

    def _redraw(self) -> None:
        if self._report is None:
            return
        look, area = self._look, (self.winfo_width(), self.winfo_height())
        share = min(
            side / look.px(roomy)
            for side, roomy in zip(area, ROOMY_CHART, strict=True)
        )
        shrink(self._plain, look.small, share)
        shrink(self._bold, look.bold, share)
        line, measure = self._bold.metrics("linespace"), self._bold.measure
        shapes = list(Chart(self._report, area, line, measure).shapes())
        self.dots = [shape for shape in shapes if isinstance(shape, Dot)]
        self.delete("all")
        for shape in shapes:
            self._draw(shape)

    def _draw(self, shape: Shape) -> None:
        look, ink = self._look, self._colour(shape.ink)
        if isinstance(shape, Polyline):
            self.create_line(shape.spots, fill=ink, width=shape.width)
        elif isinstance(shape, Dot):
            (x, y), radius = shape.spot, shape.radius
            fill = look.palette.panel if shape.point.is_unstable else ink
            box = x - radius, y - radius, x + radius, y + radius
            width = look.controls.px(2)
            self.create_oval(box, fill=fill, outline=ink, width=width)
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
                f"{len(point.samples)} samples"
            ),
            anchor="se" if is_on_the_right else "sw",
            font=self._plain,
            fill=look.palette.panel,
            tags=HOVER,
        )
        put_on_card(self, text, gap, look.palette.text, "")
