"""A timeline with a knob, which jumps to wherever it is pressed."""

import tkinter as tk
from collections.abc import Callable

from spamdesk.views.look import Look
from spamdesk.views.platform import LEFT

SHORTEST = 120


class Slider(tk.Canvas):
    def __init__(
        self, parent: tk.Misc, look: Look, seek: Callable[[int], None]
    ) -> None:
        self._radius = look.controls.px(8)
        super().__init__(
            parent,
            background=parent.cget("background"),
            highlightthickness=0,
            width=look.controls.px(SHORTEST),
            height=3 * self._radius,
        )
        self._look, self._seek = look, seek
        self._step = self._steps = 0
        self.bind("<Configure>", lambda _: self._draw())
        self.bind(f"<Button-{LEFT}>", self._on_pointer)
        self.bind(f"<B{LEFT}-Motion>", self._on_pointer)

    def show(self, step: int, steps: int) -> None:
        if (step, steps) != (self._step, self._steps):
            self._step, self._steps = step, steps
            self._draw()

    @property
    def _length(self) -> int:
        return max(self.winfo_width() - 2 * self._radius - 1, 1)

    def _draw(self) -> None:
        palette, radius = self._look.palette, self._radius
        y, thickness = self.winfo_height() // 2, self._look.controls.px(4)
        self.delete("all")
        self.create_line(
            radius,
            y,
            radius + self._length,
            y,
            fill=palette.rule,
            width=thickness,
        )
        if self._steps:
            x = radius + self._length * self._step // self._steps
            self.create_line(
                radius, y, x, y, fill=palette.accent, width=thickness
            )
            self.create_oval(
                x - radius,
                y - radius,
                x + radius,
                y + radius,
                fill=palette.accent,
                outline=palette.accent,
            )

    def _on_pointer(self, event: "tk.Event[tk.Misc]") -> None:
        self._seek(
            round((event.x - self._radius) / self._length * self._steps)
        )
