"""A strip for each queue or stack, with what has just entered or left."""

import tkinter as tk
from collections.abc import Iterator
from functools import lru_cache
from tkinter import ttk

from spamdesk.models.lessons.steps import Container, telling_entries
from spamdesk.views import skins
from spamdesk.views.look import Look
from spamdesk.views.widgets.buttons import set_text

PLAIN, WAITING, GONE = "", "frontier", "late"
GAP, PADDING = 6, 14

Part = tuple[str, str]  # Its text, and its kind.


class Containers(tk.Frame):
    def __init__(self, parent: tk.Misc, look: Look) -> None:
        super().__init__(parent, background=look.palette.window)
        self._look = look
        self.strips: list[Strip] = []

    def show(self, containers: list[Container]) -> None:
        while len(self.strips) > len(containers):
            self.strips.pop().destroy()
        while len(self.strips) < len(containers):
            self.strips.append(Strip(self, self._look))
            self.strips[-1].pack(fill="x", pady=self._look.px(2))
        if not containers:
            self.configure(height=1)  # Tk leaves an emptied frame as it was.
        for strip, container in zip(self.strips, containers, strict=True):
            strip.show(container)


class Strip(tk.Frame):
    """It shows as many entries as fit, and always the new ones."""

    def __init__(self, parent: tk.Misc, look: Look) -> None:
        self._font = look.controls.bold
        height = self._font.metrics("linespace") + look.controls.px(12)
        super().__init__(parent, background=look.palette.window, height=height)
        self._look, self._measure = look, lru_cache(64)(self._font.measure)
        self._heading = look.label(
            self, font=look.controls.heading, foreground=look.palette.quiet
        )
        self._heading.place(relheight=1)
        self._labels: list[ttk.Label] = []
        self._container: Container | None = None
        self.bind("<Configure>", lambda _: self._lay_out())

    def show(self, container: Container) -> None:
        if container != self._container:
            self._container = container
            set_text(self._heading, container.title.upper())
            self._lay_out()

    def _lay_out(self) -> None:
        if (container := self._container) is None:
            return
        x = self._heading.winfo_reqwidth() + self._look.px(GAP)
        for most in range(len(container.entries), -1, -1):
            parts = list(_parts(container, most))
            if x + sum(map(self._width, parts)) <= self.winfo_width():
                break
        while len(self._labels) < len(parts):
            self._labels.append(ttk.Label(self, padding=0, anchor="center"))
        for label in self._labels[len(parts) :]:
            label.place_forget()
        for label, part in zip(self._labels, parts, strict=False):
            self._dress(label, *part)
            label.place(
                x=x, width=self._width(part) - self._look.px(GAP), relheight=1
            )
            x += self._width(part)

    def _dress(self, label: ttk.Label, text: str, kind: str) -> None:
        look = self._look
        label.configure(
            text=text,
            style=look.style(kind or "window", self),
            font=self._font if kind else look.controls.small,
            foreground="" if kind else look.palette.quiet,
        )

    def _width(self, part: Part) -> int:
        # Digits are all as wide, so few texts need be measured.
        shape = part[0].translate(_AS_ZEROS)
        padding = PADDING if part[1] else 0
        return self._measure(shape) + self._look.controls.px(GAP + padding)


_AS_ZEROS = str.maketrans("123456789", "0" * 9)


def _parts(container: Container, most: int) -> Iterator[Part]:
    _, (first_end, last_end), size, entries, gone = container
    if gone:
        yield gone, GONE
    if not size:
        yield "empty", PLAIN
        return
    if first_end:
        yield "← " * bool(gone) + first_end, PLAIN
    place = 0
    for entry in telling_entries(entries, most):
        if entry.place > place:
            yield f"{entry.place - place:,} more", PLAIN
        yield entry.text, skins.NEWCOMER if entry.is_new else WAITING
        place = entry.place + 1
    if size > place:
        yield f"{size - place:,} more", PLAIN
    if last_end:
        yield last_end, PLAIN
