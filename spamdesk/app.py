"""Builds the parts of the window and connects them."""

import time
import tkinter as tk
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from spamdesk.controllers.warnings import Warnings
from spamdesk.files.storage.settings import Preferences
from spamdesk.files.storage.store import home_folder
from spamdesk.models.basics.errors import WITHOUT_A_WINDOW, SpamdeskError
from spamdesk.views.frame import open_frame
from spamdesk.views.platform import declare_dpi_awareness

if TYPE_CHECKING:
    from spamdesk.views.window import Window


def run_window(file: str | None) -> None:
    declare_dpi_awareness()
    try:
        root = tk.Tk(className="Spamdesk")
    except tk.TclError:
        raise SpamdeskError(
            f"there is no display for the window; {WITHOUT_A_WINDOW}"
        ) from None
    window = build_window(root, home_folder())
    if file is not None:
        root.after_idle(window.app.open_file, file)
    try:
        root.mainloop()
    finally:
        window.close()


def build_window(
    root: tk.Tk, folder: Path, clock: Callable[[], float] = time.monotonic
) -> "Window":
    warnings = Warnings()
    preferences = Preferences(folder, warnings.add)
    open_frame(root, preferences.now.theme, preferences.now.window_size)

    # Imported once the frame is on screen, so that it appears at once.
    from spamdesk.controllers.app_controller import AppController
    from spamdesk.controllers.context import Context
    from spamdesk.files.storage.error_log import ErrorLog
    from spamdesk.tabs import TABS
    from spamdesk.views.dialogs import TkDialogs
    from spamdesk.views.look import Look
    from spamdesk.views.window import Window

    look = Look(root, preferences.now.theme, preferences.now.text_percent)
    dialogs = TkDialogs(root, look, warnings.add)
    app = AppController(
        Context(dialogs, root, clock, folder, preferences), TABS
    )
    return Window(root, look, app, warnings, ErrorLog(folder).note)
