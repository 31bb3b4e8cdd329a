"""The buttons and the slider of a timeline."""

import tkinter as tk
from collections.abc import Iterator

from spamdesk.controllers.timeline import Timeline
from spamdesk.drawing.shapes import Paper, Shape, Stroke, disc
from spamdesk.views import skins
from spamdesk.views.look import Look
from spamdesk.views.platform import LEFT
from spamdesk.views.widgets.buttons import Buttons, set_text
from spamdesk.views.widgets.flow import Flow
from spamdesk.views.widgets.shape_canvas import ShapeCanvas

SHORTEST, KNOB = 120, 8


class TimelineBar(Flow):
    """A slider, with those of the timeline's buttons that its tab has."""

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
        self.slider.show(_slider, step, steps)
        set_text(self._place, f"{noun} {step:,} of {steps:,}" if steps else "")
        # As wide as it will get, so that the slider keeps still.
        self._place.configure(width=len(f"{noun} {steps:,} of {steps:,}"))
        if play := self._buttons.get("play"):
            set_text(play, "Pause" if self._timeline.is_playing else "Play")


class Slider(ShapeCanvas):
    """A knob on a track, which jumps to wherever it is pressed."""

    def __init__(
        self, parent: tk.Misc, look: Look, timeline: Timeline
    ) -> None:
        super().__init__(parent, look, look.controls)
        px, self._timeline = look.controls.px, timeline
        self.configure(width=px(SHORTEST), height=px(3 * KNOB))
        self.bind(f"<Button-{LEFT}>", self._on_pointer)
        self.bind(f"<B{LEFT}-Motion>", self._on_pointer)

    def _on_pointer(self, event: "tk.Event[tk.Misc]") -> None:
        left, right = _track(self.paper)
        share = (event.x - left) / (right - left)
        self._timeline.seek(round(share * self._timeline.steps))


def _track(paper: Paper) -> tuple[float, float]:
    left = paper.px(KNOB)
    return left, max(paper.width - left - 1, left + 1)


def _slider(step: int, steps: int, paper: Paper) -> Iterator[Shape]:
    (left, right), y, palette = _track(paper), paper.height // 2, paper.palette
    yield Stroke(((left, y), (right, y)), palette.edge, paper.px(4))
    if steps:
        knob = left + (right - left) * step // steps, y
        yield Stroke(((left, y), knob), palette.accent, paper.px(4))
        yield disc(knob, paper.px(KNOB), palette.accent)
