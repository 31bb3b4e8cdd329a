"""Lays out the Sweeper tab."""

import tkinter as tk

from spamdesk.controllers.app_controller import AppController
from spamdesk.controllers.sweeper.controller import SweeperController
from spamdesk.controllers.sweeper.screen import SweeperScreen
from spamdesk.controllers.tab import Tone
from spamdesk.drawing.review_strip import HEIGHT, MARK, move_strip
from spamdesk.views.look import Look
from spamdesk.views.sweeper.board import Board
from spamdesk.views.sweeper.ending import Ending
from spamdesk.views.sweeper.pointer import Pointer
from spamdesk.views.sweeper.review import Offer, Tallies
from spamdesk.views.tab_view import TabView
from spamdesk.views.widgets.banner import Banner
from spamdesk.views.widgets.shape_canvas import ShapeCanvas
from spamdesk.views.widgets.side_panel import (
    Figures,
    NoticeSection,
    Section,
)


class SweeperView(TabView[SweeperScreen]):
    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        app: AppController,
        controller: SweeperController,
    ) -> None:
        super().__init__(parent, look, app)
        self.toolbar.button("new")
        self.toolbar.button("size")
        self.toolbar.segments("level")
        self.toolbar.button("daily")
        self.toolbar.button("practise")
        self.toolbar.go_right()
        self.toolbar.button("hint")
        self.toolbar.button("odds")
        self.result = Banner(self.stage, look, app.perform)
        self.result.pack(
            fill="x", padx=self.margin, pady=(look.controls.px(10), 0)
        )
        keys = {
            "F": controller.clear,
            "Space": controller.clear,
            "S": controller.defuse,
            "M": controller.mark,
        }
        seek, px = controller.timeline.seek, look.controls.px
        self.strip = ShapeCanvas(self.stage, look, look.controls, seek)
        # It keeps its place while it is empty, so that the board keeps still.
        self.strip["height"] = px(HEIGHT + 2 * MARK)
        self.strip.pack(
            side="bottom", fill="x", padx=self.margin, pady=(0, px(4))
        )
        self.board = Board(self.stage, look, keys)
        self.board.pack(fill="both", expand=True)
        self.viewport = self.board.viewport
        Pointer(self.board, controller)
        self.figures = Figures(self.panel)
        self._ending = Ending(self.board)
        self._tone: Tone | None = None
        self.advice = NoticeSection(self.panel)
        self.offer = Offer(self.panel, app.perform)
        self.tallies = Tallies(self.panel)
        self._controls = Controls(self.panel)

    def take_focus(self) -> None:
        self.board.focus_set()

    def show(self, screen: SweeperScreen) -> None:
        self.board.show(screen)
        self.figures.show(screen.figures)
        self.result.show(screen.result)
        self._mark_the_ending(screen)
        self.advice.show(screen.advice, screen.advice.headline)
        self.strip["cursor"] = "hand2" if screen.review else ""
        self.strip.show(move_strip, screen.review, screen.explained)
        self.offer.show(screen.offer, screen.offer.headline)
        self.tallies.show(screen.review, screen.review)
        self._controls.show(screen.controls, screen.controls)
        self.show_status(screen.status)

    def _mark_the_ending(self, screen: SweeperScreen) -> None:
        before, self._tone = self._tone, screen.result.tone
        if self._tone is Tone.PLAIN:
            self._ending.stop()
        elif before is Tone.PLAIN and self.preferences.now.animations:
            if (fatal := screen.fatal_cell) is not None:
                self._ending.play(screen.size.position_of(fatal))
            elif self._tone is Tone.GOOD:
                self._ending.play(None)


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
