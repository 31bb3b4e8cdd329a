"""A strip across the window that shows warnings until it is dismissed."""

import tkinter as tk
from tkinter import ttk

from spamdesk.controllers.warnings import Warnings
from spamdesk.views.look import Look


class Banner(tk.Frame):
    def __init__(
        self, parent: tk.Misc, look: Look, warnings: Warnings, above: tk.Widget
    ) -> None:
        super().__init__(
            parent,
            background=look.palette.highlight,
            padx=look.px(12),
            pady=look.gap,
        )
        self._warnings, self._above = warnings, above
        dismiss = ttk.Button(
            self, text="Dismiss", command=warnings.dismiss, takefocus=False
        )
        dismiss.pack(side="right", padx=(look.gap, 0))
        self._label = look.paragraph(self)
        self._label.pack(fill="x", expand=True)
        warnings.on_change = self._refresh
        self._refresh()

    def _refresh(self) -> None:
        self._label.configure(text=self._warnings.text)
        if self._warnings.text:
            self.pack(fill="x", before=self._above)
        else:
            self.pack_forget()
