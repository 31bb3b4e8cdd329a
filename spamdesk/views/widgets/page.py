"""Read-only text with titles and tables, for Help and the records."""

import tkinter as tk
from collections.abc import Sequence

from spamdesk.controllers.context import PagePart
from spamdesk.drawing.line_plot import line_plot
from spamdesk.views.look import Look
from spamdesk.views.platform import bind_wheel
from spamdesk.views.widgets.scrollbar import Scrollbar
from spamdesk.views.widgets.shape_canvas import ShapeCanvas
from spamdesk.views.widgets.side_panel import NOTCH_PIXELS

WIDTH, MOST_LINES, SHARE_OF_SCREEN = 66, 26, 0.6
PLOT_SIZE = 250, 110
LINES_A_PLOT = 3  # Two stand side by side.
SPARE_LINES = 2  # For the gaps between paragraphs.


class PageText(tk.Text):
    def __init__(
        self, parent: tk.Misc, look: Look, tables: Sequence[PagePart]
    ) -> None:
        room = parent.winfo_screenwidth() * SHARE_OF_SCREEN
        super().__init__(
            parent,
            background=look.palette.panel,
            foreground=look.palette.text,
            font=look.body,
            wrap="word",
            width=min(WIDTH, int(room / look.measure(look.body, "0"))),
            borderwidth=0,
            highlightthickness=0,
            spacing2=look.px(2),
            spacing3=look.px(4),
            cursor="arrow",
            takefocus=True,
        )
        self._look = look
        self.tag_configure("title", font=look.headline, spacing1=look.gap)
        self.tag_configure("text", spacing3=look.gap)
        self.tag_configure(
            "headings", font=look.bold, foreground=look.palette.quiet
        )
        for number, table in enumerate(tables):
            self._add(table, f"table{number}")
        self.delete("end-2c")
        bar = Scrollbar(parent, look, "vertical", self.yview)
        self.configure(
            state="disabled",
            height=self._lines_wanted(),
            yscrollcommand=bar.set,
        )
        self.bind("<Up>", lambda _: self.yview_scroll(-1, "units"))
        self.bind("<Down>", lambda _: self.yview_scroll(1, "units"))

    def _add(self, table: PagePart, tag: str) -> None:
        for text, kind in ((table.title, "title"), (table.text, "text")):
            if text:
                self.insert("end", f"{text}\n", kind)
        for title, values in table.plots:
            plot = ShapeCanvas(self, self._look, self._look.controls)
            plot["width"], plot["height"] = map(self._look.px, PLOT_SIZE)
            plot.show(line_plot, title, values)
            bind_wheel(plot, self._on_wheel)
            self.window_create("end", window=plot)
        self.insert("end", "\n" if table.plots else "")
        stops = [0]
        for column in zip(*table.rows, strict=True):
            widest = max(
                self._look.measure(self._look.bold, x) for x in column
            )
            stops.append(stops[-1] + widest + self._look.px(24))
        self.tag_configure(tag, tabs=tuple(stops[1:]))
        for number, row in enumerate(table.rows):
            kind = {0: "headings", len(table.rows) - 1: "text"}.get(number, "")
            self.insert("end", "\t".join(row) + "\n", (tag, kind))

    def _on_wheel(self, _event: object, _left: float, up: float) -> None:
        self.yview_scroll(round(-up * self._look.px(NOTCH_PIXELS)), "pixels")

    def _lines_wanted(self) -> int:
        lines = sum(
            len(line) // int(self["width"]) + 1
            for line in self.get("1.0", "end").splitlines()
        )
        lines += len(self.children) * LINES_A_PLOT
        room = self.winfo_screenheight() * SHARE_OF_SCREEN / self._look.px(20)
        return min(lines + SPARE_LINES, MOST_LINES, int(room))
