"""The main window: a menu bar, a banner for trouble, and three tabs."""

import gc
import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from types import TracebackType
from typing import Any

from spamdesk.controllers.context import Context
from spamdesk.controllers.desk import BENCHMARK, MAZE, SWEEPER, TABS, Desk
from spamdesk.controllers.warnings import Warnings
from spamdesk.views import artwork
from spamdesk.views.benchmark.view import BenchmarkView
from spamdesk.views.look import Look
from spamdesk.views.maze.view import MazeView
from spamdesk.views.menus import build_menu_bar
from spamdesk.views.platform import answer_the_system
from spamdesk.views.shortcuts import action_for, shortcut_of
from spamdesk.views.sweeper.view import SweeperView
from spamdesk.views.tab_view import TabView
from spamdesk.views.widgets.banner import Banner
from spamdesk.views.widgets.later import Later
from spamdesk.views.window_actions import window_actions

VIEWS: dict[str, Callable[[tk.Misc, Look, Desk], TabView[Any]]] = {
    SWEEPER: SweeperView,
    MAZE: MazeView,
    BENCHMARK: BenchmarkView,
}
ICON_SIDE = 64
RESIZE_SETTLES_MILLISECONDS = 500


class Window:
    def __init__(
        self,
        root: tk.Tk,
        look: Look,
        context: Context,
        warnings: Warnings,
        note_error: Callable[[BaseException], str | None],
    ) -> None:
        self.root, self.warnings = root, warnings
        self._look, self._note_error = look, note_error
        root.report_callback_exception = self._report_error
        self.desk = Desk(context, self._show_tab)
        self.desk.actions |= window_actions(self)
        self._size = context.preferences.now.window_size
        self._size_saver = Later(
            root, self._save_size, RESIZE_SETTLES_MILLISECONDS
        )
        self.rebuild_soon = Later(root, self._rebuild)
        self._icon = tk.PhotoImage(master=root, data=artwork.icon(ICON_SIDE))
        root.iconphoto(True, self._icon)
        root.bind("<Key>", self._on_key)
        answer_the_system(root, self.ask_to_quit, self.desk.open_maze)
        self._build()

    @property
    def view(self) -> TabView[Any]:
        """The view of the tab in front. It is built when first needed."""
        tab = self.desk.tab
        if tab not in self._views:
            view = self._views[tab] = VIEWS[tab](
                self._pages[tab], self._look, self.desk
            )
            view.pack(fill="both", expand=True)
            self.desk.controllers[tab].view = view
            self.desk.controllers[tab].refresh()
        return self._views[tab]

    def ask_to_quit(self) -> None:
        if not self.root.tk.call("grab", "current"):  # No dialog is open.
            self.desk.quit(then=self.root.quit)

    def close(self) -> None:
        """Store everything, stop all work and take the window down."""
        self.desk.close()
        self._save_size()
        self.root.destroy()

    def _build(self) -> None:
        look = self._look
        self._menu_bar = build_menu_bar(
            self.root, self.desk, look.controls.px(3)
        )
        self.root.configure(menu=self._menu_bar)
        self._content = content = tk.Frame(
            self.root, background=look.palette.window
        )
        content.pack(fill="both", expand=True)
        content.bind("<Configure>", self._on_resize)
        self._tabs = ttk.Notebook(content, takefocus=False)
        self._tabs.pack(fill="both", expand=True)
        self._pages = {
            tab: tk.Frame(self._tabs, background=look.palette.window)
            for tab in TABS
        }
        for tab, page in self._pages.items():
            self._tabs.add(page, text=tab)
        self._views: dict[str, TabView[Any]] = {}
        self._show_tab()
        self._tabs.bind("<<NotebookTabChanged>>", self._on_tab_chosen)
        Banner(content, look, self.warnings, above=self._tabs)

    def _rebuild(self) -> None:
        """Views hold no state that matters, so a new look means new views."""
        for controller in self.desk.controllers.values():
            controller.view = None
        self._content.destroy()
        self._menu_bar.destroy()
        settings = self.desk.context.preferences.now
        self._look.change(settings.theme, settings.text_percent)
        self._build()
        gc.collect()  # Tk's pictures must be freed by this thread.

    def _show_tab(self) -> None:
        self._tabs.select(self._pages[self.desk.tab])  # type: ignore[no-untyped-call]
        self.view.take_focus()
        self.root.title(f"Spamdesk – {self.desk.tab}")

    def _on_tab_chosen(self, _event: object) -> None:
        self.desk.select_tab(TABS[self._tabs.index("current")])  # type: ignore[no-untyped-call]

    def _on_key(self, event: "tk.Event[tk.Misc]") -> None:
        # Tk's own copy of the menu bar is known to Python only by its name.
        is_ours = isinstance(event.widget, tk.Misc)
        if is_ours and (key := action_for(self.desk, shortcut_of(event))):
            self.desk.perform(key)

    def _on_resize(self, _event: object) -> None:
        if not self.root.attributes("-fullscreen"):
            self._size = self.root.winfo_width(), self.root.winfo_height()
            self._size_saver()

    def _save_size(self) -> None:
        self.desk.context.preferences.change(window_size=self._size)

    def _report_error(
        self,
        _kind: type[BaseException],
        error: BaseException,
        _trace: TracebackType | None,
    ) -> None:
        if isinstance(error, KeyboardInterrupt):
            self.root.quit()
        elif message := self._note_error(error):
            self.warnings.add(message)
