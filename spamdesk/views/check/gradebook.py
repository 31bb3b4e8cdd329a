"""The table of a class's scores, and what the side panel says of it."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import Any

from spamdesk.check.grading.gradebook import Mistake
from spamdesk.controllers.check.grading import BookScreen
from spamdesk.drawing.bars import histogram
from spamdesk.views.look import Look
from spamdesk.views.widgets.card import Card
from spamdesk.views.widgets.scrollbar import add_scrollbar
from spamdesk.views.widgets.shape_canvas import ShapeCanvas
from spamdesk.views.widgets.side_panel import Figures, Section, SidePanel

NAME_WIDTH, CHART_HEIGHT = 130, 120


class GradeTable(Card):
    """`choose` is given a row's number and a column's."""

    def __init__(
        self, parent: tk.Misc, look: Look, choose: Callable[[int, int], None]
    ) -> None:
        super().__init__(parent, look, "panel", 8)
        self._choose = choose
        self._columns: tuple[str, ...] = ()
        self._rows: dict[int, tuple[str, ...]] = {}
        ttk.Style(self).configure(
            "Grades.Treeview", rowheight=look.px(30), font=look.body
        )
        self.tree = tree = ttk.Treeview(
            self.body,
            show="headings",
            style="Grades.Treeview",
            selectmode="browse",
            height=1,
        )
        tree.pack(fill="both", expand=True)
        tree.tag_configure("look", background=look.palette.highlight)
        for axis in "xy":
            add_scrollbar(tree, look, axis, self.body)
        tree.bind(
            "<Double-1>", lambda it: self._open(tree.identify_column(it.x))
        )
        tree.bind("<Return>", lambda _: self._open("#1"))

    def show(self, book: BookScreen) -> None:
        tree, look = self.tree, self._look
        if book.columns != self._columns:
            self._columns = book.columns
            tree["columns"] = list(range(len(book.columns)))
            for number, title in enumerate(book.columns):
                width = look.measure(look.bold, f"{title:0<5}00")
                width = width if number else look.px(NAME_WIDTH)
                anchor: Any = "center" if number else "w"
                tree.heading(number, text=title, anchor=anchor)
                tree.column(number, width=width, minwidth=width, anchor=anchor)
        if book.rows.keys() != self._rows.keys():
            tree.delete(*tree.get_children())
            self._rows = {}
            for number in book.rows:
                tree.insert("", "end", str(number))
        for number, cells in book.rows.items() - self._rows.items():
            tags = ["look"] if "? look" in cells else []
            tree.item(str(number), values=cells, tags=tags)
        self._rows = book.rows

    def _open(self, column: str) -> None:
        for item in self.tree.selection():
            self._choose(int(item), int(column.strip("#") or 1) - 1)


class ClassSummary(Section[tuple[tuple[Mistake, ...], Mistake | None]]):
    """A click on a mistake shows only the students who made it."""

    def __init__(
        self, panel: SidePanel, choose: Callable[[Mistake], None]
    ) -> None:
        self._figures, self._choose = Figures(panel), choose
        super().__init__(panel)
        self.add_heading("Totals")
        self._chart = ShapeCanvas(self, self.look)
        self._chart["height"] = self.look.px(CHART_HEIGHT)
        self._chart.pack(fill="x", pady=(0, self.look.px(12)))
        self._heading = self.add_heading()
        self.cards: list[Card] = []

    def show_book(self, book: BookScreen | None) -> None:
        self._figures.show(book.figures if book else {}, book)
        self.show((book.mistakes, book.chosen) if book else ((), None), book)
        if book:
            self._chart.show(histogram, book.bars, book.full_marks)

    def draw(
        self, content: tuple[tuple[Mistake, ...], Mistake | None]
    ) -> None:
        mistakes, chosen = content
        self._heading["text"] = "WHAT TO TEACH AGAIN" if mistakes else ""
        for card in self.cards:
            card.destroy()
        self.cards = [self._card(each, each == chosen) for each in mistakes]

    def _card(self, mistake: Mistake, is_chosen: bool) -> Card:
        look = self.look
        card = Card(self, look, "tint" if is_chosen else "window", 8)
        card.pack(fill="x", pady=look.px(3))
        count = look.label(
            card.body, str(len(mistake.rows)), font=look.headline
        )
        count.pack(side="left", padx=(look.px(4), look.px(12)))
        words = look.paragraph(card.body, text=mistake.words)
        part = look.label(
            card.body, mistake.part, foreground=look.palette.quiet
        )
        for label in (words, part):
            label.pack(fill="x")
        for each in (card.body, count, words, part):
            each.bind("<ButtonRelease-1>", partial(self._on_click, mistake))
            each["cursor"] = "hand2"
            self.panel.scroll_with(each)
        return card

    def _on_click(self, mistake: Mistake, _event: object) -> None:
        self._choose(mistake)
