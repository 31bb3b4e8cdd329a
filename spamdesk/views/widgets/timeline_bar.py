"""The buttons and the slider of a timeline."""

import tkinter as tk

from spamdesk.controllers.timeline import Timeline
from spamdesk.views.look import Look
from spamdesk.views.platform import LEFT
from spamdesk.views.widgets.buttons import Buttons, set_text
from spamdesk.views.widgets.flow import Flow

SHORTEST = 120
# Fonts draw the usual triangles as emoji.
CAPTIONS = {
    "first": " « ",
    "back": " ‹ ",
    "play": "Pause",
    "forward": " › ",
    "last": " » ",
}


class TimelineBar(Flow):
    """It has those of the timeline's buttons that its tab offers."""

    def __init__(
        self, parent: tk.Misc, look: Look, buttons: Buttons, timeline: Timeline
    ) -> None:
        super().__init__(parent, look.controls.px(4))
        self._buttons, self._timeline = buttons, timeline
        for name, caption in CAPTIONS.items():
            if name in buttons.actions:
                self.add(buttons.make(self, name, caption))
        self.stretchy = self.slider = Slider(self, look, timeline)
        self.add(self.slider, starts_group=True)
        if "play" in buttons:
            buttons["play"].configure(width=len("Pause"))
            self.add(buttons.make(self, "speed"))

    def refresh(self) -> None:
        self.slider.show(self._timeline.step, self._timeline.steps)
        if play := self._buttons.get("play"):
            set_text(play, "Pause" if self._timeline.is_playing else "Play")


class Slider(tk.Canvas):
    """Its knob jumps to wherever it is pressed."""

    def __init__(
        self, parent: tk.Misc, look: Look, timeline: Timeline
    ) -> None:
        self._radius = look.controls.px(8)
        super().__init__(
            parent,
            background=parent.cget("background"),
            highlightthickness=0,
            width=look.controls.px(SHORTEST),
            height=3 * self._radius,
        )
        self._look, self._seek = look, timeline.seek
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
        track = radius, y, radius + self._length, y
        self.create_line(track, fill=palette.rule, width=thickness)
        if self._steps:
            x = radius + self._length * self._step // self._steps
            self.create_line(
                radius, y, x, y, fill=palette.accent, width=thickness
            )
            knob = x - radius, y - radius, x + radius, y + radius
            self.create_oval(knob, fill=palette.accent, outline=palette.accent)

    def _on_pointer(self, event: "tk.Event[tk.Misc]") -> None:
        self._seek(
            round((event.x - self._radius) / self._length * self._steps)
        )
