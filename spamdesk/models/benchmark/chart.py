"""The log-log chart as plain shapes. The window and SVG both draw these."""

import math
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from spamdesk.models.benchmark.report import Point, Report
from spamdesk.models.benchmark.workloads import WORKLOADS
from spamdesk.models.wording import duration, rounded

Spot = tuple[float, float]
# A shape's ink is one of these names, or the index of a series.
Ink = Literal["text", "quiet", "rule"] | int

# Okabe and Ito's colours, which colour-blind readers can tell apart.
SERIES_COLOURS = ["#d55e00", "#009e73", "#0072b2", "#cc79a7", "#8a6d00"]
# Margins and sizes are in lines of text.
LEFT, TOP, BOTTOM = 4.2, 3.0, 3.2
DOT_RADIUS = 0.24
LONGEST_LABEL = 22
# The cost axis of a chart that has no points yet, in nanoseconds.
EMPTY_RANGE = (10.0, 10_000.0)


def series_colour(series: int) -> str:
    return SERIES_COLOURS[series % len(SERIES_COLOURS)]


class Polyline(NamedTuple):
    spots: list[Spot]
    ink: Ink
    width: float


class Dot(NamedTuple):
    """A measurement. An unstable one is drawn hollow."""

    spot: Spot
    radius: float
    ink: int
    point: Point


class Text(NamedTuple):
    spot: Spot
    text: str
    ink: Ink
    anchor: Literal["w", "center", "e"]
    is_bold: bool = False


Shape = Polyline | Dot | Text


class Chart:
    """Lays out a report in an area, for text of a given line height."""

    def __init__(
        self,
        report: Report,
        area: Spot,
        line_height: float,
        text_width: Callable[[str], float],
    ) -> None:
        self._report, self._line = report, line_height
        widest = max(text_width(_label(name)) for name in report.names)
        self._left, self._top = LEFT * line_height, TOP * line_height
        self._right = area[0] - widest - 2 * line_height
        self._bottom = area[1] - BOTTOM * line_height
        costs = [point.ns_per_op for point in report.points] or EMPTY_RANGE
        self._lowest = math.floor(math.log10(min(costs)))
        self._highest = math.floor(math.log10(max(costs) * 0.999)) + 1
        self._highest = max(self._highest, self._lowest + 1)

    def shapes(self) -> Iterator[Shape]:
        yield from self._axes()
        for ink, name in enumerate(self._report.names):
            yield from self._series(ink, self._report.series(name))
        yield from self._end_labels()

    def _x(self, size: int) -> float:
        first, last = self._report.sizes[0], self._report.sizes[-1]
        share = math.log(size / first, last / first) if last > first else 0.5
        left = self._left + self._line
        return left + share * (self._right - left)

    def _y(self, cost: float) -> float:
        power = math.log10(max(cost, 10.0**self._lowest))
        share = (power - self._lowest) / (self._highest - self._lowest)
        return self._bottom - share * (self._bottom - self._top)

    def _axes(self) -> Iterator[Shape]:
        line, workload = self._line, WORKLOADS[self._report.workload]
        title = f"{workload.title}: time per {workload.operation}"
        yield Text((line, 1.3 * line), title, "text", "w", is_bold=True)
        # One decade alone would leave too few lines to read values by.
        multiples = (1, 2, 5) if self._highest - self._lowest == 1 else (1,)
        costs = [
            m * 10.0**p
            for p in range(self._lowest, self._highest)
            for m in multiples
        ]
        for cost in [*costs, 10.0**self._highest]:
            y = self._y(cost)
            yield Polyline([(self._left, y), (self._right, y)], "rule", 1)
            yield Text(
                (self._left - line / 2, y), duration(cost), "quiet", "e"
            )
        for size in self._report.sizes:
            spot = self._x(size), self._bottom + 0.9 * line
            yield Text(spot, _short(size), "quiet", "center")
        middle = (self._left + self._right) / 2, self._bottom + 2.1 * line
        yield Text(middle, workload.axis, "quiet", "center")

    def _series(self, ink: int, points: list[Point]) -> Iterator[Shape]:
        spots = [
            (self._x(point.size), self._y(point.ns_per_op)) for point in points
        ]
        if len(spots) > 1:
            yield Polyline(spots, ink, self._line / 8)
        for point, spot in zip(points, spots, strict=True):
            reach = point.ns_per_op * point.spread
            ends = point.ns_per_op - reach, point.ns_per_op + reach
            yield Polyline(
                [(spot[0], self._y(end)) for end in ends], ink, self._line / 8
            )
            yield Dot(spot, DOT_RADIUS * self._line, ink, point)

    def _end_labels(self) -> Iterator[Text]:
        """Label each line at its end, pushed apart where they would touch."""
        ends = sorted(
            (self._y(series[-1].ns_per_op), self._x(series[-1].size), ink)
            for ink, name in enumerate(self._report.names)
            if (series := self._report.series(name))
        )
        free_from = 0.0
        for y, x, ink in ends:
            spot = x + 0.6 * self._line, max(y, free_from)
            free_from = spot[1] + self._line
            yield Text(
                spot, _label(self._report.names[ink]), ink, "w", is_bold=True
            )


def _label(name: str) -> str:
    return (
        name if len(name) <= LONGEST_LABEL else name[: LONGEST_LABEL - 1] + "…"
    )


def _short(size: int) -> str:
    """Keep seven labels from colliding in a narrow window."""
    for unit, factor in (("M", 10**6), ("k", 10**3)):
        if size >= factor:
            return f"{rounded(size / factor, 3)}{unit}"
    return str(size)
