"""The layout that every tab has."""

import tkinter as tk
from functools import partial
from typing import Any, Generic, TypeVar

from spamdesk.controllers.app_controller import AppController
from spamdesk.controllers.tab import Status
from spamdesk.drawing.viewport import Viewport
from spamdesk.views.look import Look
from spamdesk.views.widgets.buttons import Buttons, show_if
from spamdesk.views.widgets.side_panel import SidePanel
from spamdesk.views.widgets.status_line import StatusLine
from spamdesk.views.widgets.toolbar import Toolbar

Screen = TypeVar("Screen")
PANEL_SHARE = 0.36


class TabView(tk.Frame, Generic[Screen]):
    """A toolbar, a stage beside a side panel, and a status line."""

    viewport: Viewport | None = None
    panel_width = 300

    def __init__(
        self, parent: tk.Misc, look: Look, app: AppController
    ) -> None:
        super().__init__(parent, background=look.palette.panel)
        self.look, self.preferences = look, app.context.preferences
        self.margin = look.controls.px(16)
        self.buttons = Buttons(look, app)
        self.toolbar = Toolbar(self, look, self.buttons)
        self.stage = tk.Frame(self, background=look.palette.window)
        self._panel_rule = look.rule(self)
        self.panel = SidePanel(self, look)
        self.status_line = StatusLine(
            self, look, partial(app.perform, "cancel")
        )
        across: dict[str, Any] = {"columnspan": 3, "sticky": "we"}
        self.toolbar.grid(
            row=0, **across, padx=self.margin, pady=look.controls.px(10)
        )
        look.rule(self).grid(row=1, **across)
        middle = self.stage, self._panel_rule, self.panel
        for column, part in enumerate(middle):
            part.grid(row=2, column=column, sticky="nsew")
        look.rule(self).grid(row=3, **across)
        self.status_line.grid(row=4, **across)
        self.rowconfigure(2, weight=1)
        self.columnconfigure(0, weight=1)
        self.bind("<Configure>", lambda _: self.share_width(self.panel_width))
        self.perform = app.perform
        self.lay_out(app.front)

    def lay_out(self, tab: Any) -> None:
        """Fill the toolbar, the stage and the panel, for this controller."""
        raise NotImplementedError

    def show(self, screen: Screen) -> None:
        raise NotImplementedError

    def take_focus(self) -> None:
        self.stage.focus_set()

    def show_status(self, status: Status, has_panel: bool = True) -> None:
        self.status_line.show(status)
        self.buttons.refresh()
        is_wanted = has_panel and self.preferences.now.side_panel
        show_if(self._panel_rule, is_wanted)
        show_if(self.panel, is_wanted)

    def share_width(self, wanted: int) -> None:
        self.panel_width, widest = (
            wanted,
            round(self.winfo_width() * PANEL_SHARE),
        )
        self.panel.configure(width=min(self.look.px(wanted), widest))
