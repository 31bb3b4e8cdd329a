"""The actions of the View menu."""

import tkinter as tk
from collections.abc import Callable

from spamdesk.controllers.actions import Action, Actions, Choice
from spamdesk.controllers.app_controller import AppController
from spamdesk.drawing.palette import THEMES
from spamdesk.drawing.viewport import ZOOM_STEP, Viewport
from spamdesk.views.look import TEXT_PERCENTS


def zoom_actions(view: Viewport) -> Actions:
    return {
        "zoom_in": Action("Zoom in", lambda: view.zoom(ZOOM_STEP), "Ctrl++"),
        "zoom_out": Action(
            "Zoom out", lambda: view.zoom(1 / ZOOM_STEP), "Ctrl+-"
        ),
        "fit": Action("Fit the window", view.fit, "Ctrl+0"),
    }


def look_actions(
    root: tk.Tk, app: AppController, rebuild: Callable[[], None]
) -> Actions:
    preferences = app.context.preferences

    def change(**settings: object) -> None:
        preferences.change(**settings)
        rebuild()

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
        "side_panel": app.context.switch("Side panel", "side_panel", "F9"),
        "full_screen": Action(
            "Full screen",
            lambda: root.attributes("-fullscreen", not is_full_screen()),
            "F11",
            checked=is_full_screen,
        ),
    }
