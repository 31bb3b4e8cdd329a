"""Calls that are due later."""

from collections.abc import Callable
from typing import Protocol


class EventLoop(Protocol):
    """The part of an event loop that can call back later."""

    def after(self, ms: int, func: Callable[[], object]) -> str: ...
    def after_idle(self, func: Callable[[], object]) -> str: ...
    def after_cancel(self, id: str) -> None: ...


class Timer:
    """One call that is due later. A burst of requests causes it only once."""

    def __init__(
        self, event_loop: EventLoop, callback: Callable[[], object]
    ) -> None:
        self._event_loop, self._callback = event_loop, callback
        self._pending: str | None = None

    @property
    def is_set(self) -> bool:
        return self._pending is not None

    def set(self, milliseconds: int = 0) -> None:
        """Call back after a delay, or else once waiting events are handled."""
        if self._pending is None and milliseconds:
            self._pending = self._event_loop.after(milliseconds, self._ring)
        elif self._pending is None:
            self._pending = self._event_loop.after_idle(self._ring)

    def clear(self) -> None:
        if self._pending is not None:
            self._event_loop.after_cancel(self._pending)
            self._pending = None

    def _ring(self) -> None:
        self._pending = None
        self._callback()
