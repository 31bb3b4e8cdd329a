"""Lays out the Maze tab."""

import tkinter as tk

from spamdesk.controllers.desk import MAZE, Desk
from spamdesk.controllers.maze.screen import MazeScreen
from spamdesk.models.position import Position
from spamdesk.views.look import Look
from spamdesk.views.maze.panes import Panes
from spamdesk.views.maze.sections import Directions, Frontier, RouteSteps
from spamdesk.views.tab_view import TabView
from spamdesk.views.widgets.buttons import STEP_CAPTIONS, set_text
from spamdesk.views.widgets.flow import Flow
from spamdesk.views.widgets.side_panel import Figures, NoticeSection
from spamdesk.views.widgets.slider import Slider


class MazeView(TabView[MazeScreen]):
    def __init__(self, parent: tk.Misc, look: Look, desk: Desk) -> None:
        super().__init__(parent, look, desk, MAZE)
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
        self._add_timeline(desk)
        self.panes = Panes(self.stage, look, desk.maze, self._show_position)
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
        self.slider.show(screen.step, screen.steps)
        set_text(
            self.buttons["play"], "Pause" if screen.is_playing else "Play"
        )
        self.show_status(screen.status)

    def _add_timeline(self, desk: Desk) -> None:
        look = self.look
        bar = Flow(self.stage, look.controls.px(4))
        bar.pack(
            side="bottom",
            fill="x",
            padx=look.controls.px(12),
            pady=(0, look.controls.px(12)),
        )
        first, back, forward, last = STEP_CAPTIONS
        captions = {
            "first": first,
            "back": back,
            "play": "Play",
            "forward": forward,
            "last": last,
        }
        for name, caption in captions.items():
            bar.add(self.buttons.make(bar, name, caption))
        self.buttons["play"].configure(width=len("Pause"))
        bar.stretchy = self.slider = Slider(bar, look, desk.maze.playback.seek)
        bar.add(self.slider, starts_group=True)
        bar.add(self.buttons.make(bar, "speed"))

    def _show_position(self, position: Position | None) -> None:
        self.status_line.show_detail(
            "row {}, column {}".format(*position) if position else ""
        )
