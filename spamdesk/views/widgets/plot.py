"""A small line plot of some figures in their order."""

import tkinter as tk
from collections.abc import Sequence
from functools import partial

from spamdesk.models.basics.wording import amount
from spamdesk.views.look import Look

WIDTH, HEIGHT, MARGIN, DOT = 250, 110, 8, 2


class Plot(tk.Canvas):
    def __init__(
        self, parent: tk.Misc, look: Look, title: str, values: Sequence[float]
    ) -> None:
        width, height, margin, dot = map(look.px, (WIDTH, HEIGHT, MARGIN, DOT))
        palette, font = look.palette, look.controls.small
        super().__init__(parent, width=width, height=height)
        self.configure(background=palette.panel, highlightthickness=0)
        most = max(values) or 1
        left = font.measure(amount(most)) + 2 * margin
        top, right = font.metrics("linespace") + margin, width - 2 * margin
        bottom = height - margin
        write = partial(self.create_text, fill=palette.quiet, font=font)
        heading = f"{title}, oldest first"
        write(0, 0, text=heading, anchor="nw")
        for level, value in (top, most), (bottom, 0):
            self.create_line(left, level, right, level, fill=palette.rule)
            write(left - margin, level, text=amount(value), anchor="e")
        step = (right - left) / (len(values) - 1)
        points = [
            (left + index * step, bottom - (bottom - top) * value / most)
            for index, value in enumerate(values)
        ]
        self.create_line(points, fill=palette.accent, width=dot)
        for x, y in points:
            box = x - dot, y - dot, x + dot, y + dot
            self.create_oval(box, fill=palette.accent, outline=palette.accent)
