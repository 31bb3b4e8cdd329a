"""The actions that concern the window itself: View, Help and Quit."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from spamdesk.controllers.actions import Action, Actions, Choice
from spamdesk.views.help import RULES, about_page, shortcuts_page
from spamdesk.views.look import TEXT_PERCENTS
from spamdesk.views.palette import THEMES
from spamdesk.views.viewport import ZOOM_STEP, Viewport

if TYPE_CHECKING:
    from spamdesk.views.window import Window


def window_actions(window: Window) -> Actions:
    desk, warnings = window.desk, window.warnings
    show_page = desk.context.dialogs.show_page
    return {
        **_zoom_actions(window),
        **_look_actions(window),
        "dismiss": Action(
            "Dismiss the warning",
            warnings.dismiss,
            enabled=lambda: bool(warnings.text),
        ),
        "rules": Action("Rules", partial(show_page, "Rules", RULES), "F1"),
        "shortcuts": Action(
            "Shortcuts", lambda: show_page("Shortcuts", shortcuts_page(desk))
        ),
        "about": Action(
            "About Spamdesk",
            lambda: show_page("About Spamdesk", about_page(desk)),
        ),
        "quit": Action("Quit", window.ask_to_quit, "Ctrl+Q"),
    }


def _zoom_actions(window: Window) -> Actions:
    def zooming(
        label: str, shortcut: str, change: Callable[[Viewport], None]
    ) -> Action:
        def run() -> None:
            if viewport := window.view.viewport:
                change(viewport)

        return Action(
            label,
            run,
            shortcut,
            enabled=lambda: window.view.viewport is not None,
        )

    return {
        "zoom_in": zooming(
            "Zoom in", "Ctrl++", lambda view: view.zoom(ZOOM_STEP)
        ),
        "zoom_out": zooming(
            "Zoom out", "Ctrl+-", lambda view: view.zoom(1 / ZOOM_STEP)
        ),
        "fit": zooming("Fit the window", "Ctrl+0", Viewport.fit),
    }


def _look_actions(window: Window) -> Actions:
    preferences, root = window.desk.context.preferences, window.root

    def change(**settings: object) -> None:
        preferences.change(**settings)
        window.rebuild_soon()

    def is_full_screen() -> bool:
        return bool(root.attributes("-fullscreen"))

    return {
        "theme": Choice(
            "Theme",
            lambda: {theme: theme.capitalize() for theme in THEMES},
            lambda theme: change(theme=theme),
            lambda: preferences.now.theme,
        ),
        "text_size": Choice(
            "Text size",
            lambda: {str(percent): f"{percent}%" for percent in TEXT_PERCENTS},
            lambda percent: change(text_percent=int(percent)),
            lambda: str(preferences.now.text_percent),
        ),
        "full_screen": Action(
            "Full screen",
            lambda: root.attributes("-fullscreen", not is_full_screen()),
            "F11",
            checked=is_full_screen,
        ),
    }
