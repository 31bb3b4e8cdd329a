"""Times one piece of work, again and again, in short slices.

Other programs only ever add time, and a short slice often escapes them. So
each slice keeps the least time that it ever took, and those are added up. A
resize that always falls in one slice is kept; a passing disturbance is not.
"""

import gc
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from spamdesk.models.benchmark.report import Point

Clock = Callable[[], float]

NANOSECONDS = 1e9
# A slice should end long before the system hands the core to another.
SLICE_NANOSECONDS, FEWEST_IN_A_SLICE, MOST_IN_A_SLICE = 200_000, 4, 250
MOST_BARS = 200


class TimedWork(NamedTuple):
    """Work that can be repeated, and the operations in it.

    `begin` takes the operations wanted in a slice. It sets the work up, and
    gives an iterator that does one slice at each step.
    """

    begin: Callable[[int], Iterator[object]]
    operations: int


class Timing:
    """The times of one piece of work, in two halves that check each other."""

    def __init__(
        self, name: str, size: int, trial: TimedWork, expected_seconds: float
    ) -> None:
        self.name, self.size, self._trial = name, size, trial
        each = expected_seconds * NANOSECONDS / trial.operations
        wanted = int(SLICE_NANOSECONDS / max(each, 1))
        self._in_a_slice = max(FEWEST_IN_A_SLICE, min(wanted, MOST_IN_A_SLICE))
        self._halves: list[list[float]] = [[], []]
        self.repeats = 0
        self.seconds = 0.0  # For one repeat, undisturbed.
        self.point: Point | None = None

    def repeat(self, clock: Clock) -> None:
        slices, half = self._slices(clock), self.repeats % 2
        least = map(min, slices, self._halves[half] or slices)
        self._halves[half] = list(least)
        self.repeats += 1
        self.seconds = min(sum(each) for each in self._halves if each)
        self.point = None

    def measured(self) -> Point:
        """Give the measured point. This needs two repeats."""
        if self.point is None:
            least = list(map(min, *self._halves))
            scale = NANOSECONDS / self._trial.operations
            first, second = (sum(each) * scale for each in self._halves)
            halves, bars = (first, second), _dearest(least, scale * len(least))
            cost = sum(least) * scale
            self.point = Point(
                self.name, self.size, cost, halves, self.repeats, bars
            )
        return self.point

    def _slices(self, clock: Clock) -> list[float]:
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            work = self._trial.begin(self._in_a_slice)
            times = [clock()]
            times += [clock() for _ in work]
        finally:
            if was_collecting:
                gc.enable()
        return [after - before for before, after in pairwise(times)]


def _dearest(slices: Sequence[float], scale: float) -> tuple[float, ...]:
    """Give each bar its dearest slice, since a mean would hide spikes."""
    bars = min(len(slices), MOST_BARS)
    cuts = (len(slices) * bar // bars for bar in range(bars + 1))
    return tuple(max(slices[a:b]) * scale for a, b in pairwise(cuts))
