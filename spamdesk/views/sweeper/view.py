"""Lays out the Sweeper tab."""

import tkinter as tk

from spamdesk.controllers.desk import Desk
from spamdesk.controllers.sweeper.controller import SweeperController
from spamdesk.controllers.sweeper.screen import SweeperScreen
from spamdesk.views.look import Look
from spamdesk.views.sweeper.board import Board
from spamdesk.views.sweeper.pointer import Pointer
from spamdesk.views.tab_view import TabView
from spamdesk.views.widgets.side_panel import (
    Figures,
    NoticeSection,
    Section,
    SidePanel,
)
from spamdesk.views.widgets.timeline_bar import TimelineBar


class SweeperView(TabView[SweeperScreen]):
    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        desk: Desk,
        controller: SweeperController,
    ) -> None:
        super().__init__(parent, look, desk)
        self.fill_toolbar(
            {"new": "", "size": ""},
            {"undo": "", "redo": ""},
            {"hint": "", "odds": "", "pause": ""},
        )
        keys = {
            "F": controller.clear,
            "Space": controller.clear,
            "S": controller.defuse,
            "M": controller.mark,
        }
        self.board = Board(self.stage, look, keys)
        self.board.pack(fill="both", expand=True)
        self.viewport = self.board.viewport
        Pointer(self.board, controller)
        self.figures = Figures(self.panel)
        self.result = NoticeSection(self.panel)
        self.advice = NoticeSection(self.panel)
        self._review = Review(self.panel)
        self.timeline = TimelineBar(
            self._review, look, self.buttons, controller.timeline
        )
        self.timeline.pack(fill="x")
        self._controls = Controls(self.panel)

    def take_focus(self) -> None:
        self.board.focus_set()

    def show(self, screen: SweeperScreen) -> None:
        self.board.show(screen)
        self.figures.show(screen.figures)
        self.result.show(screen.result, screen.result.headline)
        self.advice.show(screen.advice, screen.advice.headline)
        self._review.show(screen.history, screen.history)
        self._controls.show(screen.controls, not screen.history)
        self.timeline.refresh()
        self.show_status(screen.status)


class Review(Section[str]):
    """Says which move of a game is on show."""

    def __init__(self, panel: SidePanel) -> None:
        super().__init__(panel)
        self._heading = self.add_heading()

    def draw(self, content: str) -> None:
        self._heading.configure(text=content.upper())


class Controls(Section[dict[str, str]]):
    def draw(self, content: dict[str, str]) -> None:
        look, space = self.look, self.look.controls.px(2)
        for child in self.winfo_children():
            child.destroy()
        self.add_heading("Controls")
        table = tk.Frame(self, background=look.palette.panel)
        table.pack(fill="x")
        table.columnconfigure(1, weight=1)
        for row, (gesture, meaning) in enumerate(content.items()):
            name = look.label(table, gesture, **look.as_remark)
            name.grid(row=row, sticky="nw", padx=(0, look.gap), pady=space)
            text = look.paragraph(
                table, text=meaning, font=look.controls.small
            )
            text.grid(row=row, column=1, sticky="we", pady=space)
            self.panel.scroll_with(name, text)
