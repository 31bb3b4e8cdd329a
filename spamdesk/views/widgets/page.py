"""Read-only text with titles and tables, for Help and the records."""

import tkinter as tk
from collections.abc import Sequence

from spamdesk.controllers.context import PagePart
from spamdesk.drawing.line_plot import line_plot
from spamdesk.views.look import Look
from spamdesk.views.platform import bind_wheel
from spamdesk.views.widgets.scrollbar import make_readable
from spamdesk.views.widgets.shape_canvas import ShapeCanvas
from spamdesk.views.widgets.side_panel import NOTCH_PIXELS

WIDTH, MOST_LINES, SHARE_OF_SCREEN = 66, 26, 0.6
PLOT_SIZE = 250, 110
LINES_A_PLOT = 3  # Two stand side by side.
SPARE_LINES = 2  # For the gaps between paragraphs.


def page_of(parent: tk.Misc, look: Look, parts: Sequence[PagePart]) -> tk.Text:
    room = parent.winfo_screenwidth() * SHARE_OF_SCREEN
    width = min(WIDTH, int(room / look.measure(look.body, "0")))
    page = look.plain_text(parent, width=width)
    page.configure(spacing2=look.px(2), spacing3=look.px(4))
    page.tag_configure("title", font=look.headline, spacing1=look.gap)
    page.tag_configure("text", spacing3=look.gap)
    page.tag_configure(
        "headings", font=look.bold, foreground=look.palette.quiet
    )
    for number, part in enumerate(parts):
        for text, kind in ((part.title, "title"), (part.text, "text")):
            if text:
                page.insert("end", f"{text}\n", kind)
        _add_plots(page, look, part)
        _add_table(page, look, part, f"table{number}")
    page.delete("end-2c")
    page.configure(state="disabled", height=_lines_wanted(page, look))
    make_readable(page, look, parent)
    return page


def _add_plots(page: tk.Text, look: Look, part: PagePart) -> None:
    def scroll(_event: object, _left: float, up: float) -> None:
        page.yview_scroll(round(-up * look.px(NOTCH_PIXELS)), "pixels")

    for title, values in part.plots:
        plot = ShapeCanvas(page, look, look.controls)
        plot["width"], plot["height"] = map(look.px, PLOT_SIZE)
        plot.show(line_plot, title, values)
        bind_wheel(plot, scroll)
        page.window_create("end", window=plot)
    page.insert("end", "\n" if part.plots else "")


def _add_table(page: tk.Text, look: Look, part: PagePart, tag: str) -> None:
    stops = [0]
    for column in zip(*part.rows, strict=True):
        widest = max(look.measure(look.bold, text) for text in column)
        stops.append(stops[-1] + widest + look.px(24))
    page.tag_configure(tag, tabs=tuple(stops[1:]))
    for number, row in enumerate(part.rows):
        kind = {0: "headings", len(part.rows) - 1: "text"}.get(number, "")
        page.insert("end", "\t".join(row) + "\n", (tag, kind))


def _lines_wanted(page: tk.Text, look: Look) -> int:
    texts = page.get("1.0", "end").splitlines()
    lines = sum(len(each) // int(page["width"]) + 1 for each in texts)
    lines += len(page.children) * LINES_A_PLOT
    room = page.winfo_screenheight() * SHARE_OF_SCREEN / look.px(20)
    return min(lines + SPARE_LINES, MOST_LINES, int(room))
