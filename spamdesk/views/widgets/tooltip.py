"""A few words that appear when the pointer rests on a widget."""

import tkinter as tk

from spamdesk.views.look import Look
from spamdesk.views.widgets.later import Later

REST_MILLISECONDS = 500


class Tooltip:
    """A label laid over the window, so it can never stray off it."""

    def __init__(self, widget: tk.Widget, look: Look, text: str) -> None:
        self._widget, self._look, self._text = widget, look, text
        self._label: tk.Label | None = None
        self._show_soon = Later(widget, self._show, REST_MILLISECONDS)
        widget.bind("<Enter>", self._show_soon, add=True)
        for event in ("<Leave>", "<ButtonPress>", "<Unmap>", "<Destroy>"):
            widget.bind(event, self._hide, add=True)

    def _show(self) -> None:
        self._hide()
        widget, look = self._widget, self._look
        window = widget.winfo_toplevel()
        self._label = label = look.label(
            window,
            self._text,
            background=look.palette.text,
            foreground=look.palette.panel,
            font=look.small,
            padx=look.gap,
            pady=look.px(4),
            wraplength=look.px(360),
        )
        x = widget.winfo_rootx() - window.winfo_rootx()
        y = widget.winfo_rooty() - window.winfo_rooty()
        below = y + widget.winfo_height() + look.px(4)
        fits_below = below + label.winfo_reqheight() < window.winfo_height()
        label.place(
            x=min(x, window.winfo_width() - label.winfo_reqwidth()),
            y=below if fits_below else y - label.winfo_reqheight(),
        )

    def _hide(self, _event: object = None) -> None:
        self._show_soon.clear()
        if self._label is not None:
            self._label.destroy()
            self._label = None
