"""Connects workers to the window's event loop."""

from collections.abc import Callable
from typing import Protocol

from spamdesk.services.work import Finished

POLL_MILLISECONDS = 15


class Timers(Protocol):
    """The part of an event loop that can call back later."""

    def after(self, ms: int, func: Callable[[], object]) -> str: ...
    def after_cancel(self, id: str) -> None: ...


class Alarm:
    """One call that is due later. Setting it again replaces the old one."""

    def __init__(self, timers: Timers, callback: Callable[[], object]) -> None:
        self._timers, self._callback = timers, callback
        self._pending: str | None = None

    @property
    def is_set(self) -> bool:
        return self._pending is not None

    def set(self, milliseconds: int) -> None:
        self.clear()
        self._pending = self._timers.after(milliseconds, self._ring)

    def clear(self) -> None:
        if self._pending is not None:
            self._timers.after_cancel(self._pending)
            self._pending = None

    def _ring(self) -> None:
        self._pending = None
        self._callback()


class Job:
    """A worker whose messages arrive one at a time through the event loop."""

    def __init__(
        self,
        timers: Timers,
        work: Callable[[], object],
        on_message: Callable[[object], None],
        patience: float | None,
    ) -> None:
        # Imported late: multiprocessing would delay the window's first paint.
        from spamdesk.services.workers import Worker

        self._worker = Worker(work, patience)
        self._on_message = on_message
        self._alarm = Alarm(timers, self._poll)
        self._alarm.set(POLL_MILLISECONDS)

    def cancel(self) -> None:
        """Stop the worker. Whatever it has already sent is dropped."""
        self._alarm.clear()
        self._worker.stop()

    def _poll(self) -> None:
        message = self._worker.poll()
        if isinstance(message, Finished | Exception):
            self._worker.stop()
        else:
            self._alarm.set(POLL_MILLISECONDS if message is None else 1)
        if message is not None:
            self._on_message(message)
