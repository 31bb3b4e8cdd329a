"""The row of buttons at the top of a tab, and the palette of tools."""

import tkinter as tk

from spamdesk.views import skins
from spamdesk.views.look import Look
from spamdesk.views.widgets.buttons import Buttons
from spamdesk.views.widgets.card import Card
from spamdesk.views.widgets.flow import Flow


class Toolbar(Flow):
    """Its first button is the tab's primary one."""

    def __init__(self, parent: tk.Misc, look: Look, buttons: Buttons) -> None:
        super().__init__(parent, look.controls.gap)
        self._buttons = buttons

    def button(self, *names: str) -> None:
        for name in names:
            kind = skins.BUTTON if self.children else skins.PRIMARY
            self.add(self._buttons.make(self, name, kind=kind))

    def menu(self, caption: str, names: str) -> None:
        self.add(self._buttons.make_menu(self, caption, names.split()))

    def segments(self, names: str) -> None:
        segments = self._buttons.make_segments(self, names.split())
        self.add(segments, starts_group=True)

    def go_right(self) -> None:
        """Make what follows keep to the right-hand end."""
        self.stretchy = tk.Frame(self, background=self["background"], width=1)
        self.add(self.stretchy, starts_group=True)


def tool_palette(
    parent: tk.Misc, look: Look, buttons: Buttons, names: str
) -> Card:
    card = Card(parent, look, "panel", 4)
    for name in names.split():
        buttons.make_icon(card.body, name, skins.TOOL).pack(pady=1)
    return card
