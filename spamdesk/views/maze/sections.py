"""The Maze tab's own parts of the side panel."""

import tkinter as tk
from collections.abc import Callable, Sequence

from spamdesk.models.grid.route import Leg
from spamdesk.views import skins
from spamdesk.views.widgets.buttons import Buttons
from spamdesk.views.widgets.code_box import CodeBox
from spamdesk.views.widgets.side_panel import Section, SidePanel

LONGEST_LINE = 36
Instructions = list[tuple[str, Leg | None]]


class Pseudocode(Section[tuple[Sequence[str], int]]):
    """The pseudocode, with its current line lit."""

    def __init__(self, panel: SidePanel, buttons: Buttons) -> None:
        super().__init__(panel)
        self.add_heading("The algorithm")
        self.code = CodeBox(self, self.look, 1, has_numbers=False)
        self.code.pack(fill="x")
        self.code.text.configure(
            wrap="none", takefocus=False, spacing1=1, spacing3=1
        )
        self.code.keep_columns(LONGEST_LINE, self.look.controls.code)
        buttons.make(self, "source", kind=skins.LINK).pack(anchor="w")

    def draw(self, content: tuple[Sequence[str], int]) -> None:
        self.code.text.configure(height=len(content[0]))
        self.code.show(*content)
        self.code.text.see("1.0")
        self.code.text.yview_moveto(0)


class Directions(Section[Instructions]):
    """The directions. A chosen line shows its leg."""

    def __init__(
        self, panel: SidePanel, show_leg: Callable[[Leg | None], None]
    ) -> None:
        super().__init__(panel)
        self._show_leg = show_leg
        self._legs: list[Leg | None] = []
        self.add_heading("Directions")
        self.lines = tk.Listbox(
            self,
            font=self.look.body,
            width=1,
            borderwidth=0,
            highlightthickness=0,
            selectborderwidth=0,
            exportselection=False,
            activestyle="none",
        )
        panel.scroll_with(self.lines)
        self.lines.pack(fill="both", expand=True)
        self.lines.bind("<<ListboxSelect>>", self._on_select)

    def draw(self, content: Instructions) -> None:
        self.lines["height"] = len(content)
        self._legs = [leg for _, leg in content]
        self.lines.delete(0, "end")
        self.lines.insert(0, *(text for text, _ in content))
        self._show_leg(None)

    def _on_select(self, _event: object) -> None:
        for index in self.lines.curselection():  # type: ignore[no-untyped-call]
            self._show_leg(self._legs[index])
