"""A dialog box that holds the window's attention until it is answered."""

import tkinter as tk
from collections.abc import Callable, Mapping
from contextlib import suppress
from tkinter import ttk

from spamdesk.views import skins
from spamdesk.views.look import Look
from spamdesk.views.widgets.buttons import plain_button


class Modal(tk.Toplevel):
    """Fill `body`, and then `run`. Destroying the box ends the run."""

    def __init__(self, root: tk.Tk, look: Look, title: str) -> None:
        super().__init__(root, background=look.palette.panel)
        self.withdraw()
        self.title(title)
        self.transient(root)
        self._look, self._window = look, root
        self.footer = look.frame(self, look.palette.window, 12, 12)
        self.footer.pack(side="bottom", fill="x")
        look.rule(self).pack(side="bottom", fill="x")
        self.body = look.frame(self, look.palette.panel, 24, 16)
        self.body.pack(fill="both", expand=True)
        self.bind("<Escape>", lambda _: self.destroy())
        self.bind("<ButtonRelease>", self._keep_the_keys)

    def run(
        self,
        answers: Mapping[str, Callable[[], object]],
        focus: tk.Misc | None = None,
    ) -> None:
        """Show the box until it is answered. Return gives the first answer."""
        buttons = self._add_buttons(answers)

        def press(event: "tk.Event[tk.Misc]") -> None:
            (event.widget if event.widget in buttons else buttons[0]).invoke()

        self.bind("<Return>", press)
        self.bind("<KP_Enter>", press)
        earlier_grab = self.tk.call("grab", "current")
        earlier_focus = self.tk.call(
            "focus", "-lastfor", earlier_grab or self._window
        )
        self._centre()
        with suppress(tk.TclError):  # It may be closed as soon as it shows.
            self.deiconify()
            self.wait_visibility()
            self.grab_set()
            (focus or buttons[0]).focus_force()
            self.wait_window()
        with suppress(tk.TclError):  # These may be gone by now.
            self.tk.call("focus", "-force", earlier_focus)
            if earlier_grab:
                self.tk.call("grab", earlier_grab)

    def _keep_the_keys(self, event: "tk.Event[tk.Misc]") -> None:
        """Take back the focus, which a click on the window behind takes."""
        if event.widget is self:
            (self.focus_lastfor() or self).focus_force()

    def _add_buttons(
        self, answers: Mapping[str, Callable[[], object]]
    ) -> list[ttk.Button]:
        buttons: list[ttk.Button] = []
        for text, command in answers.items():
            kind = skins.BUTTON if buttons else skins.PRIMARY
            buttons.append(
                plain_button(self.footer, self._look, text, command, kind)
            )
        for button in reversed(buttons):
            button.configure(width=-6)
            button.pack(side="right", padx=self._look.px(4))
        return buttons

    def _centre(self) -> None:
        self.update_idletasks()
        window = self._window
        spare_width = window.winfo_width() - self.winfo_reqwidth()
        spare_height = window.winfo_height() - self.winfo_reqheight()
        # A screen left of the main one, or above it, has negative positions.
        x = window.winfo_rootx() + max(spare_width, 0) // 2
        y = window.winfo_rooty() + max(spare_height, 0) // 2
        self.geometry(f"+{x}+{y}")
