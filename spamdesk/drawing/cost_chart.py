"""Draws each operation's cost, from the first to the last, as rows of bars."""

from collections.abc import Iterator

from spamdesk.drawing import chart
from spamdesk.drawing.chart import remark
from spamdesk.drawing.shapes import Bounds, Box, Paper, Shape, Text, text_width
from spamdesk.models.basics.wording import duration
from spamdesk.models.benchmark.report import Point, Report
from spamdesk.models.benchmark.workloads import WORKLOADS

# In lines of text.
TOP, BOTTOM, TALLEST, GAP = 2.4, 1.8, 6, 0.5


def cost_chart(report: Report, paper: Paper) -> Iterator[Shape]:
    paper = paper.fitted(*chart.ROOMY)
    phases, line = WORKLOADS[report.workload].phases, paper.line
    yield chart.title("Each operation's cost, from first to last", paper)
    points = [each[-1] for each in map(report.series, report.names) if each]
    if not (points and phases):
        why = "Press Benchmark." if phases else "A search is timed whole."
        yield remark(paper.width / 2, paper.height / 2, why, paper)
        return
    room = paper.height - (TOP + BOTTOM) * line
    height = min(room / len(points), TALLEST * line)
    left = max(text_width(_note(each), paper.text) for each in points) + line
    right = paper.width - line
    for row, point in enumerate(points):
        top, series = TOP * line + row * height, report.names.index(point.name)
        y, name = top + (height - line) / 2, chart.label(point.name)
        ink = chart.series_text_colour(paper.palette, series)
        yield Text((line, y), name, ink, paper.text, "w", is_bold=True)
        yield remark(line, y + line, _note(point), paper)._replace(anchor="w")
        bounds = left, top + GAP * line, right, top + height
        yield from _bars(point, bounds, chart.series_colour(series))
    foot = TOP * line + len(points) * height + 0.8 * line
    for place, phase in enumerate(phases):
        x = left + (right - left) * (place + 0.5) / len(phases)
        yield remark(x, foot, phase, paper)


def _note(point: Point) -> str:
    return f"{point.size:,} items, up to {duration(max(point.costs))}"


def _bars(point: Point, bounds: Bounds, colour: str) -> Iterator[Box]:
    """Draw one row on a scale of its own, so that every shape shows."""
    left, top, right, bottom = bounds
    width, most = (right - left) / len(point.costs), max(point.costs)
    for bar, cost in enumerate(point.costs):
        x, y = (
            left + bar * width,
            bottom - max((bottom - top) * cost / most, 1),
        )
        yield Box((x, y, x + width, bottom), colour)
