"""The figures behind the chart."""

import tkinter as tk
from functools import cache
from tkinter import ttk

from spamdesk.drawing.chart import series_text_colour
from spamdesk.views.look import Look
from spamdesk.views.sizes import Font, shrunk
from spamdesk.views.widgets.scrollbar import add_scrollbar


class ResultTable(tk.Frame):
    def __init__(self, parent: tk.Misc, look: Look) -> None:
        super().__init__(parent, background=look.palette.panel)
        # The chart is what an audience reads, so it gets the room.
        style, sizes = ttk.Style(self), look.controls
        row_height = sizes.line_height(sizes.small) + sizes.px(5)
        style.configure("Treeview", rowheight=row_height)
        style.configure("Heading", font=sizes.heading)
        self._look = look
        self._rows: list[list[str]] = []
        self._needs = cache(self._measure)  # Measuring is slow.
        self.tree = ttk.Treeview(self, show="headings", selectmode="none")
        self.tree.pack(fill="x", padx=sizes.px(4), pady=(0, sizes.px(10)))
        add_scrollbar(self.tree, look, "x", self)
        self.tree.bind("<Left>", lambda _: self.tree.xview_moveto(0))
        self.tree.bind("<Right>", lambda _: self.tree.xview_moveto(1))
        self.tree.bind("<Configure>", lambda _: self._fit_columns())

    def show(self, rows: list[list[str]]) -> None:
        """Show some rows, of which the first holds the headings."""
        if rows == self._rows:
            return
        self._rows, tree = rows, self.tree
        self._needs.cache_clear()
        headings, *series = rows
        tree.delete(*tree.get_children())
        tree.configure(columns=list(range(len(headings))), height=len(series))
        for number, heading in enumerate(headings):
            tree.heading(number, text=heading, anchor="e")
        for number, row in enumerate(series):
            ink = series_text_colour(self._look.palette, number)
            tree.insert("", "end", values=row, tags=("row", ink))
            tree.tag_configure(ink, foreground=ink)
        self._fit_columns()

    def _fit_columns(self) -> None:
        """Give each column what its text needs, and share out the rest."""
        usual, room = self._look.controls.small, self.tree.winfo_width()
        font = shrunk(usual, room / max(sum(self._needs(usual)), 1))
        self.tree.tag_configure("row", font=font)
        needs = self._needs(font)
        spare = max(self.tree.winfo_width() - sum(needs), 0)
        for number, need in enumerate(needs):
            self.tree.column(
                number,
                width=need + spare // len(needs),
                stretch=False,
                anchor="e" if number else "w",
            )

    def _measure(self, font: Font) -> list[int]:
        sizes, needs = self._look.controls, []
        for heading, *cells in zip(*self._rows, strict=True):
            widths = (sizes.measure(font, cell) for cell in cells)
            widest = max([sizes.measure(sizes.heading, heading), *widths])
            needs.append(widest + sizes.px(10))
        return needs
