"""The cells that will leave the queue or the stack next."""

import tkinter as tk
from tkinter import ttk

from spamdesk.controllers.maze.screen import FRONTIER_CELLS_SHOWN
from spamdesk.models.position import Position
from spamdesk.views.look import Look
from spamdesk.views.widgets.buttons import set_text


class FrontierStrip(tk.Frame):
    """It shows as many as fit, and keeps its height while it is bare."""

    def __init__(self, parent: tk.Misc, look: Look) -> None:
        height = look.bold.metrics("linespace") + look.px(12)
        super().__init__(parent, background=look.palette.window, height=height)
        self._look = look
        self._heading = look.label(self, **look.as_heading)
        self._heading.place(relheight=1)
        self._empty = look.label(self, "empty", foreground=look.palette.quiet)
        style = look.style("frontier", self)
        self.chips = [
            ttk.Label(
                self, style=style, font=look.bold, padding=0, anchor="center"
            )
            for _ in range(FRONTIER_CELLS_SHOWN)
        ]
        self._shown: tuple[str, list[Position]] = "", []
        self.bind("<Configure>", lambda _: self._lay_out())

    def show(self, heading: str, cells: list[Position]) -> None:
        if (heading, cells) != self._shown:
            self._shown = heading, cells
            set_text(self._heading, heading.upper())
            self._lay_out()

    def _lay_out(self) -> None:
        (heading, cells), look = self._shown, self._look
        x = self._heading.winfo_reqwidth() + look.px(12)
        if heading and not cells:
            self._empty.place(x=x, relheight=1)
        else:
            self._empty.place_forget()
        texts = [f"{row}, {col}" for row, col in cells]
        width = max(map(look.bold.measure, texts), default=0) + look.px(20)
        for number, chip in enumerate(self.chips):
            text = texts[number] if number < len(texts) else ""
            set_text(chip, text)
            if text and x + width <= self.winfo_width():
                chip.place(x=x, width=width, relheight=1)
            else:
                chip.place_forget()
            x += width + look.px(6)
