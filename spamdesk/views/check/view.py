"""Lays out the Check tab."""

import tkinter as tk
from functools import partial

from spamdesk.check.tracing import Variable
from spamdesk.controllers.check.controller import CheckController
from spamdesk.controllers.check.screen import CheckScreen
from spamdesk.controllers.tab import Tone
from spamdesk.drawing.shapes import Box
from spamdesk.views.check.gradebook import ClassSummary, GradeTable
from spamdesk.views.check.part_section import PartSection
from spamdesk.views.tab_view import TabView
from spamdesk.views.widgets.banner import Banner
from spamdesk.views.widgets.buttons import plain_button, set_text, show_if
from spamdesk.views.widgets.card import Card
from spamdesk.views.widgets.code_box import CodeBox
from spamdesk.views.widgets.flow import Flow
from spamdesk.views.widgets.shape_canvas import ShapeCanvas
from spamdesk.views.widgets.side_panel import Offered, Section, unbroken
from spamdesk.views.widgets.table_section import TableSection
from spamdesk.views.widgets.timeline_bar import TimelineBar

CODE_LINES, CODE_COLUMNS, BADGE, SWATCH = 8, 42, 16, 13
STRETCHY_ROW, BOOK_PANEL, CODE_PANEL = 2, 270, 410
OFFERED = "copy exercise maze step_on_maze race"


class CheckView(TabView[CheckScreen]):
    panel_width = CODE_PANEL

    def lay_out(self, tab: CheckController) -> None:
        look = self.look
        self._tab = tab
        self.toolbar.button("check", "code", "examples", "assignment")
        self.toolbar.go_right()
        self.toolbar.button("grade")
        stage = self.stage
        self.subjects = Flow(stage, look.controls.gap)
        self._subjects_shown: object = None
        self.banner = Banner(stage, look, self.perform)
        self.picture = ShapeCanvas(stage, look, look.controls, tab.go_to_call)
        self.table = GradeTable(stage, look, tab.open_student)
        self._cause = Card(stage, look, "panel", 10)
        card, sizes = self._cause.body, look.controls  # Room for the picture.
        self._cause_heading = look.label(card, **look.as_small_heading)
        self._where = look.paragraph(card, font=sizes.bold)
        self._cause_text = look.paragraph(card, font=sizes.body)
        card.columnconfigure(0, weight=1)
        for label in (self._cause_heading, self._where, self._cause_text):
            label.grid(sticky="ew", padx=look.px(4), pady=1)
        self.timeline = TimelineBar(stage, look, self.buttons, tab.timeline)
        for part, row in (
            (self.subjects, 0),
            (self.banner, 1),
            (self.picture, STRETCHY_ROW),
            (self.table, STRETCHY_ROW),
            (self._cause, 3),
            (self.timeline, 4),
        ):
            part.grid(
                row=row,
                sticky="nsew",
                padx=self.margin,
                pady=look.controls.px(5),
            )
        stage.configure(pady=look.controls.px(5))
        stage.columnconfigure(0, weight=1)
        stage.rowconfigure(STRETCHY_ROW, weight=1)
        self._fill_panel()

    def show(self, screen: CheckScreen) -> None:
        self._show_subjects(screen)
        self.banner.show(screen.notice)
        if screen.drawing:
            self.picture.show(*screen.drawing)
        if screen.book:
            self.table.show(screen.book)
        self.summary.show_book(screen.book)
        set_text(self._cause_heading, screen.cause.heading.upper())
        cause = screen.cause
        for label, text in (
            (self._where, cause.headline),
            (self._cause_text, unbroken(cause.text)),
        ):
            set_text(label, text)
            show_if(label, text)
        self.timeline.refresh("Step")
        if screen.book and not self.table.winfo_manager():
            self.table.tree.focus_set()
        show_if(self.subjects, screen.subjects)
        show_if(self.picture, screen.drawing)
        show_if(self.table, screen.book)
        show_if(self._cause, cause.text or cause.headline)
        show_if(self.timeline, screen.drawing)
        self._show_panel(screen)
        self.share_width(BOOK_PANEL if screen.book else CODE_PANEL)
        self.show_status(
            screen.status,
            has_panel=bool(screen.lines or screen.part or screen.book),
        )

    def _fill_panel(self) -> None:
        self.summary = ClassSummary(
            self.panel, self._tab.grading.choose_mistake
        )
        self._code_section: Section[None] = Section(self.panel)
        self._code_section.add_heading("Your code")
        self.code = CodeBox(self._code_section, self.look, CODE_LINES)
        self.code.keep_columns(CODE_COLUMNS, self.look.code)
        self.code.pack(fill="x")
        self._variables = TableSection(
            self.panel, "Its variables now", self.look.code
        )
        self._part = PartSection(self.panel, self.buttons)
        self._offered = Offered(self.panel, self.buttons, OFFERED)
        self._tallies = TableSection(self.panel, "What was tried")

    def _show_panel(self, screen: CheckScreen) -> None:
        self._code_section.show(None, screen.lines)
        self.code.show(screen.lines, screen.moment.line, screen.marked)
        self._part.show_part(screen.part, screen.rules)
        self._offered.refresh()
        show_if(self._offered, screen.part and self._offered.winfo_manager())
        variables = [self._variable_row(*each) for each in screen.variables]
        self._variables.show(variables, variables)
        tallies = [
            (self._badge(tone), title, count)
            for title, count, tone in screen.tallies
        ]
        self._tallies.show(tallies, tallies)

    def _variable_row(
        self, variable: Variable, paint: str
    ) -> tuple[tk.PhotoImage, str, str]:
        fill = getattr(self.look.palette, paint or "panel")
        swatch = self.look.sprite(
            self.look.px(SWATCH), (Box((0, 0, 1, 1), fill, 0.25),)
        )
        return swatch, variable.name, variable.text

    def _badge(self, tone: Tone) -> tk.PhotoImage:
        return self.look.icon(tone.value, BADGE)

    def _show_subjects(self, screen: CheckScreen) -> None:
        if (screen.subjects, screen.chosen) == self._subjects_shown:
            return
        self._subjects_shown = screen.subjects, screen.chosen
        self.subjects.clear()
        for name, caption, tone in screen.subjects:
            choose = partial(self._tab.choose, name)
            chip = plain_button(
                self.subjects, self.look, f" {caption}", choose
            )
            chip.configure(image=self._badge(tone), compound="left")
            chip.state(["selected"] if name == screen.chosen else [])
            self.subjects.add(chip)
