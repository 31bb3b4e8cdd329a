"""The results of a benchmark, whole or so far."""

from collections.abc import Mapping
from typing import NamedTuple

from spamdesk.models.basics.wording import duration

UNSTABLE_SPREAD = 0.10
UNSTABLE_MARK = "*"
SKIPPED = "skipped"


class Point(NamedTuple):
    """One candidate at one size, in nanoseconds an operation."""

    name: str
    size: int
    ns_per_op: float
    halves: tuple[float, float]  # The same, from each half of the samples.
    samples: int
    costs: tuple[float, ...] = ()  # From the first operation to the last.

    @property
    def spread(self) -> float:
        """The share by which the halves differ."""
        return max(self.halves) / min(self.halves) - 1

    @property
    def is_unstable(self) -> bool:
        return self.spread > UNSTABLE_SPREAD

    def __str__(self) -> str:
        mark = UNSTABLE_MARK if self.is_unstable else ""
        spread = format(self.spread, ".1%" if self.spread < 0.01 else ".0%")
        return f"{duration(self.ns_per_op)} ±{spread}{mark}"


class Report(NamedTuple):
    """What has been measured. `progress` runs from 0 to 1."""

    workload: str
    names: tuple[str, ...]
    sizes: tuple[int, ...]
    bytes_per_item: Mapping[str, float]
    note: str = ""
    points: tuple[Point, ...] = ()
    skipped: tuple[tuple[str, int], ...] = ()
    progress: float = 0
    capacities: tuple[tuple[str, int], ...] = ()

    def series(self, name: str) -> list[Point]:
        return [point for point in self.points if point.name == name]

    def table(self) -> list[list[str]]:
        """A heading row, and then a row for each candidate."""
        cells = dict.fromkeys(self.skipped, SKIPPED)
        cells |= {(each.name, each.size): str(each) for each in self.points}
        rows = [["", *(f"{size:,}" for size in self.sizes)]]
        rows += [
            [name, *(cells.get((name, size), "") for size in self.sizes)]
            for name in self.names
        ]
        if self.bytes_per_item:
            rows[0].append("Bytes/item")
            for row in rows[1:]:
                row.append(f"{self.bytes_per_item[row[0]]:.1f}")
        return rows
