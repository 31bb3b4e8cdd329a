"""The layout that every tab has."""

import tkinter as tk
from typing import Generic, TypeVar

from spamdesk.controllers.desk import Desk
from spamdesk.controllers.tab import Status
from spamdesk.views.look import Look
from spamdesk.views.viewport import Viewport
from spamdesk.views.widgets.buttons import Buttons
from spamdesk.views.widgets.flow import Flow
from spamdesk.views.widgets.side_panel import SidePanel
from spamdesk.views.widgets.status_line import StatusLine

Screen = TypeVar("Screen")
PANEL_WIDTH, PANEL_SHARE = 280, 0.36


class TabView(tk.Frame, Generic[Screen]):
    """A toolbar, a stage beside a side panel, and a status line."""

    viewport: Viewport | None = None

    def __init__(self, parent: tk.Misc, look: Look, desk: Desk) -> None:
        super().__init__(parent, background=look.palette.panel)
        self.look = look
        self.buttons = Buttons(look, desk)
        self.toolbar = Flow(self, look.controls.px(6))
        self.toolbar.pack(
            fill="x", padx=look.controls.px(12), pady=look.controls.gap
        )
        look.rule(self).pack(fill="x")
        self.status_line = StatusLine(
            self, look, lambda: desk.perform("cancel")
        )
        self.status_line.pack(side="bottom", fill="x")
        look.rule(self).pack(side="bottom", fill="x")
        self.panel = SidePanel(self, look)
        self.panel.pack(side="right", fill="y")
        look.rule(self).pack(side="right", fill="y")
        self.stage = tk.Frame(self, background=look.palette.window)
        self.stage.pack(fill="both", expand=True)
        self.bind("<Configure>", self._share_width)

    def show(self, screen: Screen) -> None:
        raise NotImplementedError

    def take_focus(self) -> None:
        self.stage.focus_set()

    def fill_toolbar(self, *groups: dict[str, str]) -> None:
        """Each group maps actions to captions. The first action is primary."""
        for group in groups:
            for number, (name, caption) in enumerate(group.items()):
                is_primary = group is groups[0] and number == 0
                button = self.buttons.make(
                    self.toolbar, name, caption, is_primary
                )
                self.toolbar.add(button, starts_group=number == 0)

    def show_status(self, status: Status) -> None:
        self.status_line.show(status)
        self.buttons.refresh()

    def _share_width(self, event: "tk.Event[tk.Misc]") -> None:
        widest = round(event.width * PANEL_SHARE)
        self.panel.configure(width=min(self.look.px(PANEL_WIDTH), widest))
