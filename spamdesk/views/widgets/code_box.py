"""Lines of code with their numbers, one of them lit."""

import tkinter as tk
from collections.abc import Sequence

from spamdesk.views.look import Look
from spamdesk.views.sizes import Font, shrunk
from spamdesk.views.widgets.card import Card
from spamdesk.views.widgets.scrollbar import make_readable

LIT, NUMBER, CODE, MARKED = "lit", "number", "code", "marked"
WRAP_INDENT = " " * 15
TAB_STOP, PAGE_CHARACTERS = 4, 86


class CodeBox(Card):
    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        height: int,
        has_numbers: bool = True,
    ) -> None:
        super().__init__(parent, look, "window", 8)
        palette, self._has_numbers = look.palette, has_numbers
        self.text = look.plain_text(self.body, height=height, width=1)
        self.text.configure(spacing1=look.px(2), spacing3=look.px(2))
        self.text.pack(fill="both", expand=True)
        self.text["state"] = "disabled"
        self.text.tag_configure(LIT, background=palette.highlight)
        self.text.tag_configure(NUMBER, foreground=palette.quiet)
        self.text.tag_configure(
            MARKED, background=palette.route, foreground=palette.panel
        )
        self._seen: object = None  # What it last scrolled to.
        self._marked: Sequence[int] = ()
        self._font: Font | None = None
        self._use(look.code)
        self._lines: Sequence[str] = ()

    def keep_columns(self, count: int, usual: Font) -> None:
        """Shrink this font, if need be, until so many characters fit."""
        wanted = self._look.measure(usual, "0" * count)
        self.text.bind(
            "<Configure>", lambda e: self._use(shrunk(usual, e.width / wanted))
        )

    def _use(self, font: Font) -> None:
        if font != self._font:
            self._font = self.text["font"] = font
            indent = self._look.measure(font, WRAP_INDENT)
            for tag in (CODE, NUMBER):
                self.text.tag_configure(tag, lmargin2=indent)

    def make_a_page(self, width: int, height: int) -> None:
        """Take up to so many pixels, and scroll by keys and by a bar."""
        look, text = self._look, self.text
        text.configure(
            width=min(PAGE_CHARACTERS, width // look.measure(look.code, "0")),
            height=height // (look.line_height(look.code) + look.px(4)),
        )
        make_readable(text, look, text)

    def show(
        self, lines: Sequence[str], lit: int, marked: Sequence[int] = ()
    ) -> None:
        """Show one line lit, and some numbers marked. Lines count from 1."""
        text = self.text
        if lines != self._lines:
            self._lines, digits = lines, len(str(len(lines)))
            text.configure(state="normal")
            text.delete("1.0", "end")
            for number, line in enumerate(lines, 1):
                if self._has_numbers:
                    text.insert("end", f"{number:>{digits}} ", NUMBER)
                text.insert("end", line.expandtabs(TAB_STOP) + "\n", CODE)
            text.configure(state="disabled")
        text.tag_remove(LIT, "1.0", "end")
        if lit:
            text.tag_add(LIT, f"{lit}.0", f"{lit + 1}.0")
        if lit and (lit, lines) != self._seen:
            self._seen = lit, lines
            self._scroll_to(f"{lit}.end", f"{lit}.0")
        text.tag_remove(MARKED, "1.0", "end")
        for row in marked:
            text.tag_add(MARKED, f"{row}.0", f"{row}.{len(str(len(lines)))}")
        if marked and marked != self._marked:
            self._scroll_to(f"{marked[0]}.0")
        self._marked = marked

    def _scroll_to(self, *places: str) -> None:
        """Tk scrolls by pixels, which may leave half a line at the top."""
        for place in places:
            self.text.see(place)
        top_line = self.text.dlineinfo("@0,0")
        if top_line and top_line[1] < 0:
            self.text.yview("@0,0 + 1 display lines")
