"""Rows of a small picture, a name and a value, for the side panel."""

import tkinter as tk

from spamdesk.views.widgets.buttons import set_text
from spamdesk.views.widgets.side_panel import Section, SidePanel

Rows = list[tuple[tk.PhotoImage, str, str]]


class TableSection(Section[Rows]):
    """It reuses its labels, since it may change on every frame."""

    def __init__(
        self, panel: SidePanel, heading: str, is_code: bool = False
    ) -> None:
        super().__init__(panel)
        self.add_heading(heading)
        self._is_code = is_code
        self._table = tk.Frame(self, background=self.look.palette.panel)
        self._table.pack(fill="x")
        self._table.columnconfigure(2 if is_code else 1, weight=1)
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
            for label, text in zip(labels, texts, strict=True):
                set_text(label, str(text))

    def _add_row(self) -> None:
        look, table, is_code = self.look, self._table, self._is_code
        font = look.code if is_code else look.body
        # Of a name and a value, the one that may be long is the one to wrap.
        name, value = (look.label, look.paragraph)[:: 1 if is_code else -1]
        labels = [
            look.label(table),
            name(table, font=font),
            value(
                table,
                font=font,
                anchor="w" if is_code else "e",
                foreground=look.palette.quiet,
            ),
        ]
        for column, label in enumerate(labels):
            label.grid(
                row=len(self._labels),
                column=column,
                sticky="we",
                padx=(0, look.gap * (column < 2)),
                pady=look.px(2),
            )
        self.panel.scroll_with(*labels)
        self._labels.append(labels)
