"""The main window: a menu bar, a banner for trouble, and the tabs."""

import gc
import tkinter as tk
from collections.abc import Callable
from functools import partial
from typing import Any

from spamdesk.controllers.actions import Action
from spamdesk.controllers.app_controller import AppController
from spamdesk.controllers.warnings import Warnings
from spamdesk.views import artwork, skins
from spamdesk.views.help import help_actions
from spamdesk.views.look import Look
from spamdesk.views.menus import MenuBar
from spamdesk.views.platform import answer_the_system
from spamdesk.views.shortcuts import shortcut_of
from spamdesk.views.tab_view import TabView
from spamdesk.views.view_menu import look_actions, zoom_actions
from spamdesk.views.widgets.banner import WarningStrip
from spamdesk.views.widgets.buttons import plain_button
from spamdesk.views.widgets.later import Later

ICON_SIDES = 64, 32, 16
RESIZE_SETTLES_MILLISECONDS = 500


class Window:
    def __init__(
        self,
        root: tk.Tk,
        look: Look,
        app: AppController,
        warnings: Warnings,
        note_error: Callable[[BaseException], str | None],
    ) -> None:
        self.root, self.app, self.warnings = root, app, warnings
        self._look, self._note_error = look, note_error
        root.report_callback_exception = self._report_error
        app.on_tab_change = self._show_tab
        self._add_common_actions()
        self._menu_bar = MenuBar(root, app)
        self._size = app.context.preferences.now.window_size
        self._size_saver = Later(
            root, self._save_size, RESIZE_SETTLES_MILLISECONDS
        )
        self._icons = [
            tk.PhotoImage(master=root, data=artwork.icon(side))
            for side in ICON_SIDES
        ]
        for is_default in (True, False):  # Windows needs both.
            root.iconphoto(is_default, *self._icons)
        root.bind("<Key>", self._on_key)
        answer_the_system(root, self.ask_to_quit, app.open_file)
        self._build()

    @property
    def view(self) -> TabView[Any]:
        """The view of the tab in front. It is built when first needed."""
        tab = self.app.tab
        if tab not in self._views:
            make, controller = self.app.tabs[tab]().view, self.app.front
            # Or each view would keep the one before it alive, by its actions.
            self.app.own_menus(tab).pop("View", None)
            view = make(self._content, self._look, self.app)
            if view.viewport:
                zooming = zoom_actions(view.viewport)
                self.app.own_menus(tab)["View"] = [zooming]
            controller.show, self._views[tab] = view.show, view
            controller.refresh()
        return self._views[tab]

    def ask_to_quit(self) -> None:
        if not self.app.is_dialog_open:
            self.app.quit(then=self.root.quit)

    def close(self) -> None:
        """Store everything, stop all work and take the window down."""
        self._save_size()
        self.app.close()
        self.root.destroy()

    def _add_common_actions(self) -> None:
        app, rebuild_soon = self.app, Later(self.root, self._rebuild)
        quitting = Action("Quit", self.ask_to_quit, "Ctrl+Q")
        app.common["File"].append({"quit": quitting})
        app.common["View"] = [look_actions(self.root, app, rebuild_soon)]
        app.common["Help"] = [help_actions(app)]

    def _build(self) -> None:
        look = self._look
        self._menu_bar.dress(look)
        self._content = content = tk.Frame(
            self.root, background=look.palette.window
        )
        content.pack(fill="both", expand=True)
        content.bind("<Configure>", self._on_resize)
        strip = tk.Frame(content, background=look.palette.panel)
        strip.pack(fill="x")
        look.rule(content).pack(fill="x")
        self.tab_buttons = {
            tab: plain_button(
                strip, look, tab, partial(self.app.perform, tab), skins.TAB
            )
            for tab in self.app.tabs
        }
        for button in self.tab_buttons.values():
            button.pack(side="left", padx=(look.controls.px(12), 0))
        self._views: dict[str, TabView[Any]] = {}
        self._show_tab()
        WarningStrip(content, look, self.warnings, above=strip)

    def _rebuild(self) -> None:
        """Build every view anew, in the new look. Views hold no state."""
        for controller in self.app.context.controllers.values():
            controller.show = None
        self._content.destroy()
        settings = self.app.context.preferences.now
        self._look.change(settings.theme, settings.text_percent)
        self._build()
        gc.collect()  # Tk's pictures must be freed by this thread.

    def _show_tab(self) -> None:
        for view in self._views.values():
            view.pack_forget()
        self.view.pack(fill="both", expand=True)
        for tab, button in self.tab_buttons.items():
            button.state(["selected" if tab == self.app.tab else "!selected"])
        self._menu_bar.show_menus()
        self.view.take_focus()
        self.app.front.refresh()
        self.root.title(f"Spamdesk – {self.app.tab}")

    def _on_key(self, event: "tk.Event[tk.Misc]") -> None:
        # Tk's own copy of the menu bar is known to Python only by its name.
        if isinstance(event.widget, tk.Misc):
            self.app.press(shortcut_of(event))

    def _on_resize(self, _event: object) -> None:
        if not self.root.attributes("-fullscreen"):
            self._size = self.root.winfo_width(), self.root.winfo_height()
            self._size_saver()

    def _save_size(self) -> None:
        self.app.context.preferences.change(window_size=self._size)

    def _report_error(
        self, _kind: object, error: BaseException, _trace: object
    ) -> None:
        if isinstance(error, KeyboardInterrupt):
            self.root.quit()
        elif message := self._note_error(error):
            self.warnings.add(message)
