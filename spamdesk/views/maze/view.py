"""Lays out the Maze tab."""

import tkinter as tk

from spamdesk.controllers.desk import Desk
from spamdesk.controllers.maze.controller import MazeController
from spamdesk.controllers.maze.screen import MazeScreen
from spamdesk.models.position import Position
from spamdesk.views.look import Look
from spamdesk.views.maze.frontier_strip import FrontierStrip
from spamdesk.views.maze.panes import Panes
from spamdesk.views.maze.sections import Directions, RouteSteps
from spamdesk.views.tab_view import TabView
from spamdesk.views.widgets.side_panel import Figures, NoticeSection
from spamdesk.views.widgets.timeline_bar import TimelineBar
from spamdesk.views.widgets.toolbar import tool_palette


class MazeView(TabView[MazeScreen]):
    def __init__(
        self, parent: tk.Misc, look: Look, desk: Desk, tab: MazeController
    ) -> None:
        super().__init__(parent, look, desk)
        self.toolbar.button("solve")
        self.toolbar.button("solver")
        self.toolbar.segments("watch compare walk")
        self.toolbar.go_right()
        self.toolbar.menu("Mazes", "open recent samples random blank paste")
        self.toolbar.menu("Export", "save export export_route directions")
        margin = self.margin
        self.timeline = TimelineBar(
            self.stage, look, self.buttons, tab.solving.timeline
        )
        self.timeline.pack(
            side="bottom",
            fill="x",
            padx=margin,
            pady=(0, look.controls.px(12)),
        )
        self.frontier = FrontierStrip(self.stage, look)
        self.frontier.pack(
            side="bottom",
            fill="x",
            padx=margin,
            pady=(0, look.controls.px(10)),
        )
        tools = tool_palette(
            self.stage,
            look,
            self.buttons,
            "pointer start destination draw erase",
        )
        tools.pack(side="left", padx=(margin, 0))
        self.panes = Panes(self.stage, look, tab, self._show_position)
        self.panes.pack(fill="both", expand=True)
        self.viewport = self.panes.viewport
        self.figures = Figures(self.panel)
        self.notice = NoticeSection(self.panel)
        self._route_steps = RouteSteps(self.panel, self.buttons)
        self.directions = Directions(self.panel, self.panes.show_leg)

    def take_focus(self) -> None:
        self.panes.canvases[0].focus_set()

    def show(self, screen: MazeScreen) -> None:
        if len(screen.walked) == 1:  # The arrow keys must reach a new walk.
            self.take_focus()
        self.panes.show(screen)
        self.figures.show(screen.figures)
        self.notice.show(screen.notice)
        self._route_steps.show(None, screen.has_routes)
        self.frontier.show(screen.frontier_heading, screen.frontier)
        self.directions.show(screen.instructions, screen.instructions)
        self.timeline.refresh()
        self.show_status(screen.status)

    def _show_position(self, position: Position | None) -> None:
        self.status_line.show_detail(
            "row {}, column {}".format(*position) if position else ""
        )
