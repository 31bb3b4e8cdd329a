"""A thin scrollbar that appears only when there is something to scroll."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from typing import Any

from spamdesk.views.look import Look

ORIENTS = {"x": "horizontal", "y": "vertical"}


def add_scrollbar(
    widget: tk.Misc, look: Look, axis: str = "y", parent: tk.Misc | None = None
) -> None:
    bar = Scrollbar(
        parent or widget, look, axis, getattr(widget, f"{axis}view")
    )
    widget[f"{axis}scrollcommand"] = bar.set


def make_readable(text: tk.Text, look: Look, parent: tk.Misc) -> None:
    """Let a long text scroll, by a bar and by the arrow keys."""
    add_scrollbar(text, look, parent=parent)
    text["takefocus"] = True
    text.bind("<Up>", lambda _: text.yview_scroll(-1, "units"))
    text.bind("<Down>", lambda _: text.yview_scroll(1, "units"))


class Scrollbar(ttk.Scrollbar):
    """Lies over the edge of its parent, so it never shifts the layout."""

    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        axis: str,
        command: Callable[..., Any],
    ) -> None:
        super().__init__(
            parent, command=command, takefocus=False, cursor="arrow"
        )
        self._look, self._orient = look, ORIENTS[axis]
        self["orient"] = self._orient
        self._length = {"relheight" if axis == "y" else "relwidth": 1}

    def set(self, first: float | str, last: float | str) -> None:
        super().set(first, last)
        if float(first) <= 0 and float(last) >= 1:
            self.place_forget()
            return
        if not self["style"]:
            paper = self.master.cget("background")
            self["style"] = self._look.styles.scrollbar(self._orient, paper)
        self.place(
            self._length, relx=1, rely=1, anchor="se", bordermode="outside"
        )
        self.lift()
