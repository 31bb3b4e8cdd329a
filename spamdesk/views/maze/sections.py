"""The Maze tab's own parts of the side panel."""

import tkinter as tk
from collections.abc import Callable

from spamdesk.controllers.maze.screen import FRONTIER_CELLS_SHOWN
from spamdesk.models.maze.route import Leg
from spamdesk.models.position import Position
from spamdesk.views.widgets.buttons import Buttons, set_text
from spamdesk.views.widgets.scrollbar import Scrollbar
from spamdesk.views.widgets.side_panel import Section, SidePanel

CHIPS_IN_A_ROW = 3
FEWEST_LINES = 4
Instructions = list[tuple[str, Leg | None]]


class RouteSteps(Section[None]):
    def __init__(self, panel: SidePanel, buttons: Buttons) -> None:
        super().__init__(panel)
        for name in ("previous", "next"):
            buttons.make(self, name, name.capitalize()).pack(
                side="left", padx=(0, self.look.gap)
            )


class Frontier(Section[tuple[str, list[Position]]]):
    """The cells that will leave the queue or the stack next."""

    def __init__(self, panel: SidePanel) -> None:
        super().__init__(panel)
        look = self.look
        self._heading = self.add_heading()
        table = tk.Frame(self, background=look.palette.panel)
        table.pack(fill="x")
        table.columnconfigure(
            list(range(CHIPS_IN_A_ROW)), weight=1, uniform="chips"
        )
        self.chips = [
            look.label(
                table,
                font=look.small,
                anchor="center",
                width=1,
                pady=look.px(3),
            )
            for _ in range(FRONTIER_CELLS_SHOWN)
        ]
        for number, chip in enumerate(self.chips):
            row, column = divmod(number, CHIPS_IN_A_ROW)
            chip.grid(row=row, column=column, sticky="we", padx=2, pady=2)
        panel.scroll_with(*self.chips)

    def draw(self, content: tuple[str, list[Position]]) -> None:
        heading, cells = content
        palette = self.look.palette
        set_text(self._heading, heading.upper())
        texts = [f"{row}, {col}" for row, col in cells]
        for number, chip in enumerate(self.chips):
            text = texts[number] if number < len(texts) else ""
            chip.configure(
                text=text,
                background=palette.highlight if text else palette.window,
            )


class Directions(Section[Instructions]):
    """It takes the panel's spare height. A chosen line shows its leg."""

    def __init__(
        self, panel: SidePanel, show_leg: Callable[[Leg | None], None]
    ) -> None:
        super().__init__(panel)
        self._show_leg = show_leg
        self._legs: list[Leg | None] = []
        self._row = len(panel.body.children)
        self.add_heading("Directions")
        self.lines = tk.Listbox(
            self,
            font=self.look.body,
            width=1,
            height=FEWEST_LINES,
            borderwidth=0,
            highlightthickness=0,
            selectborderwidth=self.look.px(1),
            exportselection=False,
        )
        self.lines.configure(
            yscrollcommand=Scrollbar(
                self.lines, "vertical", self.lines.yview
            ).set
        )
        self.lines.pack(fill="both", expand=True)
        self.lines.bind("<<ListboxSelect>>", self._on_select)

    def draw(self, content: Instructions) -> None:
        self.panel.body.rowconfigure(self._row, weight=1 if content else 0)
        self._legs = [leg for _, leg in content]
        self.lines.delete(0, "end")
        self.lines.insert(0, *(text for text, _ in content))
        self._show_leg(None)

    def _on_select(self, _event: object) -> None:
        for index in self.lines.curselection():  # type: ignore[no-untyped-call]
            self._show_leg(self._legs[index])
