"""Lays out the Sweeper tab."""

from spamdesk.controllers.sweeper.controller import SweeperController
from spamdesk.controllers.sweeper.screen import SweeperScreen
from spamdesk.controllers.tab import Tone
from spamdesk.drawing.review_strip import HEIGHT, MARK, move_strip
from spamdesk.views.sweeper.board import Board
from spamdesk.views.sweeper.ending import Ending
from spamdesk.views.sweeper.pointer import Pointer
from spamdesk.views.sweeper.review import Offer, Tallies
from spamdesk.views.tab_view import TabView
from spamdesk.views.widgets.banner import Banner
from spamdesk.views.widgets.buttons import set_text
from spamdesk.views.widgets.shape_canvas import ShapeCanvas
from spamdesk.views.widgets.side_panel import (
    Figures,
    NoticeSection,
    Offered,
)
from spamdesk.views.widgets.table_section import TableSection

BANNER_LINES = 3


class SweeperView(TabView[SweeperScreen]):
    def lay_out(self, controller: SweeperController) -> None:
        look = self.look
        self.toolbar.button("new", "size")
        self.toolbar.segments("level")
        self.toolbar.button("daily", "practise")
        self.toolbar.go_right()
        self.toolbar.button("hint", "odds")
        self.result = Banner(self.stage, look, self.perform)
        self.result.keep_room(BANNER_LINES)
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
        self._words = look.paragraph(self.stage)
        self.viewport = self.board.viewport
        Pointer(self.board, controller)
        self.figures = Figures(self.panel)
        self._ending = Ending(self.board)
        self._tone: Tone | None = None
        self._offered = Offered(
            self.panel, self.buttons, "mistake", kept="pause undo records"
        )
        self.advice = NoticeSection(self.panel)
        self.offer = Offer(self.panel, self.perform)
        self.tallies = Tallies(self.panel)
        self._controls = TableSection(
            self.panel, "Controls", look.controls.small
        )

    def take_focus(self) -> None:
        self.board.focus_set()

    def show(self, screen: SweeperScreen) -> None:
        self.board.show(screen)
        self.figures.show(screen.figures)
        self.result.show(screen.result)
        self._offered.refresh()
        self._stand_in_for_the_panel(screen)
        self._mark_the_ending(screen)
        self.advice.show(screen.advice, screen.advice.headline)
        self.strip["cursor"] = "hand2" if screen.review else ""
        self.strip.show(move_strip, screen.review, screen.explained)
        self.offer.show(screen.offer, screen.offer.headline)
        self.tallies.show(screen.review, screen.review)
        controls = [("", *each) for each in screen.controls.items()]
        self._controls.show(controls, controls)
        self.show_status(screen.status)

    def _stand_in_for_the_panel(self, screen: SweeperScreen) -> None:
        """With no panel, its figures and its words go below the board."""
        is_due = not self.preferences.now.side_panel
        figures = (f"{name}: {it}" for name, it in screen.figures.items())
        self.status_line.show_detail("   ".join(figures) if is_due else "")
        _, headline, text, *_ = screen.advice
        words = f"{headline} {text}".replace("\n", " ").strip()
        set_text(self._words, words if is_due else "")
        if not is_due:
            self._words.pack_forget()
        elif not self._words.winfo_manager():
            self._words.pack(
                side="bottom", fill="x", padx=self.margin, after=self.strip
            )

    def _mark_the_ending(self, screen: SweeperScreen) -> None:
        before, self._tone = self._tone, screen.result.tone
        if self._tone is Tone.PLAIN:
            self._ending.stop()
        elif before is Tone.PLAIN and self.preferences.now.animations:
            if (fatal := screen.fatal_cell) is not None:
                self._ending.play(screen.size.position_of(fatal))
            elif self._tone is Tone.GOOD:
                self._ending.play(None)
