"""How the time is shared out among the candidates and the sizes.

All of them take turns for the whole run, so that a slow second hits all
alike. Slow work gets more time than quick work, but fewer turns.
"""

import gc
import math
import tracemalloc
from collections.abc import Callable, Iterator
from typing import NamedTuple

from spamdesk.models.benchmark.report import Report
from spamdesk.models.benchmark.timing import Clock, TimedWork, Timing
from spamdesk.models.queues import Queue

QueueClass = Callable[[], Queue[int]]

FEWEST_REPEATS = 2
# A size is skipped unless this many repeats of all fit in the budget.
ROOM_FOR_REPEATS = 4
STEEPEST_FORECAST = 3
REPORT_SECONDS = 0.4
ITEMS_TO_WEIGH, SECONDS_TO_WEIGH = 10_000, 0.5


class Effort(NamedTuple):
    """How far a run goes, and how long it may take."""

    title: str
    sizes: tuple[int, ...]
    most_repeats: int
    budget_seconds: float


_QUICK_SIZES = (1_000, 3_000, 10_000, 30_000, 100_000)
QUICK, THOROUGH = "quick", "thorough"
EFFORTS = {
    QUICK: Effort("Quick", _QUICK_SIZES, 400, 13),
    THOROUGH: Effort(
        "Thorough", (*_QUICK_SIZES, 300_000, 1_000_000), 2_000, 120
    ),
}


class Race:
    """Times the candidates of a report at each of its sizes.

    `prepare` gives None for a size that a candidate cannot hold.
    """

    def __init__(
        self,
        report: Report,
        prepare: Callable[[str, int], TimedWork | None],
        effort: Effort,
        clock: Clock,
    ) -> None:
        self._report, self._prepare = report, prepare
        self._effort, self._clock = effort, clock
        self._began = self._reported = clock()
        self._timings: list[Timing] = []

    def __iter__(self) -> Iterator[Report]:
        """Yield the report again whenever it has moved on."""
        yield self._report
        for size in self._report.sizes:
            for name in self._by_cost(size):
                self._enter(name, size)
            yield self._so_far()
        gc.collect()
        while timing := self._most_due():
            timing.repeat(self._clock)
            if self._clock() - self._reported > REPORT_SECONDS:
                yield self._so_far()
        yield self._so_far()._replace(progress=1)

    @property
    def _seconds_left(self) -> float:
        return self._began + self._effort.budget_seconds - self._clock()

    def _by_cost(self, size: int) -> list[str]:
        names = self._report.names
        return sorted(names, key=lambda name: self._forecast(name, size))

    def _enter(self, name: str, size: int) -> None:
        expected = self._forecast(name, size)
        one_round = expected + sum(each.seconds for each in self._timings)
        is_affordable = (
            ROOM_FOR_REPEATS * one_round <= self._effort.budget_seconds
            and FEWEST_REPEATS * expected <= max(self._seconds_left, 0)
        )
        if is_affordable and (trial := self._prepare(name, size)):
            self._timings.append(timing := Timing(name, size, trial, expected))
            for _ in range(FEWEST_REPEATS):
                timing.repeat(self._clock)
        else:
            skipped = (*self._report.skipped, (name, size))
            self._report = self._report._replace(skipped=skipped)

    def _forecast(self, name: str, size: int) -> float:
        """The seconds for one repeat. This is never shown."""
        if any(name == skipped for skipped, _ in self._report.skipped):
            return math.inf
        timings = [each for each in self._timings if each.name == name]
        if not timings:
            return 0
        last, power = timings[-1], 1.0
        if len(timings) > 1:
            before = timings[-2]
            power = math.log(
                last.seconds / before.seconds, last.size / before.size
            )
        power = min(max(power, 1), STEEPEST_FORECAST)
        return last.seconds * math.pow(size / last.size, power)

    def _most_due(self) -> Timing | None:
        """Work that takes 100 times as long gets a tenth of the turns."""
        left, most = self._seconds_left, self._effort.most_repeats
        due = (
            t for t in self._timings if t.repeats < most and t.seconds < left
        )
        return min(due, key=lambda t: t.repeats * t.seconds**0.5, default=None)

    def _so_far(self) -> Report:
        self._reported = self._clock()
        order = self._report.names.index
        timings = sorted(self._timings, key=lambda t: (t.size, order(t.name)))
        done = (self._reported - self._began) / self._effort.budget_seconds
        return self._report._replace(
            points=tuple(timing.measured() for timing in timings),
            progress=min(done, 0.99),
        )


def bytes_per_item(
    queue_class: QueueClass, clock: Clock, most: int = ITEMS_TO_WEIGH
) -> float:
    """The queue's own memory for each item, not counting the items."""
    deadline, items = clock() + SECONDS_TO_WEIGH, 0
    most = min(most, ITEMS_TO_WEIGH)
    tracemalloc.start()
    try:
        queue = queue_class()
        empty, _ = tracemalloc.get_traced_memory()
        while not items or (items < most and clock() < deadline):
            queue.enqueue(0)
            items += 1
        full, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    return (full - empty) / items
