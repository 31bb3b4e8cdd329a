"""Draws the benchmark's log-log chart."""

import math
from collections.abc import Iterator

from spamdesk.drawing.palette import Palette, blend
from spamdesk.drawing.shapes import (
    Hotspot,
    Paper,
    Shape,
    Stroke,
    Text,
    around,
    disc,
    text_width,
)
from spamdesk.models.basics.wording import duration, rounded
from spamdesk.models.benchmark.report import Point, Report
from spamdesk.models.benchmark.workloads import WORKLOADS

# Okabe and Ito's colours, which colour-blind readers can tell apart, and more.
SERIES_COLOURS = [
    "#d55e00",
    "#009e73",
    "#0072b2",
    "#cc79a7",
    "#8a6d00",
    "#7b5cd6",
    "#6b7686",
]
LONGEST_LABEL = 22
ROOMY = 520, 280  # Text shrinks in a chart that is smaller than this.
# Margins and sizes are in lines of text.
LEFT, TOP, BOTTOM = 4.2, 3.0, 3.2
DOT_RADIUS, POINTER_REACH, NEAREST_LABELS = 0.3, 1.2, 2
# The cost axis of a chart that has no points yet, in nanoseconds.
EMPTY_RANGE = (10.0, 10_000.0)


def series_colour(series: int) -> str:
    return SERIES_COLOURS[series % len(SERIES_COLOURS)]


def series_text_colour(palette: Palette, series: int) -> str:
    """Give a stronger form of a line's colour, which is too faint for text."""
    return blend(series_colour(series), palette.text, 0.35)


def label(name: str) -> str:
    is_short = len(name) <= LONGEST_LABEL
    return name if is_short else name[: LONGEST_LABEL - 1] + "…"


def title(words: str, paper: Paper) -> Text:
    spot = paper.line, 1.3 * paper.line
    return Text(spot, words, paper.palette.text, paper.text, "w", is_bold=True)


def remark(x: float, y: float, words: str, paper: Paper) -> Text:
    return Text((x, y), words, paper.palette.quiet, 0.9 * paper.text)


def chart(report: Report, paper: Paper) -> Iterator[Shape]:
    return _Chart(report, paper.fitted(*ROOMY)).shapes()


class _Chart:
    def __init__(self, report: Report, paper: Paper) -> None:
        self._report, self._paper, self._line = report, paper, paper.line
        widest = max(text_width(label(n), paper.text) for n in report.names)
        self._left, self._top = LEFT * paper.line, TOP * paper.line
        self._right = paper.width - widest - 2 * paper.line
        self._bottom = paper.height - BOTTOM * paper.line
        costs = [point.ns_per_op for point in report.points] or EMPTY_RANGE
        self._lowest = math.floor(math.log10(min(costs)))
        self._highest = math.floor(math.log10(max(costs) * 0.999)) + 1
        self._highest = max(self._highest, self._lowest + 1)

    def shapes(self) -> Iterator[Shape]:
        yield from self._cost_axis()
        yield from self._size_axis()
        for number, name in enumerate(self._report.names):
            points = self._report.series(name)
            yield from self._series(series_colour(number), points)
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

    def _cost_axis(self) -> Iterator[Shape]:
        paper, work = self._paper, WORKLOADS[self._report.workload]
        yield title(f"{work.title}: time per {work.operation}", paper)
        # One decade alone would leave too few lines to read values by.
        multiples = (1, 2, 5) if self._highest - self._lowest == 1 else (1,)
        powers = range(self._lowest, self._highest)
        costs = [each * 10.0**power for power in powers for each in multiples]
        for cost in [*costs, 10.0**self._highest]:
            x, y = self._left - self._line / 2, self._y(cost)
            yield Stroke(
                ((self._left, y), (self._right, y)), paper.palette.rule
            )
            yield remark(x, y, duration(cost), paper)._replace(anchor="e")

    def _size_axis(self) -> Iterator[Shape]:
        paper, line, free_from = self._paper, self._line, 0.0
        for size in self._report.sizes:
            if (x := self._x(size)) >= free_from:
                free_from = x + NEAREST_LABELS * line
                yield remark(x, self._bottom + 0.9 * line, _short(size), paper)
        x, y = (self._left + self._right) / 2, self._bottom + 2.1 * line
        yield remark(x, y, WORKLOADS[self._report.workload].axis, paper)

    def _series(self, colour: str, points: list[Point]) -> Iterator[Shape]:
        """Draw a line, and on it each point with its spread."""
        spots = tuple((self._x(p.size), self._y(p.ns_per_op)) for p in points)
        width, panel = self._line / 8, self._paper.palette.panel
        if len(spots) > 1:  # A pale edge hides the steps in Tk's lines.
            yield Stroke(spots, blend(colour, panel, 0.65), width + 1)
            yield Stroke(spots, colour, width)
        radius = round(DOT_RADIUS * self._line)
        for point, spot in zip(points, spots, strict=True):
            reach = point.ns_per_op * point.spread
            ends = point.ns_per_op - reach, point.ns_per_op + reach
            bar = tuple((spot[0], self._y(end)) for end in ends)
            yield Stroke(bar, colour, width)
            yield disc(spot, radius, colour)
            if point.is_unstable:
                yield disc(spot, radius - round(width), panel)
            tip = f"{point.name} at {point.size:,}\n{point}, "
            near = around([spot], POINTER_REACH * self._line)
            yield Hotspot(near, f"{tip}{point.samples} samples")

    def _end_labels(self) -> Iterator[Text]:
        """Label each line at its end, pushed apart where they would touch."""
        paper, names = self._paper, self._report.names
        ends = sorted(
            (self._y(series[-1].ns_per_op), self._x(series[-1].size), number)
            for number, name in enumerate(names)
            if (series := self._report.series(name))
        )
        free_from = 0.0
        for y, x, number in ends:
            spot = x + 0.6 * self._line, max(y, free_from)
            free_from = spot[1] + self._line
            ink = series_text_colour(paper.palette, number)
            yield Text(spot, label(names[number]), ink, paper.text, "w", True)


def _short(size: int) -> str:
    """Write 30,000 as 30k, so that labels fit in a narrow window."""
    for unit, factor in (("M", 10**6), ("k", 10**3)):
        if size >= factor:
            return f"{rounded(size / factor, 3)}{unit}"
    return str(size)
