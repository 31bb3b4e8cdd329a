"""A folder's files, a row each, grouped by what went wrong."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from spamdesk.controllers.check.folder import FileRow
from spamdesk.views.look import Look
from spamdesk.views.widgets.card import Card
from spamdesk.views.widgets.scrollbar import add_scrollbar


class FolderList(Card):
    def __init__(
        self, parent: tk.Misc, look: Look, choose: Callable[[FileRow], None]
    ) -> None:
        super().__init__(parent, look, "panel", 8)
        self._choose = choose
        self._rows: tuple[FileRow, ...] = ()
        ttk.Style(self).configure(
            "Files.Treeview", rowheight=look.px(26), font=look.body, indent=0
        )
        self.tree = ttk.Treeview(
            self.body,
            show="tree",
            style="Files.Treeview",
            selectmode="browse",
            height=1,
        )
        self.tree.pack(fill="both", expand=True)
        self.tree.tag_configure("group", font=look.bold)
        add_scrollbar(self.tree, look, parent=self.body)
        for event in ("<ButtonRelease-1>", "<Return>"):
            self.tree.bind(event, self._on_choice)

    def show(self, rows: tuple[FileRow, ...]) -> None:
        if rows == self._rows:
            return
        self._rows, group = rows, ""
        self.tree.delete(*self.tree.get_children())
        for number, row in enumerate(rows):
            if row.group != group:
                group = row.group
                badge = self._look.icon(row.tone.value, 16)
                self.tree.insert(
                    "", "end", text=f" {group}", image=badge, tags="group"
                )
            text = f"      {row.name}  ·  {row.summary}"
            self.tree.insert("", "end", str(number), text=text)

    def _on_choice(self, _event: object) -> None:
        for item in filter(str.isdecimal, self.tree.selection()):
            self._choose(self._rows[int(item)])
