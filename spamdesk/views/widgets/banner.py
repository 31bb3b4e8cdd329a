"""A tinted card with a verdict or a warning, and perhaps the next step."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from spamdesk.controllers.tab import Notice, Tone
from spamdesk.controllers.warnings import Warnings
from spamdesk.views import skins
from spamdesk.views.look import Look
from spamdesk.views.widgets.buttons import plain_button, show_if
from spamdesk.views.widgets.card import Card

ROLES = {Tone.PLAIN: "tint", Tone.GOOD: "good_tint", Tone.BAD: "bad_tint"}
BADGE, MARGIN = 28, 10


class Banner(Card):
    """A verdict on a card. With nothing to say, it only keeps its place."""

    def __init__(
        self, parent: tk.Misc, look: Look, perform: Callable[[str], object]
    ) -> None:
        fonts = look.controls  # Large text must leave room for what is below.
        super().__init__(parent, look, "window", MARGIN)
        self._shown: Notice | None = None
        self._badge = look.label(self.body)
        self.headline = look.paragraph(self.body, font=fonts.headline)
        self.text = look.paragraph(self.body, font=fonts.body)
        self.button = plain_button(
            self.body, look, "", lambda: perform(self._action)
        )
        self._action = ""
        self._badge.grid(row=0, rowspan=2, padx=(look.px(4), look.px(12)))
        self.headline.grid(row=0, column=1, sticky="swe")
        self.text.grid(row=1, column=1, sticky="nwe")
        self.button.grid(row=0, rowspan=2, column=2, padx=(look.gap, 0))
        self.body.columnconfigure(1, weight=1)

    def keep_room(self, lines: int) -> None:
        """Be so many lines high, so that what is below keeps still."""
        line = self._look.line_height(self._look.controls.headline) + 2
        self.configure(
            height=lines * line + 2 * self._look.controls.px(MARGIN)
        )
        self.pack_propagate(False)
        self.body.rowconfigure((0, 1), weight=1)

    def show(self, notice: Notice) -> None:
        if notice == self._shown:
            return
        self._shown, look = notice, self._look
        self.recolour(ROLES[notice.tone] if notice.headline else "window")
        badge = look.icon(notice.tone.value, BADGE) if notice.headline else ""
        paper = self.body["background"]
        self._badge.configure(image=badge, background=paper)
        self.headline.configure(text=notice.headline, background=paper)
        self.text.configure(text=notice.text, background=paper)
        self._action, caption = notice.next_step
        self.button.configure(
            text=caption, style=look.style(skins.BUTTON, self.body)
        )
        show_if(self.button, caption)


class WarningStrip(tk.Frame):
    """A strip of warnings across the window, until they are dismissed."""

    def __init__(
        self, parent: tk.Misc, look: Look, warnings: Warnings, above: tk.Widget
    ) -> None:
        paper = look.palette.highlight
        super().__init__(
            parent, background=paper, padx=2 * look.gap, pady=look.gap
        )
        self._warnings, self._above = warnings, above
        self._dismiss = partial(
            plain_button, self, look, "Dismiss", warnings.dismiss
        )
        self._label = look.paragraph(self)
        self._label.pack(side="left", fill="x", expand=True)
        warnings.on_change = self._refresh
        self._refresh()

    def _refresh(self) -> None:
        self._label.configure(text=self._warnings.text)
        if not self._warnings.text:
            self.pack_forget()
            return
        if len(self.children) == 1:  # Most windows never need the button.
            self._dismiss().pack(side="right", before=self._label)
        self.pack(fill="x", before=self._above)
