"""Lays out the Maze tab."""

import tkinter as tk

from spamdesk.controllers.desk import Desk
from spamdesk.controllers.maze.controller import MazeController
from spamdesk.controllers.maze.screen import MazeScreen
from spamdesk.models.position import Position
from spamdesk.views.look import Look
from spamdesk.views.maze.panes import Panes
from spamdesk.views.maze.sections import Directions, Frontier, RouteSteps
from spamdesk.views.tab_view import TabView
from spamdesk.views.widgets.side_panel import Figures, NoticeSection
from spamdesk.views.widgets.timeline_bar import TimelineBar


class MazeView(TabView[MazeScreen]):
    def __init__(
        self, parent: tk.Misc, look: Look, desk: Desk, tab: MazeController
    ) -> None:
        super().__init__(parent, look, desk)
        self.fill_toolbar(
            {"solve": "", "solver": "", "compare": "", "walk": ""},
            {"open": "Open…", "samples": "Samples", "random": "Random…"},
            {
                "start": "",
                "destination": "",
                "edge": "Any edge",
                "draw": "",
                "erase": "",
            },
        )
        margin = look.controls.px(12)
        self.timeline = TimelineBar(
            self.stage, look, self.buttons, tab.solving.timeline
        )
        self.timeline.pack(
            side="bottom", fill="x", padx=margin, pady=(0, margin)
        )
        self.panes = Panes(self.stage, look, tab, self._show_position)
        self.panes.pack(fill="both", expand=True)
        self.viewport = self.panes.viewport
        self.figures = Figures(self.panel)
        self.notice = NoticeSection(self.panel)
        self._route_steps = RouteSteps(self.panel, self.buttons)
        self.frontier = Frontier(self.panel)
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
        self.frontier.show(
            (screen.frontier_heading, screen.frontier), screen.frontier_heading
        )
        self.directions.show(screen.instructions, screen.instructions)
        self.timeline.refresh()
        self.show_status(screen.status)

    def _show_position(self, position: Position | None) -> None:
        self.status_line.show_detail(
            "row {}, column {}".format(*position) if position else ""
        )
