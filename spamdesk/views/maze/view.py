"""Lays out the Maze tab."""

from spamdesk.controllers.maze.controller import MazeController
from spamdesk.controllers.maze.screen import MazeScreen
from spamdesk.controllers.tab import Notice
from spamdesk.drawing.queue_diagram import frontier_diagram
from spamdesk.models.basics.position import Position
from spamdesk.views.maze.panes import Panes
from spamdesk.views.maze.sections import Directions, Pseudocode
from spamdesk.views.tab_view import TabView
from spamdesk.views.widgets.buttons import set_text, show_if
from spamdesk.views.widgets.shape_canvas import ShapeCanvas
from spamdesk.views.widgets.side_panel import Figures, NoticeSection, Offered
from spamdesk.views.widgets.timeline_bar import TimelineBar
from spamdesk.views.widgets.toolbar import tool_palette

TOOLS = "pointer start destination draw erase terrain"
SENTENCE_LINES, CONTAINER_ROW = 4, 32


class MazeView(TabView[MazeScreen]):
    panel_width = 330

    def lay_out(self, tab: MazeController) -> None:
        look, self._is_walking = self.look, False
        self.toolbar.button("solve", "solver")
        self.toolbar.segments("watch predict compare walk")
        self.toolbar.go_right()
        self.toolbar.menu("Mazes", "open random blank samples recent")
        self.toolbar.menu("Show", "rulers arrows numbers speed")
        self.toolbar.button("export")
        self._fill_stage(tab)
        self.figures = Figures(self.panel)
        self.notice = NoticeSection(self.panel)
        self._offered = [
            Offered(self.panel, self.buttons, "previous next restart")
        ]
        self.algorithm = Pseudocode(self.panel, self.buttons)
        self._why = NoticeSection(self.panel)
        self._offered.append(
            Offered(
                self.panel,
                self.buttons,
                "build legend pixels directions cells",
            )
        )
        self.directions = Directions(self.panel, self.panes.show_leg)
        # So that the pseudocode keeps still, as sentences come and go.
        room = look.px(44) + SENTENCE_LINES * look.line_height(look.body)
        self.panel.body.rowconfigure(self.notice.row, minsize=room)

    def take_focus(self) -> None:
        self.panes.canvases[0].focus_set()

    def show(self, screen: MazeScreen) -> None:
        if screen.walked and not self._is_walking:  # The keys must reach it.
            self.take_focus()
        self._is_walking = bool(screen.walked)
        self.panes.show(screen)
        set_text(self._question, screen.question)
        show_if(self._question, screen.question)
        show_if(self.timeline, screen.has_timeline)
        self.figures.show(screen.figures, screen.figures)
        self.notice.show(screen.notice)
        show_if(self._tools, screen.has_tools)
        for each in self._offered:
            each.refresh()
        self.algorithm.show(
            (screen.pseudocode, screen.line), screen.pseudocode
        )
        self._why.show(Notice("Why it works", "", screen.why), screen.why)
        height = len(screen.containers) * self.look.controls.px(CONTAINER_ROW)
        if int(self.containers["height"]) != height:
            self.containers["height"] = height
        self.containers.show(frontier_diagram, screen.containers)
        self.directions.show(screen.instructions, screen.instructions)
        self.timeline.refresh()
        self.show_status(screen.status)

    def _fill_stage(self, tab: MazeController) -> None:
        look, stage, margin = self.look, self.stage, self.margin
        self._question = look.paragraph(stage, font=look.controls.headline)
        self._question.configure(anchor="center", justify="center")
        self._tools = tool_palette(stage, look, self.buttons, TOOLS)
        self.panes = Panes(stage, look, tab, self._show_position)
        self.viewport = self.panes.viewport
        self.containers = ShapeCanvas(stage, look, look.controls)
        self.timeline = TimelineBar(
            stage, look, self.buttons, tab.solving.timeline
        )
        gap = look.controls.gap
        self._question.grid(row=0, columnspan=2, sticky="we", pady=(gap, 0))
        self._tools.grid(row=1, padx=(margin, 0))
        self.panes.grid(row=1, column=1, sticky="nsew")
        for row, part in enumerate((self.containers, self.timeline), 2):
            part.grid(
                row=row, columnspan=2, sticky="we", padx=margin, pady=(0, gap)
            )
        stage.rowconfigure(1, weight=1)
        stage.columnconfigure(1, weight=1)

    def _show_position(self, position: Position | None) -> None:
        self.status_line.show_detail(
            "row {}, column {}".format(*position) if position else ""
        )
