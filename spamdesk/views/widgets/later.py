"""Puts work off, so that a burst of events causes it only once."""

import tkinter as tk
from collections.abc import Callable


class Later:
    """Call this to have `work` done soon. It dies with its widget."""

    def __init__(
        self,
        widget: tk.Misc,
        work: Callable[[], object],
        milliseconds: int | None = None,
    ) -> None:
        self._widget, self._work = widget, work
        self._milliseconds = milliseconds
        self._pending: str | None = None
        widget.bind("<Destroy>", self._on_destroy, add=True)

    def __call__(self, _event: object = None) -> None:
        if self._pending is None:
            delay = self._milliseconds
            self._pending = self._widget.after(
                "idle" if delay is None else delay, self._run
            )

    def cancel(self) -> None:
        if self._pending is not None:
            self._widget.after_cancel(self._pending)
            self._pending = None

    def _run(self) -> None:
        self._pending = None
        self._work()

    def _on_destroy(self, event: "tk.Event[tk.Misc]") -> None:
        if event.widget is self._widget:
            self.cancel()
