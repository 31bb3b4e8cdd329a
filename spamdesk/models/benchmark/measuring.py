"""How work is timed.

Each candidate is warmed up, and its loop count is calibrated so that a sample
is long enough to time. Samples are then taken in turns, so that a busy moment
on the machine hits all candidates alike. The garbage collector runs before
each size and is off while timing.
"""

import gc
import math
import tracemalloc
from collections.abc import Callable, Iterator
from typing import NamedTuple

from spamdesk.models.benchmark.report import Point, Report
from spamdesk.models.queues import Queue

Clock = Callable[[], float]
QueueClass = Callable[[], Queue[int]]

NANOSECONDS = 1e9
FEWEST_SAMPLES = 3
# Any size but the last may use this share of the time that is left.
SHARE_OF_TIME_LEFT = 0.4
ITEMS_TO_WEIGH, SECONDS_TO_WEIGH = 10_000, 0.5


class Effort(NamedTuple):
    """How far a run goes, and how long it may take."""

    title: str
    sizes: tuple[int, ...]
    samples: int
    sample_seconds: float
    budget_seconds: float


_QUICK_SIZES = (1_000, 3_000, 10_000, 30_000, 100_000)
QUICK, THOROUGH = "quick", "thorough"
EFFORTS = {
    QUICK: Effort("Quick", _QUICK_SIZES, 11, 0.01, 13),
    THOROUGH: Effort(
        "Thorough", (*_QUICK_SIZES, 300_000, 1_000_000), 25, 0.04, 120
    ),
}


class Trial(NamedTuple):
    """A piece of work that can be repeated, and the operations in it."""

    run: Callable[[], object]
    operations: int


class Race:
    """Times the candidates of a report at each of its sizes."""

    def __init__(
        self,
        report: Report,
        prepare: Callable[[str, int], Trial],
        effort: Effort,
        clock: Clock,
    ) -> None:
        self._report, self._prepare = report, prepare
        self._effort, self._clock = effort, clock
        self._deadline = clock() + effort.budget_seconds
        self._run_seconds: dict[str, list[tuple[int, float]]] = {
            name: [] for name in report.names
        }

    def __iter__(self) -> Iterator[Report]:
        """Yield the report again whenever it has moved on."""
        sizes = self._report.sizes
        yield self._report
        for done, size in enumerate(sizes):
            share = 1 if size == sizes[-1] else SHARE_OF_TIME_LEFT
            seconds = (self._deadline - self._clock()) * share
            for part in self._measure(size, seconds):
                yield self._report._replace(
                    progress=(done + part) / len(sizes)
                )

    def _measure(self, size: int, seconds: float) -> Iterator[float]:
        """Take the samples for one size. Yield the share that is done."""
        until = self._clock() + seconds
        trials = {
            name: self._prepare(name, size)
            for name in self._admit(size, seconds)
        }
        gc.collect()
        loops = {
            name: self._calibrate(trial) for name, trial in trials.items()
        }
        samples: dict[str, list[float]] = {name: [] for name in trials}
        order = list(trials)
        for taken in range(1, self._effort.samples + 1):
            began = self._clock()
            for name in order:
                samples[name].append(self._time(trials[name], loops[name]))
            order = order[1:] + order[:1]
            now = self._clock()
            if taken >= FEWEST_SAMPLES and now + (now - began) > until:
                break
            yield taken / (self._effort.samples + 1)
        for name, trial in trials.items():
            self._record(name, size, samples[name], trial.operations)
        yield 1

    def _record(
        self, name: str, size: int, runs: list[float], operations: int
    ) -> None:
        self._run_seconds[name].append((size, min(runs)))
        point = Point(
            name, size, tuple(run * NANOSECONDS / operations for run in runs)
        )
        self._report = self._report._replace(
            points=(*self._report.points, point)
        )

    def _admit(self, size: int, seconds: float) -> list[str]:
        """Choose who can be timed in this long, and skip the rest."""
        costs = {
            name: self._expected_run(name, size) for name in self._report.names
        }
        skipped = {name for name, _ in self._report.skipped}
        for name in sorted(costs.keys() - skipped, key=costs.__getitem__):
            seconds -= costs[name] * (1 + FEWEST_SAMPLES)
            if seconds < 0:
                skipped.add(name)
        skips = tuple((name, size) for name in costs if name in skipped)
        self._report = self._report._replace(
            skipped=self._report.skipped + skips
        )
        return [name for name in costs if name not in skipped]

    def _expected_run(self, name: str, size: int) -> float:
        """A forecast that only ever decides a skip. It is never shown."""
        runs = self._run_seconds[name]
        if not runs:
            return 0
        last_size, last_seconds = runs[-1]
        power = 1.0
        if len(runs) > 1:
            size_before, seconds_before = runs[-2]
            power = math.log(
                last_seconds / seconds_before, last_size / size_before
            )
        return last_seconds * math.pow(size / last_size, max(1, power))

    def _calibrate(self, trial: Trial) -> int:
        """Warm up, and find how many runs fill one sample."""
        loops, wanted = 1, self._effort.sample_seconds
        while (seconds := self._time(trial, loops)) * loops < wanted / 2:
            loops *= 2
        return math.ceil(wanted / seconds)

    def _time(self, trial: Trial, loops: int) -> float:
        """The seconds that one run takes, averaged over `loops` runs."""
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            began = self._clock()
            for _ in range(loops):
                trial.run()
            return (self._clock() - began) / loops
        finally:
            if was_collecting:
                gc.enable()


def bytes_per_item(queue_class: QueueClass, clock: Clock) -> float:
    """The queue's own memory for each item, not counting the items."""
    deadline, items = clock() + SECONDS_TO_WEIGH, 0
    tracemalloc.start()
    try:
        queue = queue_class()
        empty, _ = tracemalloc.get_traced_memory()
        while not items or (items < ITEMS_TO_WEIGH and clock() < deadline):
            queue.enqueue(0)
            items += 1
        full, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    return (full - empty) / items
