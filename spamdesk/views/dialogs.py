"""The questions that controllers may ask, as Tk dialogs."""

import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from operator import mul
from tkinter import ttk
from typing import TYPE_CHECKING

from spamdesk.controllers.context import Answer, Field, PagePart
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.wording import sentence
from spamdesk.views import skins
from spamdesk.views.file_dialogs import FileDialogs
from spamdesk.views.look import Look
from spamdesk.views.platform import hand_over_clipboard
from spamdesk.views.widgets.buttons import choice_of
from spamdesk.views.widgets.code_box import CodeBox
from spamdesk.views.widgets.modal import Modal
from spamdesk.views.widgets.page import page_of

if TYPE_CHECKING:
    from spamdesk.controllers.maze.legend_form import LegendForm

TEXT_WIDTH, FIELD_CHARACTERS = 400, 22
LONGEST_MESSAGE = 600
SHARE_OF_WINDOW = 0.85, 0.65


class TkDialogs(FileDialogs):
    def __init__(
        self, root: tk.Tk, look: Look, warn: Callable[[str], None]
    ) -> None:
        super().__init__(root, look)
        self.warn = warn

    def ask(self, title: str, text: str, answers: Sequence[str]) -> str | None:
        look, box = self._look, self._titled_box(title)
        look.label(
            box.body, text[:LONGEST_MESSAGE], wraplength=look.px(TEXT_WIDTH)
        ).grid(sticky="w")
        given: list[str] = []

        def give(answer: str) -> None:
            given.append(answer)
            box.destroy()

        with self._interrupting():
            box.run({answer: partial(give, answer) for answer in answers})
        return given[0] if given else None

    def ask_form(
        self,
        title: str,
        fields: Sequence[Field],
        read: Callable[[dict[str, str]], Answer],
    ) -> Answer | None:
        look, box = self._look, self._titled_box(title)
        values = {
            field.label: tk.StringVar(box, str(field.value))
            for field in fields
        }
        first, *_ = [
            self._add_field(box.body, f, values[f.label]) for f in fields
        ]
        reason = look.paragraph(box.body, foreground=look.palette.bad)
        given: list[Answer] = []

        def accept() -> None:
            texts = {
                label: each.get().strip() for label, each in values.items()
            }
            try:
                given.append(read(texts))
                box.destroy()
            except SpamdeskError as error:
                reason.configure(text=sentence(error)[:LONGEST_MESSAGE])
                reason.grid(columnspan=2, sticky="we", pady=(look.gap, 0))

        if isinstance(first, ttk.Entry):
            first.selection_range(0, "end")
        with self._interrupting():
            box.run({"OK": accept, "Cancel": box.destroy}, focus=first)
        return given[0] if given else None

    def ask_legend(
        self, form: "LegendForm"
    ) -> tuple[Mapping[str, str], bool] | None:
        # Imported late, since the first tab does not need it.
        from spamdesk.views.maze.legend import LegendBox

        with self._interrupting():
            return LegendBox(self._root, self._look, form).ask()

    def show_page(self, title: str, tables: Sequence[PagePart]) -> None:
        box = Modal(self._root, self._look, title)
        page = page_of(box.body, self._look, tables)
        page.pack(fill="both", expand=True)
        with self._interrupting():
            box.run({"Close": box.destroy}, focus=page)

    def show_code(self, title: str, lines: Sequence[str], top: int) -> None:
        look, box = self._look, Modal(self._root, self._look, title)
        code = CodeBox(box.body, look, 1)
        room = self._root.winfo_width(), self._root.winfo_height()
        code.make_a_page(*map(round, map(mul, room, SHARE_OF_WINDOW)))
        code.show(lines, 0)
        code.text.yview(f"{top}.0")
        code.pack(fill="both", expand=True)
        with self._interrupting():
            box.run({"Close": box.destroy}, focus=code.text)

    def copy(self, text: str) -> None:
        self._root.clipboard_clear()
        self._root.clipboard_append(text)
        hand_over_clipboard()

    def paste(self) -> str:
        try:
            return self._root.clipboard_get()
        except tk.TclError:  # It is empty, or holds no text.
            return ""

    def _titled_box(self, title: str) -> Modal:
        look, box = self._look, Modal(self._root, self._look, title)
        box.resizable(False, False)
        look.label(box.body, title, font=look.headline).grid(
            columnspan=2, sticky="w", pady=(0, look.gap)
        )
        return box

    def _add_field(
        self, form: tk.Frame, field: Field, value: tk.StringVar
    ) -> ttk.Widget:
        look, row = self._look, form.grid_size()[1]
        look.label(form, field.label).grid(
            row=row, sticky="w", padx=(0, look.px(16))
        )
        entry: ttk.Widget
        if field.options:
            entry = choice_of(form, look, field.options, value)
        else:
            style = look.style(skins.FIELD, form)
            entry = ttk.Entry(
                form, style=style, width=FIELD_CHARACTERS, textvariable=value
            )
        entry.grid(row=row, column=1, sticky="we", pady=look.px(4))
        return entry
