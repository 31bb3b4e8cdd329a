"""What the timings mean, in plain words. Every sentence comes from data."""

import math
from enum import Enum
from statistics import linear_regression
from typing import NamedTuple

from spamdesk.models.basics.wording import duration, listing, plural, rounded
from spamdesk.models.benchmark.report import (
    UNSTABLE_MARK,
    UNSTABLE_SPREAD,
    Point,
    Report,
)
from spamdesk.models.benchmark.workloads import WORKLOADS, Workload

# Small sizes are ruled by fixed costs, so growth is fitted on the largest.
POINTS_TO_FIT = 3
# A gap counts if it is twice both spreads together, and at least this share.
NOISE_FACTOR, SMALLEST_GAP = 2, 0.03
FAR_SLOWER = 3  # No spread puts a gap of this many times in doubt.
STEADY_LEAD = 1.5
HALVES = 0, 1
TOO_BUSY = "The machine was too busy to tell"


class Growth(Enum):
    """How cost follows size. Each value is the highest power it covers."""

    FALLING = -0.25
    CONSTANT = 0.25
    SUBLINEAR = 0.7
    LINEAR = 1.35
    SUPERLINEAR = math.inf


GROWTH_WORDS = {
    Growth.FALLING: "gets cheaper as the size grows",
    Growth.CONSTANT: "stays flat",
    Growth.SUBLINEAR: "slows down, though less than in proportion to the size",
    Growth.LINEAR: "slows down roughly in proportion to the size",
    Growth.SUPERLINEAR: "slows down even faster than the size grows",
}
# A cause is offered only when the measurements show its effect.
CAUSES = {
    "ListQ": {
        Growth.LINEAR: "Each dequeue shifts all the items that remain.",
        Growth.SUBLINEAR: "Shifting every item left on a dequeue is "
        "starting to show.",
        Growth.CONSTANT: "So few items wait that shifting them costs little.",
    },
    "RawQ": {
        Growth.CONSTANT: "Nothing moves, but each enqueue makes a new cell."
    },
    "DequeQ": {
        Growth.CONSTANT: "Nothing moves, and items share linked blocks."
    },
    "RingQ": {
        Growth.CONSTANT: "Doubling copies every item, but ever more seldom."
    },
    "TwoStackQ": {
        Growth.CONSTANT: "A dequeue may move every item, but each only once."
    },
}


class Findings(NamedTuple):
    headline: str
    paragraphs: list[str]


def growth_power(points: list[Point]) -> float | None:
    """Fit cost = a × size ** power to the largest sizes, if there are two."""
    points = points[-POINTS_TO_FIT:]
    if len(points) < 2:
        return None
    return linear_regression(
        [math.log(point.size) for point in points],
        [math.log(point.ns_per_op) for point in points],
    ).slope


def growth_of(power: float) -> Growth:
    return next(growth for growth in Growth if power <= growth.value)


def steady_growth(points: list[Point]) -> Growth | None:
    """Give the growth, or None if the two halves of the samples differ."""
    first, *others = map(growth_of, _powers(points))
    return first if set(others) == {first} else None


def _powers(points: list[Point]) -> list[float]:
    views = [points] + [
        [point._replace(ns_per_op=point.halves[half]) for point in points]
        for half in HALVES
    ]
    return [growth_power(each) or 0 for each in views]


def leaders(report: Report) -> list[Point]:
    """The fastest at the largest size, and all within the noise of it."""
    largest = max(point.size for point in report.points)
    best, *rest = sorted(
        (point for point in report.points if point.size == largest),
        key=lambda point: point.ns_per_op,
    )
    close = (it for it in rest if not _is_clearly_slower(it, best))
    return [
        best,
        *(it for it in close if not _always_trails(report, it, best)),
    ]


def _always_trails(report: Report, point: Point, best: Point) -> bool:
    """Noise may blur one size, but would not give the same gap at all."""
    pairs = list(
        zip(*map(report.series, (point.name, best.name)), strict=False)
    )
    return len(pairs) >= POINTS_TO_FIT and all(
        slow.ns_per_op >= STEADY_LEAD * fast.ns_per_op for slow, fast in pairs
    )


def findings(report: Report) -> Findings:
    """Name the winner if there is one, and describe each candidate."""
    if not report.points:
        return Findings("Nothing could be timed within the budget.", [])
    workload = WORKLOADS[report.workload]
    fastest = leaders(report)
    names = listing([point.name for point in fastest])
    where = f"at {fastest[0].size:,} {workload.sizes_count}"
    headline = f"{names} is fastest {where}."
    if len(fastest) > 1 and any(point.is_unstable for point in fastest):
        headline = f"{TOO_BUSY} which is fastest {where}."
    elif len(fastest) > 1:
        headline = f"No clear winner {where}: {names} are within the noise."
    timed = filter(None, map(report.series, report.names))
    paragraphs = [_describe(points, workload) for points in timed]
    return Findings(headline, [*paragraphs, *_caveats(report)])


def _is_clearly_slower(point: Point, best: Point) -> bool:
    if min(point.halves) > FAR_SLOWER * max(best.halves):
        return True
    noise = sum(each.spread * each.ns_per_op for each in (point, best))
    gap = min(point.halves[half] - best.halves[half] for half in HALVES)
    gap = min(gap, point.ns_per_op - best.ns_per_op)
    return gap > max(NOISE_FACTOR * noise, SMALLEST_GAP * best.ns_per_op)


def _describe(points: list[Point], workload: Workload) -> str:
    last, power = points[-1], growth_power(points)
    cost = f"{duration(last.ns_per_op)} per {workload.operation}"
    if power is None:
        return f"{last.name} took {cost}. One size says nothing of growth."
    if (growth := steady_growth(points)) is None:
        if min(_powers(points)) > Growth.SUBLINEAR.value:
            return f"{last.name} slows down sharply. {TOO_BUSY} by how much."
        return f"{TOO_BUSY} how {last.name} grows."
    if growth is Growth.CONSTANT:
        detail = f"{cost} at the largest size"
    else:
        each, factor = workload.operation, rounded(10**power, 2)
        detail = (
            f"at ten times the size, each {each} costs {factor} times as much"
        )
    cause = CAUSES.get(last.name, {}).get(growth, "")
    return f"{last.name} {GROWTH_WORDS[growth]}: {detail}. {cause}".rstrip()


def _caveats(report: Report) -> list[str]:
    caveats = [report.note] if report.note else []
    caveats += [
        f"{name} holds only {plural(items, 'item')}, and was timed no further."
        for name, items in report.capacities
    ]
    full = dict(report.capacities)
    if slow := [name for name in dict(report.skipped) if name not in full]:
        names = listing(slow)
        caveats.append(
            f"The largest sizes were skipped for {names}: they would have "
            "passed the time budget."
        )
    if any(point.is_unstable for point in report.points):
        caveats.append(
            f"{UNSTABLE_MARK} Unstable: "
            f"the spread is over {UNSTABLE_SPREAD:.0%}. "
            "Close other programs and run it again."
        )
    return caveats
