"""Rows of a small picture, a name and a value, for the side panel."""

import tkinter as tk
from collections.abc import Sequence

from spamdesk.views.sizes import Font
from spamdesk.views.widgets.buttons import set_text, show_if
from spamdesk.views.widgets.side_panel import Section, SidePanel

Rows = Sequence[tuple[tk.PhotoImage | str, str, str]]


class TableSection(Section[Rows]):
    """A table that reuses its labels, as it may change on every frame."""

    def __init__(
        self, panel: SidePanel, heading: str, font: Font | None = None
    ) -> None:
        """Wrap the names or, if a `font` is given for them, the values."""
        super().__init__(panel)
        self.add_heading(heading)
        self._font = font
        self._table = tk.Frame(self, background=self.look.palette.panel)
        self._table.pack(fill="x")
        self._table.columnconfigure(2 if font else 1, weight=1)
        self._labels: list[list[tk.Label]] = []

    def draw(self, content: Rows) -> None:
        while len(self._labels) < len(content):
            self._add_row()
        while len(self._labels) > len(content):
            for label in self._labels.pop():
                label.destroy()
        for (picture, *labels), (image, *texts) in zip(
            self._labels, content, strict=True
        ):
            picture.configure(image=image)
            show_if(picture, image)
            for label, text in zip(labels, texts, strict=True):
                set_text(label, str(text))

    def _add_row(self) -> None:
        look, table, font = self.look, self._table, self._font
        if font:
            texts = [
                look.label(table, font=font),
                look.paragraph(table, font=font),
            ]
        else:
            texts = [look.paragraph(table), look.label(table, anchor="e")]
        texts[-1]["foreground"] = look.palette.quiet
        labels = [look.label(table), *texts]
        for column, label in enumerate(labels):
            label.grid(row=len(self._labels), column=column, sticky="we")
            gap = look.gap if column < len(texts) else 0
            label.grid(padx=(0, gap), pady=look.px(1))
        self.panel.scroll_with(*labels)
        self._labels.append(labels)
