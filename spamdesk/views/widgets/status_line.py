"""The line at the foot of a tab, with progress and Cancel during work."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from spamdesk.controllers.tab import Status
from spamdesk.views import skins
from spamdesk.views.look import Look
from spamdesk.views.widgets.buttons import plain_button, set_text

SWING_MILLISECONDS = 40


class StatusLine(tk.Frame):
    def __init__(
        self, parent: tk.Misc, look: Look, cancel: Callable[[], None]
    ) -> None:
        paper, px = look.palette.panel, look.controls.px
        super().__init__(parent, background=paper, padx=px(16))
        self._shown = Status("")
        self._text = look.paragraph(self, **look.as_remark)
        self._detail = look.label(self, **look.as_remark)
        self._work = tk.Frame(self, background=paper)
        self._work_name = look.label(self._work, font=look.controls.small)
        self._bar = ttk.Progressbar(self._work, length=px(120))
        self.cancel_button = plain_button(
            self._work, look, "Cancel", cancel, skins.SEGMENT
        )
        for part in (self._work_name, self._bar, self.cancel_button):
            part.pack(side="left", padx=(look.gap, 0))
        self._text.grid(row=0, column=0, sticky="we")
        self._detail.grid(row=0, column=1, padx=(look.gap, 0))
        self.columnconfigure(0, weight=1)
        self.rowconfigure(0, minsize=px(30))

    def show(self, status: Status) -> None:
        before, self._shown = self._shown, status
        set_text(self._text, status.text)
        if status.busy != before.busy:
            self._show_work(status)
        if status.progress is not None:
            self._bar.configure(value=100 * status.progress)

    def show_detail(self, text: str) -> None:
        set_text(self._detail, text)

    def _show_work(self, status: Status) -> None:
        self._bar.stop()
        if not status.busy:
            self._work.grid_remove()
            return
        self._work_name.configure(text=f"{status.busy}…")
        self._work.grid(row=0, column=2)
        if status.progress is None:
            self._bar.configure(mode="indeterminate")
            self._bar.start(SWING_MILLISECONDS)
