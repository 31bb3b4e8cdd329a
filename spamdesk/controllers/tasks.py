"""Work that a controller has set going, and may cancel or replace."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from spamdesk.controllers.timer import EventLoop, Timer
from spamdesk.models.basics.errors import OverBudgetError, SpamdeskError
from spamdesk.work import Finished, results_of

if TYPE_CHECKING:
    from spamdesk.workers import Mailbox

Result = TypeVar("Result")
OnError = Callable[[SpamdeskError], object]
POLL_MILLISECONDS = 15
# The one rule for what is done at once: this many steps end sooner than a
# worker could start. A step is about the work of searching one cell.
QUICK_STEPS = 20_000


class Task:
    """A slot for one job. Starting another drops the first and its results.

    Errors go to `on_error`, unless the job is given a handler of its own.
    """

    def __init__(
        self,
        event_loop: EventLoop,
        refresh: Callable[[], None],
        on_error: OnError,
    ) -> None:
        self._refresh, self._usual_on_error = refresh, on_error
        self._timer = Timer(event_loop, self._poll)
        self._worker: Mailbox | None = None
        self.label = ""  # What the status line calls the job.

    @property
    def is_running(self) -> bool:
        return self._worker is not None

    def run(
        self,
        label: str,
        work: Callable[[], Iterator[Result]] | Callable[[], Result],
        on_result: Callable[[Result], object],
        on_error: OnError | None = None,
        *,
        steps: float = math.inf,
        patience: float | None = None,
    ) -> None:
        """Do work of few `steps` at once, and the rest in a worker process."""
        if steps <= QUICK_STEPS:
            self._begin(label, on_result, on_error)
            self._do_here(work)
            self._refresh()
        else:
            # Imported late: multiprocessing would delay the first tab.
            from spamdesk.workers import Worker

            self.follow(label, Worker(work, patience), on_result, on_error)

    def follow(
        self,
        label: str,
        worker: "Mailbox",
        on_result: Callable[[Any], object],
        on_error: OnError | None = None,
    ) -> None:
        """Pass on the messages of work that is under way already."""
        self._begin(label, on_result, on_error)
        self._worker = worker
        self._timer.set(POLL_MILLISECONDS)
        self._refresh()

    def run_on_budget(
        self,
        label: str,
        work: Callable[[int], Result],
        on_result: Callable[[Result], object],
        budget: int,
        steps: float,
    ) -> None:
        """Try work on a small budget here, and else on all in a worker."""
        if steps <= QUICK_STEPS:
            with suppress(OverBudgetError):
                on_result(work(QUICK_STEPS))
                return
        self.run(label, partial(work, budget), on_result)

    def cancel(self) -> None:
        """Stop the worker. Whatever it has already sent is dropped."""
        self._timer.clear()
        if self._worker is not None:
            self._worker.stop()
            self._worker = None

    def _begin(
        self,
        label: str,
        on_result: Callable[[Any], object],
        on_error: OnError | None,
    ) -> None:
        self.cancel()
        self.label, self._on_result = label, on_result
        self._on_error = on_error or self._usual_on_error

    def _do_here(self, work: Callable[[], object]) -> None:
        try:
            results = list(results_of(work))
        except SpamdeskError as error:
            results = [error]
        for result in results:
            self._deliver(result)

    def _poll(self) -> None:
        message = self._worker.poll() if self._worker else None
        if isinstance(message, Finished | Exception):
            self.cancel()
        else:
            self._timer.set(POLL_MILLISECONDS if message is None else 1)
        if message is not None:
            try:
                self._deliver(message)
            finally:
                self._refresh()

    def _deliver(self, message: object) -> None:
        if isinstance(message, SpamdeskError):
            self._on_error(message)
        elif isinstance(message, Exception):
            raise message
        elif not isinstance(message, Finished):
            self._on_result(message)
