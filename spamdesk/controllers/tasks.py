"""Work that a controller has set going, and may cancel or replace."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from spamdesk.models.errors import OverBudgetError, SpamdeskError
from spamdesk.services.jobs import Job, Timers
from spamdesk.services.work import Finished, results_of

Result = TypeVar("Result")
# This many steps of work end sooner than a worker could start.
QUICK_STEPS = 20_000


class Task:
    """A slot for one job. Starting another drops the first and its results.

    `label` says what is going on, and is empty while nothing is.
    """

    def __init__(self, timers: Timers, refresh: Callable[[], None]) -> None:
        self._timers, self._refresh = timers, refresh
        self._job: Job | None = None
        self.label = ""

    def run(
        self,
        label: str,
        work: Callable[[], Iterator[Result]] | Callable[[], Result],
        on_result: Callable[[Result], object],
        on_error: Callable[[SpamdeskError], object],
        *,
        is_quick: bool = False,
        patience: float | None = None,
    ) -> None:
        """Do quick work at once, and the rest in a worker process."""
        self.cancel()
        receive = partial(self._receive, on_result, on_error)
        if not is_quick:
            self._job = Job(self._timers, work, receive, patience)
            self.label = label
            self._refresh()
            return
        try:
            results: list[Any] = list(results_of(work))
        except SpamdeskError as error:
            on_error(error)
        else:
            for result in results:
                on_result(result)
        self._refresh()

    def run_on_budget(
        self,
        label: str,
        work: Callable[[int], Result],
        on_result: Callable[[Result], object],
        on_error: Callable[[SpamdeskError], object],
        *,
        steps: int,
        is_small: bool,
    ) -> None:
        """Try small work on a few steps here, and else on all in a worker."""
        if is_small:
            with suppress(OverBudgetError):
                on_result(work(QUICK_STEPS))
                return
        self.run(label, partial(work, steps), on_result, on_error)

    def cancel(self) -> None:
        if self._job is not None:
            self._job.cancel()
        self._job, self.label = None, ""

    def _receive(
        self,
        on_result: Callable[[Any], object],
        on_error: Callable[[SpamdeskError], object],
        message: object,
    ) -> None:
        if isinstance(message, Finished | Exception):
            self._job, self.label = None, ""
        try:
            if isinstance(message, SpamdeskError):
                on_error(message)
            elif isinstance(message, Exception):
                raise message
            elif not isinstance(message, Finished):
                on_result(message)
        finally:
            self._refresh()
