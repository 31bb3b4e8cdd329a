"""Puts work off, so that a burst of events causes it only once."""

import tkinter as tk
from collections.abc import Callable

from spamdesk.controllers.timer import Timer


class Later(Timer):
    """A timer that can be bound to an event, and dies with its widget."""

    def __init__(
        self, widget: tk.Misc, work: Callable[[], object], delay: int = 0
    ) -> None:
        super().__init__(widget, work)
        self._widget, self._delay = widget, delay
        widget.bind("<Destroy>", self._on_destroy, add=True)

    def __call__(self, _event: object = None) -> None:
        self.set(self._delay)

    def _on_destroy(self, event: "tk.Event[tk.Misc]") -> None:
        if event.widget is self._widget:
            self.clear()
