"""Rounded sheets that set something apart from what lies under it."""

import tkinter as tk
from tkinter import ttk

from spamdesk.views.look import Look


class Card(ttk.Frame):
    """A rounded sheet, in a colour of the palette. Widgets go in `body`."""

    def __init__(
        self, parent: tk.Misc, look: Look, role: str, margin: int
    ) -> None:
        super().__init__(parent, padding=look.controls.px(margin))
        self._look = look
        self.body = tk.Frame(self)
        self.body.pack(fill="both", expand=True)
        self.recolour(role)

    def recolour(self, role: str) -> None:
        self.configure(style=self._look.style(role, self.master))
        self.body.configure(background=getattr(self._look.palette, role))
