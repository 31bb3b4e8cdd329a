"""Draws each operation's cost, from the first to the last, as rows of bars."""

import math
from collections.abc import Iterator

from spamdesk.drawing import chart
from spamdesk.drawing.chart import remark
from spamdesk.drawing.shapes import Bounds, Box, Paper, Shape, Text, text_width
from spamdesk.models.basics.wording import duration
from spamdesk.models.benchmark.report import Point, Report
from spamdesk.models.benchmark.workloads import WORKLOADS

# In lines of text.
TOP, BOTTOM, TALLEST, GAP = 2.4, 1.8, 8, 0.5


def cost_chart(report: Report, paper: Paper) -> Iterator[Shape]:
    paper = paper.fitted(*chart.ROOMY)
    phases, line = WORKLOADS[report.workload].phases, paper.line
    points = _at_one_size(report)
    size = f", with {points[0].size:,} items" if points else ""
    yield chart.title(f"The time for each operation{size}", paper)
    if not (points and phases):
        why = "Press Benchmark." if phases else "A search is timed whole."
        yield remark(paper.width / 2, paper.height / 2, why, paper)
        return
    room = paper.height - (TOP + BOTTOM) * line
    height = min(room / len(points), TALLEST * line)
    left = max(text_width(_note(each), paper.text) for each in points) + line
    costs = [cost for point in points for cost in point.costs]
    powers = range(
        math.floor(math.log10(max(min(costs), 1))),
        math.floor(math.log10(max(*costs, 1))) + 2,
    )
    right = paper.width - line - text_width("100 ms", paper.text)
    for row, point in enumerate(points):
        top, series = TOP * line + row * height, report.names.index(point.name)
        y, name = top + (height - line) / 2, chart.label(point.name)
        ink = chart.series_text_colour(paper.palette, series)
        yield Text((line, y), name, ink, paper.text, "w", is_bold=True)
        yield remark(line, y + line, _note(point), paper)._replace(anchor="w")
        bounds = left, top + 1.2 * line, right, top + height
        yield from _bars(point, bounds, powers, chart.series_colour(series))
        yield from _scale(bounds, powers, paper)
    foot = TOP * line + len(points) * height + 0.8 * line
    for place, phase in enumerate(phases):
        x = left + (right - left) * (place + 0.5) / len(phases)
        yield remark(x, foot, phase, paper)


def _at_one_size(report: Report) -> list[Point]:
    """Give the points at the largest size that every candidate reached."""
    timed = [each for each in map(report.series, report.names) if each]
    count = min(map(len, timed), default=0)
    return [each[count - 1] for each in timed]


def _note(point: Point) -> str:
    return f"{duration(point.ns_per_op)} on average"


def _scale(bounds: Bounds, powers: range, paper: Paper) -> Iterator[Shape]:
    """Rule a line at each power of ten, and label as many as fit."""
    left, top, right, bottom = bounds
    pitch = (bottom - top) / (len(powers) - 1)
    stride = math.ceil(paper.line / max(pitch, 1))
    for number, power in enumerate(powers):
        y = bottom - number * pitch
        yield Box((left, y, right, y + 1), paper.palette.rule)
        if number % stride == 0:
            label = remark(
                right + GAP * paper.line, y, duration(10**power), paper
            )
            yield label._replace(anchor="w")


def _bars(
    point: Point, bounds: Bounds, powers: range, colour: str
) -> Iterator[Box]:
    left, top, right, bottom = bounds
    width = (right - left) / len(point.costs)
    for bar, cost in enumerate(point.costs):
        share = (math.log10(max(cost, 1)) - powers[0]) / (len(powers) - 1)
        x, y = left + bar * width, bottom - max((bottom - top) * share, 1)
        yield Box((x, y, x + width, bottom), colour)
