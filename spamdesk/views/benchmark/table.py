"""The figures behind the chart."""

import tkinter as tk
from tkinter import ttk

from spamdesk.views.benchmark.chart import series_text_colour
from spamdesk.views.look import Look
from spamdesk.views.widgets.scrollbar import Scrollbar


class ResultTable(tk.Frame):
    def __init__(self, parent: tk.Misc, look: Look) -> None:
        palette = look.palette
        super().__init__(
            parent,
            background=palette.panel,
            highlightthickness=1,
            highlightbackground=palette.rule,
        )
        self._look = look
        self._rows: list[list[str]] = []
        self.tree = ttk.Treeview(self, show="headings", selectmode="none")
        self.tree.pack(fill="x", padx=look.gap, pady=(look.px(4), look.px(12)))
        self.tree.configure(
            xscrollcommand=Scrollbar(self, "horizontal", self.tree.xview).set
        )
        self.tree.bind("<Left>", lambda _: self.tree.xview_moveto(0))
        self.tree.bind("<Right>", lambda _: self.tree.xview_moveto(1))
        self.tree.bind("<Configure>", lambda _: self._fit_columns())

    def show(self, rows: list[list[str]]) -> None:
        """The first row holds the headings."""
        if rows == self._rows:
            return
        self._rows, tree = rows, self.tree
        headings, *series = rows
        tree.delete(*tree.get_children())
        tree.configure(columns=list(range(len(headings))), height=len(series))
        for number, heading in enumerate(headings):
            tree.heading(number, text=heading, anchor="e")
        for number, row in enumerate(series):
            tree.insert("", "end", values=row, tags=f"series{number}")
            tree.tag_configure(
                f"series{number}",
                foreground=series_text_colour(self._look.palette, number),
            )
        self._fit_columns()

    def _fit_columns(self) -> None:
        """Give each column what its text needs, and share out the rest."""
        look = self._look
        needs = [
            max(map(look.small.measure, column)) + look.px(12)
            for column in zip(*self._rows, strict=True)
        ]
        spare = max(self.tree.winfo_width() - sum(needs), 0)
        for number, need in enumerate(needs):
            self.tree.column(
                number,
                width=need + spare // len(needs),
                stretch=False,
                anchor="e" if number else "w",
            )
