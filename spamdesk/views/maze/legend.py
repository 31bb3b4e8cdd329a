"""The legend: the file, the maze as it is read, and each symbol's meaning."""

import tkinter as tk
from tkinter import ttk

from spamdesk.controllers.maze.legend_form import (
    AS_MARKED,
    DIRECTION,
    SWAPPED,
    Answers,
    LegendForm,
    SymbolRow,
)
from spamdesk.drawing.viewport import Viewport
from spamdesk.views import artwork
from spamdesk.views.look import Look
from spamdesk.views.maze.canvas import MazeCanvas
from spamdesk.views.widgets.buttons import choice_of, plain_button
from spamdesk.views.widgets.card import Card
from spamdesk.views.widgets.modal import Modal

REMEMBER = "Remember this for files with the same symbols"
PICTURE, LARGEST_CELL, TICK_BOX, TEXT_WIDTH = (300, 230), 40, 20, 620
MOST_IN_A_COLUMN, LONGEST_LABEL = 6, 8


class LegendBox(Modal):
    def __init__(self, root: tk.Tk, look: Look, form: LegendForm) -> None:
        super().__init__(root, look, "Legend")
        self._form, self._given = form, False
        self._values = {
            row.symbol: tk.StringVar(self, row.chosen) for row in form.rows
        }
        self._values[DIRECTION] = tk.StringVar(self, AS_MARKED)
        self._remembers = tk.BooleanVar(self, False)
        self._sizes = sizes = look.controls
        self._line(self.body, form.title, font=sizes.headline)
        self._line(self.body, form.advice, **look.as_remark)
        if form.excerpt and len(form.rows) <= MOST_IN_A_COLUMN:
            text = "\n".join(form.excerpt)
            look.label(self._column("The file"), text, font=sizes.code).pack()
        self._add_picture(self._column(form.heading, grows=True))
        self._first_choice = self._add_rows(self._column("Symbols"))
        self._add_tick_box()
        for value in self._values.values():
            value.trace_add("write", lambda *_: self._show())
        self._show()

    def ask(self) -> tuple[Answers, bool] | None:
        answers = {"Open": self._accept, "Cancel": self.destroy}
        self.run(answers, focus=self._first_choice)
        return (self._answers, self._remembers.get()) if self._given else None

    @property
    def _answers(self) -> Answers:
        return {symbol: each.get() for symbol, each in self._values.items()}

    def _accept(self) -> None:
        if self._has_maze:
            self._given = True
            self.destroy()
        else:
            self.bell()

    def _show(self) -> None:
        scene, words = self._form.preview(self._answers)
        palette, self._has_maze = self._look.palette, scene is not None
        ink = palette.quiet if scene else palette.bad
        self._words.configure(text=words, foreground=ink)
        if scene:
            self._canvas.show(scene)
            self._canvas.viewport.load(scene.grid.rows, scene.grid.cols)

    def _line(self, parent: tk.Misc, text: str, **options: object) -> None:
        width = self._sizes.px(TEXT_WIDTH)
        label = self._look.label(parent, text, wraplength=width, **options)
        label.pack(anchor="w", pady=(0, self._sizes.gap))

    def _column(self, heading: str, grows: bool = False) -> tk.Frame:
        look, gap = self._look, self._sizes.gap
        column = tk.Frame(self.body, background=look.palette.panel)
        is_first = not any(
            isinstance(each, tk.Frame) for each in self.body.pack_slaves()
        )
        left = 0 if is_first else 3 * gap
        column.pack(side="left", fill="both", expand=grows)
        column.pack(padx=(left, 0), pady=(gap, 0))
        quiet = look.palette.quiet
        self._line(
            column, heading.upper(), font=self._sizes.heading, foreground=quiet
        )
        return column

    def _add_picture(self, column: tk.Frame) -> None:
        look, px = self._look, self._sizes.px
        self._words = look.paragraph(
            column, height=3, anchor="nw", font=self._sizes.small
        )
        self._words.pack(side="bottom", fill="x", pady=(self._sizes.gap, 0))
        viewport = Viewport((2, 2), 0, px(LARGEST_CELL))
        self._canvas = canvas = MazeCanvas(column, look, viewport)
        viewport.on_change = canvas.redraw_soon
        width, height = map(px, PICTURE)
        canvas.configure(width=width, height=height, takefocus=False)
        canvas.pack(fill="both", expand=True)

    def _add_rows(self, column: tk.Frame) -> ttk.Widget:
        table = tk.Frame(column, background=self._look.palette.panel)
        table.pack(anchor="w")
        choices = [
            self._add_row(table, row, *divmod(index, MOST_IN_A_COLUMN))
            for index, row in enumerate(self._form.rows)
        ]
        self.swap = plain_button(
            column, self._look, "Swap the ends", self._swap
        )
        self.swap.pack(anchor="w", pady=self._sizes.gap)
        return choices[0]

    def _swap(self) -> None:
        direction = self._values[DIRECTION]
        direction.set(AS_MARKED if direction.get() == SWAPPED else SWAPPED)

    def _add_row(
        self, table: tk.Frame, row: SymbolRow, block: int, line: int
    ) -> ttk.Widget:
        look, sizes, left = self._look, self._sizes, 3 * block
        margin = (2 * sizes.gap * block, 0)
        if row.times:
            key = Card(table, look, "window", 5)
            text = row.label[:LONGEST_LABEL]
            label = look.label(key.body, text, font=sizes.code)
            label.configure(anchor="center", width=max(len(text), 2))
            label.pack()
            key.grid(row=line, column=left, sticky="w", padx=margin)
            count = look.label(table, row.times, **look.as_remark)
            count.grid(row=line, column=left + 1, sticky="w", padx=sizes.gap)
        else:
            name = look.label(table, row.label, font=sizes.body)
            name.grid(
                row=line, column=left, columnspan=2, sticky="w", padx=margin
            )
        choice = choice_of(table, look, row.options, self._values[row.symbol])
        choice["width"] = max(map(len, row.options))
        choice.grid(row=line, column=left + 2, sticky="we", pady=sizes.px(3))
        return choice

    def _add_tick_box(self) -> None:
        look, palette = self._look, self._look.palette
        side = self._sizes.px(TICK_BOX)
        tk.Checkbutton(
            self.footer,
            text=f" {REMEMBER}",
            variable=self._remembers,
            image=look.sprite(side, artwork.tick_box(palette, False)),
            selectimage=look.sprite(side, artwork.tick_box(palette, True)),
            compound="left",
            indicatoron=False,
            font=self._sizes.body,
            borderwidth=0,
            foreground=palette.text,
            activeforeground=palette.text,
            background=palette.window,
            activebackground=palette.window,
            selectcolor=palette.window,
            highlightbackground=palette.window,
            highlightcolor=palette.accent,
            highlightthickness=2,
        ).pack(side="left", padx=self._sizes.gap)
