"""The buttons and the slider of a timeline."""

import tkinter as tk

from spamdesk.controllers.timeline import Timeline
from spamdesk.views import artwork, skins
from spamdesk.views.look import Look
from spamdesk.views.platform import LEFT
from spamdesk.views.widgets.buttons import Buttons, set_text
from spamdesk.views.widgets.flow import Flow

SHORTEST = 120


class TimelineBar(Flow):
    """It has those of the timeline's buttons that its tab offers."""

    def __init__(
        self, parent: tk.Misc, look: Look, buttons: Buttons, timeline: Timeline
    ) -> None:
        super().__init__(parent, look.controls.px(4))
        self._buttons, self._timeline = buttons, timeline
        for name in timeline.stepping():
            self.add(buttons.make_icon(self, name, skins.BUTTON))
        if "play" in buttons.actions:
            self.add(buttons.make(self, "play"))
            buttons["play"].configure(width=len("Pause"))
        self.stretchy = self.slider = Slider(self, look, timeline)
        self.add(self.slider, starts_group=True)
        self._place = look.label(self, **look.as_remark, anchor="e")
        self.add(self._place)

    def refresh(self, noun: str = "Step") -> None:
        step, steps = self._timeline.step, self._timeline.steps
        self.slider.show(step, steps)
        set_text(self._place, f"{noun} {step:,} of {steps:,}" if steps else "")
        # As wide as it will get, so that the slider keeps still.
        self._place.configure(width=len(f"{noun} {steps:,} of {steps:,}"))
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
        self.create_line(
            track, fill=palette.edge, width=thickness, capstyle="round"
        )
        if self._steps:
            x = radius + self._length * self._step // self._steps
            self.create_line(
                radius, y, x, y, fill=palette.accent, width=thickness
            )
            knob = artwork.marker(palette.accent, palette.accent)
            self.create_image(x, y, image=self._look.sprite(2 * radius, knob))

    def _on_pointer(self, event: "tk.Event[tk.Misc]") -> None:
        self._seek(
            round((event.x - self._radius) / self._length * self._steps)
        )
