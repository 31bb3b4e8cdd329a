"""A container's calls, and its objects as boxes and arrows."""

import tkinter as tk
from collections.abc import Callable
from typing import NamedTuple

from spamdesk.check.tracing import TracedObject
from spamdesk.controllers.check.screen import CheckScreen
from spamdesk.drawing.raster import disc
from spamdesk.views.look import Look
from spamdesk.views.sizes import shrink
from spamdesk.views.widgets.card import draw_card
from spamdesk.views.widgets.later import Later

NARROWEST_CALL, WIDEST_CALL, BOX_WIDTH, BOX_GAP = 110, 200, 130, 46


class Place(NamedTuple):
    left: float
    top: float
    width: float
    row_height: float


class Insides(tk.Canvas):
    def __init__(
        self, parent: tk.Misc, look: Look, go_to_call: Callable[[int], None]
    ) -> None:
        super().__init__(
            parent,
            background=look.palette.window,
            highlightthickness=0,
            width=1,
            height=1,
        )
        self._look, self._go_to_call = look, go_to_call
        self._font = look.code.copy()
        self._screen: CheckScreen | None = None
        self._calls: dict[int, tuple[float, ...]] = {}
        self._redraw_soon = Later(self, self._redraw)
        self.bind("<Configure>", self._redraw_soon)
        self.bind("<Button-1>", self._on_click)

    def show(self, screen: CheckScreen) -> None:
        self._screen = screen
        self._redraw_soon()

    def _on_click(self, event: "tk.Event[tk.Misc]") -> None:
        for number, (left, top, right, bottom) in self._calls.items():
            if left <= event.x <= right and top <= event.y <= bottom:
                self._go_to_call(number)

    def _redraw(self) -> None:
        self.delete("all")
        if (screen := self._screen) is None:
            return
        look, palette = self._look.controls, self._look.palette
        top = self._draw_calls(screen) + look.px(14)
        title = f"INSIDE IT, DURING CALL {screen.moment.call + 1}"
        self.create_text(
            0,
            top,
            text=title,
            anchor="nw",
            font=look.heading,
            fill=palette.quiet,
        )
        boxes = screen.moment.boxes
        places = self._lay_out(boxes, top + look.px(26))
        for box in boxes:
            self._draw_box(box, places[box.identity])
        for box in boxes:
            self._draw_links(box, places)

    def _draw_calls(self, screen: CheckScreen) -> float:
        """As many as fit, around the current one. Give their height."""
        # They grow less with the text, which leaves the room to the boxes.
        look, palette = self._look.controls, self._look.palette
        gap = look.px(6)
        fitting = max(self.winfo_width() // look.px(NARROWEST_CALL), 1)
        count, current = len(screen.calls), screen.moment.call
        first = max(min(current - fitting // 2, count - fitting), 0)
        shown = range(first, min(first + fitting, count))
        width = min(
            (self.winfo_width() + gap - 2) / max(len(shown), 1),
            look.px(WIDEST_CALL),
        )
        line = look.code.metrics("linespace") + look.px(4)
        self._calls = {}
        for number in shown:
            left, (call, remark) = (
                (number - first) * width + 1,
                screen.calls[number],
            )
            box = self._calls[number] = (
                left,
                1,
                left + width - gap,
                2 * line + 2 * gap,
            )
            is_wrong = screen.has_failed and number == count - 1
            edge = (
                palette.route
                if is_wrong
                else palette.accent
                if number == current
                else palette.rule
            )
            draw_card(
                self,
                box,
                look.gap,
                fill=palette.tint if number == current else palette.panel,
                outline=edge,
            )
            x, ink = (
                left + look.gap,
                palette.bad if is_wrong else palette.quiet,
            )
            self.create_text(
                x,
                gap + line / 2,
                text=call,
                anchor="w",
                font=look.code,
                fill=palette.text,
            )
            self.create_text(
                x,
                gap + 1.5 * line,
                text=remark,
                anchor="w",
                font=look.small,
                fill=ink,
            )
        return 2 * line + 2 * gap

    def _lay_out(
        self, boxes: tuple[TracedObject, ...], top: float
    ) -> dict[int, Place]:
        """In a row, oldest first, and stepped so that arrows have room."""
        look, room = self._look, self.winfo_height() - top - 2
        wanted = len(boxes) * look.px(BOX_WIDTH + BOX_GAP) - look.px(BOX_GAP)
        rows = max((len(box.fields) + 1 for box in boxes), default=1)
        share = min(
            1,
            (self.winfo_width() - 2) / max(wanted, 1),
            room / (rows * look.px(26)),
        )
        shrink(self._font, look.code, share)
        width, height = look.px(BOX_WIDTH) * share, look.px(26) * share
        left = (self.winfo_width() - wanted * share) / 2
        spare = min(room - rows * height, rows * height + look.px(12))
        return {
            box.identity: Place(
                left + number * (width + look.px(BOX_GAP) * share),
                top + spare * (0 if box.is_lost else 1 if number else 0.5),
                width,
                height,
            )
            for number, box in enumerate(boxes)
        }

    def _draw_box(self, box: TracedObject, place: Place) -> None:
        palette, gap = self._look.palette, round(place.row_height / 4)
        left, top, width, height = place
        ink = palette.quiet if box.is_lost else palette.text
        bounds = left, top, left + width, top + height * (len(box.fields) + 1)
        fill = palette.window if box.is_lost else palette.panel
        draw_card(
            self,
            bounds,
            gap,
            fill=fill,
            outline=palette.edge if box.is_lost else ink,
        )
        title = (
            f"{box.title}, gone"
            if box.is_lost
            else box.title
            if box.fields
            else f"empty {box.title}"
        )
        self.create_text(
            left + width / 2,
            top + height / 2,
            text=title,
            font=self._font,
            fill=ink,
        )
        for row, field in enumerate(box.fields, 1):
            y = top + row * height
            self.create_line(left + 1, y, left + width, y, fill=palette.rule)
            y += height / 2
            self.create_text(
                left + gap,
                y,
                text=field.name,
                anchor="w",
                font=self._font,
                fill=palette.quiet,
            )
            self.create_text(
                left + width - gap,
                y,
                text=field.text,
                anchor="e",
                font=self._font,
                fill=ink,
            )

    def _draw_links(self, box: TracedObject, places: dict[int, Place]) -> None:
        look, (left, top, width, height) = self._look, places[box.identity]
        ink = look.palette.quiet if box.is_lost else look.palette.text
        for row, field in enumerate(box.fields, 1):
            if field.target is None:
                continue
            x, y = left + width - height / 2, top + (row + 0.5) * height
            self.create_image(
                x, y, image=look.sprite(look.px(7), (disc(0.5, ink),))
            )
            if target := places.get(field.target):
                self.create_line(
                    self._way(x, y, target),
                    fill=ink,
                    arrow="last",
                    width=look.px(1.4),
                    smooth=True,
                )

    def _way(self, x: float, y: float, to: Place) -> list[tuple[float, float]]:
        """Directly, or under what lies between, or else over the top."""
        bend = to.row_height
        if 0 < to.left - x < to.width:
            end = to.left, to.top + bend / 2
            return [(x, y), (x + bend, y), (end[0] - bend, end[1]), end]
        if to.left > x and to.top + bend / 2 > y:
            level = to.top + 1.5 * bend
            return [(x, y), (x + bend, y), (x + bend, level), (to.left, level)]
        middle, over = to.left + to.width / 2, to.top - 1.5 * bend
        return [
            (x, y),
            (x + 1.2 * bend, y),
            (x + 1.2 * bend, over),
            (middle, over),
            (middle, to.top),
        ]
