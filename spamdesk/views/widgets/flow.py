"""A row of widgets that wraps instead of being clipped."""

import tkinter as tk
from itertools import chain

from spamdesk.views.widgets.later import Later


class Flow(tk.Frame):
    """A row that wraps. `stretchy`, if set, takes the spare room."""

    def __init__(self, parent: tk.Misc, gap: int) -> None:
        super().__init__(parent, background=parent.cget("background"))
        self._gap, self._hidden = gap, set[tk.Widget]()
        self._groups: list[list[tk.Widget]] = []
        self.stretchy: tk.Widget | None = None
        self._arrange_soon = Later(self, self._arrange)
        self.bind("<Configure>", self._arrange_soon)

    def add(self, widget: tk.Widget, starts_group: bool = False) -> None:
        if starts_group or not self._groups:
            self._groups.append([])
        self._groups[-1].append(widget)
        widget.bind("<Configure>", self._arrange_soon, add=True)
        self._arrange_soon()

    def hide(self, widgets: set[tk.Widget]) -> None:
        """Show all but these."""
        if widgets != self._hidden:
            self._hidden = widgets
            for widget in widgets:
                widget.place_forget()
            self._arrange()

    def clear(self) -> None:
        self._groups = []
        for child in self.winfo_children():
            child.destroy()

    def _rows(self, room: int) -> list[dict[tk.Widget, range]]:
        """Give each widget its pixels in a row. Groups try to stay whole."""
        rows: list[dict[tk.Widget, range]] = []
        start = room
        for every in self._groups:
            group = [each for each in every if each not in self._hidden]
            widths = [widget.winfo_reqwidth() for widget in group]
            whole = sum(widths) + self._gap * (len(group) - 1)
            if whole <= room < start + whole:
                start = room
            for widget, width in zip(group, widths, strict=True):
                if start + width > room:
                    rows.append({})
                    start = 0
                rows[-1][widget] = range(start, start + width)
                start += width + self._gap
            start += self._gap
        return rows

    def _arrange(self) -> None:
        is_placed = self.winfo_width() > 1
        room = self.winfo_width() if is_placed else self.winfo_screenwidth()
        widgets = chain(*self._groups)
        height = max((each.winfo_reqheight() for each in widgets), default=0)
        y = 0
        for row in self._rows(room):
            spare, shift = room - max(span.stop for span in row.values()), 0
            for widget, span in row.items():
                widget.place(x=span.start + shift, y=y, height=height)
                if widget is self.stretchy:
                    widget.place(width=len(span) + spare)
                    shift = spare
            self.configure(height=y + height)
            y += height + self._gap // 2
