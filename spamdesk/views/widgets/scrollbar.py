"""A thin scrollbar that appears only when there is something to scroll."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from typing import Any, Literal

from spamdesk.views.look import Look


class Scrollbar(ttk.Scrollbar):
    """It lies over the edge of its parent, so it never shifts the layout."""

    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        orient: Literal["horizontal", "vertical"],
        command: Callable[..., Any],
    ) -> None:
        super().__init__(
            parent,
            orient=orient,
            command=command,
            takefocus=False,
            cursor="arrow",
        )
        self._look, self._orient = look, orient
        self._length = {"relheight" if orient == "vertical" else "relwidth": 1}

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
