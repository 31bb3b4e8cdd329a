"""The log-log chart as plain shapes."""

import math
from collections.abc import Iterator

from spamdesk.drawing.shapes import Dot, Paper, Polyline, Text, label, title
from spamdesk.models.basics.wording import duration, rounded
from spamdesk.models.benchmark.report import Point, Report
from spamdesk.models.benchmark.workloads import WORKLOADS

Shape = Polyline | Dot | Text
# Margins and sizes are in lines of text.
LEFT, TOP, BOTTOM = 4.2, 3.0, 3.2
DOT_RADIUS, NEAREST_LABELS = 0.24, 2
# The cost axis of a chart that has no points yet, in nanoseconds.
EMPTY_RANGE = (10.0, 10_000.0)


def chart(report: Report, paper: Paper) -> Iterator[Shape]:
    return _Chart(report, paper).shapes()


class _Chart:
    def __init__(self, report: Report, paper: Paper) -> None:
        self._report, self._paper, self._line = report, paper, paper.line
        widest = max(paper.text_width(label(name)) for name in report.names)
        self._left, self._top = LEFT * paper.line, TOP * paper.line
        self._right = paper.width - widest - 2 * paper.line
        self._bottom = paper.height - BOTTOM * paper.line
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
        heading = f"{workload.title}: time per {workload.operation}"
        yield title(heading, self._paper)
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
        free_from = 0.0
        for size in self._report.sizes:
            if (x := self._x(size)) >= free_from:
                free_from = x + NEAREST_LABELS * line
                spot = x, self._bottom + 0.9 * line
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
                spot, label(self._report.names[ink]), ink, "w", is_bold=True
            )


def _short(size: int) -> str:
    """Keep seven labels from colliding in a narrow window."""
    for unit, factor in (("M", 10**6), ("k", 10**3)):
        if size >= factor:
            return f"{rounded(size / factor, 3)}{unit}"
    return str(size)
