"""Lines of code with their numbers, one of them lit."""

import tkinter as tk
from collections.abc import Sequence

from spamdesk.views.look import Look
from spamdesk.views.widgets.card import Card

LIT, NUMBER, CODE = "lit", "number", "code"
WRAP_INDENT = " " * 15
TAB_STOP = 4


class CodeBox(Card):
    def __init__(self, parent: tk.Misc, look: Look, height: int) -> None:
        super().__init__(parent, look, "window", 8)
        palette = look.palette
        self.text = tk.Text(
            self.body,
            background=palette.window,
            foreground=palette.text,
            font=look.code,
            wrap="word",
            width=1,
            height=height,
            borderwidth=0,
            highlightthickness=0,
            spacing1=look.px(2),
            spacing3=look.px(2),
            cursor="arrow",
            state="disabled",
        )
        self.text.pack(fill="both", expand=True)
        self.text.tag_configure(LIT, background=palette.highlight)
        self.text.tag_configure(NUMBER, foreground=palette.quiet)
        self.text.tag_configure(CODE, lmargin2=look.code.measure(WRAP_INDENT))
        self.text.tag_configure(
            NUMBER, lmargin2=look.code.measure(WRAP_INDENT)
        )
        self._lines: Sequence[str] = ()

    def show(self, lines: Sequence[str], lit: int) -> None:
        """Lines count from 1."""
        text = self.text
        if lines != self._lines:
            self._lines, digits = lines, len(str(len(lines)))
            text.configure(state="normal")
            text.delete("1.0", "end")
            for number, line in enumerate(lines, 1):
                text.insert(
                    "end",
                    f"{number:>{digits}} ",
                    NUMBER,
                    line.expandtabs(TAB_STOP) + "\n",
                    CODE,
                )
            text.configure(state="disabled")
        text.tag_remove(LIT, "1.0", "end")
        if lit:
            text.tag_add(LIT, f"{lit}.0", f"{lit + 1}.0")
            text.see(f"{lit}.end")
            text.see(f"{lit}.0")
