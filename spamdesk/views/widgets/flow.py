"""A row of widgets that wraps instead of being clipped."""

import tkinter as tk

from spamdesk.views.widgets.later import Later


class Flow(tk.Frame):
    def __init__(self, parent: tk.Misc, gap: int) -> None:
        super().__init__(parent, background=parent.cget("background"))
        self._gap = gap
        self._items: list[tuple[tk.Widget, bool]] = []
        self._arrange_soon = Later(self, self._arrange)
        self.bind("<Configure>", self._arrange_soon)

    def add(self, widget: tk.Widget, starts_group: bool = False) -> None:
        self._items.append((widget, starts_group))
        widget.bind("<Configure>", self._arrange_soon, add=True)
        self._arrange_soon()

    def _arrange(self) -> None:
        height = max(
            (widget.winfo_reqheight() for widget, _ in self._items), default=1
        )
        room = (
            self.winfo_width()
            if self.winfo_width() > 1
            else self.winfo_screenwidth()
        )
        x = y = 0
        for widget, starts_group in self._items:
            x += self._gap if starts_group and x else 0
            if x and x + widget.winfo_reqwidth() > room:
                x, y = 0, y + height + self._gap // 2
            widget.place(x=x, y=y, height=height)
            x += widget.winfo_reqwidth() + self._gap * 3 // 4
        self.configure(height=y + height)
