"""The panel that explains, and the sections that go in it."""

import re
import tkinter as tk
from typing import Generic, TypeVar

from spamdesk.controllers.tab import Notice, Tone
from spamdesk.views.look import Look
from spamdesk.views.platform import bind_wheel
from spamdesk.views.widgets.buttons import Buttons, set_text, show_if
from spamdesk.views.widgets.flow import Flow
from spamdesk.views.widgets.later import Later
from spamdesk.views.widgets.scrollbar import add_scrollbar

Content = TypeVar("Content")
NOTCH_PIXELS = 32


def unbroken(text: str) -> str:
    """Keep a line from breaking inside a cell such as (3, 4)."""
    return re.sub(r"(\(\d+,) ", "\\1\N{NO-BREAK SPACE}", text)


class SidePanel(tk.Canvas):
    """A column that scrolls if it must. Sections go in `body`."""

    def __init__(self, parent: tk.Misc, look: Look) -> None:
        background = look.palette.panel
        super().__init__(parent, background=background, highlightthickness=0)
        self.configure(yscrollincrement=1, width=1)
        self.look, self._owed_pixels = look, 0.0
        self._sheet = tk.Frame(self, background=background)
        self._sheet.columnconfigure(0, weight=1)
        self.body = look.frame(self._sheet, background, 20, 8)
        self.body.grid(sticky="nsew")
        self.body.columnconfigure(0, weight=1)
        self._item = self.create_window(0, 0, window=self._sheet, anchor="nw")
        add_scrollbar(self, look)
        fit_soon = Later(self, self._fit)
        self.bind("<Configure>", fit_soon)
        self._sheet.bind("<Configure>", fit_soon)
        self.bind("<Prior>", lambda _: self.yview_scroll(-1, "pages"))
        self.bind("<Next>", lambda _: self.yview_scroll(1, "pages"))
        self.scroll_with(self.body)

    def scroll_with(self, *widgets: tk.Misc) -> None:
        """Let the wheel scroll the panel while it is over these widgets."""
        for widget in widgets:
            bind_wheel(widget, self._on_wheel)

    def _on_wheel(self, _event: object, _left: float, up: float) -> None:
        """Scroll, and carry over what is left of a touchpad's small step."""
        wanted = self._owed_pixels - up * self.look.px(NOTCH_PIXELS)
        self._owed_pixels = wanted - int(wanted)
        self.yview_scroll(int(wanted), "units")

    def _fit(self) -> None:
        self.itemconfigure(self._item, width=self.winfo_width())
        self._sheet.rowconfigure(0, minsize=self.winfo_height())
        height = self._sheet.winfo_height()
        self.configure(
            scrollregion=(0, 0, 0, height),
            takefocus=height > self.winfo_height(),
        )


class Section(tk.Frame, Generic[Content]):
    """A part of the panel that is redrawn only when its content changes."""

    def __init__(self, panel: SidePanel) -> None:
        look = self.look = panel.look
        super().__init__(panel.body, background=look.palette.panel)
        self.panel = panel
        self._content: Content | None = None
        self.row = len(panel.body.children)
        self.grid(row=self.row, sticky="nsew", pady=look.px(8))
        self.grid_remove()
        panel.scroll_with(self)

    def show(self, content: Content, is_wanted: object = True) -> None:
        if content != self._content:
            self._content = content
            self.draw(content)
        show_if(self, is_wanted)

    def draw(self, content: Content) -> None:
        raise NotImplementedError

    def add_heading(self, text: str = "") -> tk.Label:
        look = self.look
        label = look.paragraph(self, text=text.upper(), **look.as_heading)
        label.pack(fill="x", pady=(0, look.px(4)))
        return label


class Figures(Section[dict[str, str]]):
    """Large numbers, each under its name."""

    def __init__(self, panel: SidePanel) -> None:
        super().__init__(panel)
        self.values: dict[str, tk.Label] = {}

    def draw(self, content: dict[str, str]) -> None:
        if content.keys() != self.values.keys():
            self._lay_out(list(content))
        for name, value in content.items():
            set_text(self.values[name], value)

    def _lay_out(self, names: list[str]) -> None:
        for child in self.winfo_children():
            child.destroy()
        look = self.look
        row = Flow(self, look.px(12))
        row.pack(fill="x")
        self.values = {}
        for name in names:
            box = tk.Frame(row, background=look.palette.panel)
            look.label(box, name.upper(), **look.as_small_heading).pack(
                fill="x"
            )
            self.values[name] = look.label(box, font=look.controls.figure)
            self.values[name].pack(fill="x")
            row.add(box, starts_group=True)


class NoticeSection(Section[Notice]):
    def __init__(self, panel: SidePanel) -> None:
        super().__init__(panel)
        look = self.look
        self._heading = look.paragraph(self, **look.as_heading)
        self.headline = look.paragraph(self, font=look.headline)
        self.text = look.paragraph(self)
        self._heading.grid(sticky="we", pady=(0, look.px(4)))
        for row, label in enumerate((self.headline, self.text), 1):
            label.grid(row=row, sticky="we", pady=(look.px(2), 0))
        self.columnconfigure(0, weight=1)
        panel.scroll_with(self._heading, self.headline, self.text)

    def draw(self, content: Notice) -> None:
        palette = self.look.palette
        inks = {Tone.GOOD: palette.good, Tone.BAD: palette.bad}
        ink = inks.get(content.tone, palette.text)
        self._heading.configure(text=content.heading.upper())
        self.headline.configure(text=content.headline, foreground=ink)
        self.text.configure(text=unbroken(content.text))
        for label in (self.headline, self.text):
            show_if(label, label["text"])


class Offered(Section[None]):
    """Buttons that are on show only while they apply, but for those `kept`."""

    def __init__(
        self, panel: SidePanel, buttons: Buttons, names: str, kept: str = ""
    ) -> None:
        super().__init__(panel)
        self._buttons, self._names = buttons, names.split()
        self._has_kept, self._row = (
            bool(kept),
            Flow(self, self.look.controls.gap),
        )
        self._row.pack(fill="x")
        for name in [*kept.split(), *self._names]:
            self._row.add(button := buttons.make(self._row, name))
            panel.scroll_with(button)

    def refresh(self) -> None:
        buttons = self._buttons
        idle = [it for it in self._names if not buttons.actions[it].enabled()]
        self._row.hide({buttons[name] for name in idle})
        self.show(None, self._has_kept or idle != self._names)
