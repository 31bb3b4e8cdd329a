"""Each operation's cost, from the first to the last: a strip a candidate."""

from collections.abc import Iterator

from spamdesk.drawing.shapes import Block, Paper, Shape, Text, label, title
from spamdesk.models.basics.wording import duration
from spamdesk.models.benchmark.report import Point, Report
from spamdesk.models.benchmark.workloads import WORKLOADS

# In lines of text.
TOP, BOTTOM, TALLEST, GAP = 2.4, 1.8, 6, 0.5


def strips(report: Report, paper: Paper) -> Iterator[Shape]:
    phases, line = WORKLOADS[report.workload].phases, paper.line
    yield title("Each operation's cost, from first to last", paper)
    points = [each[-1] for each in map(report.series, report.names) if each]
    if not (points and phases):
        why = "Press Benchmark." if phases else "A search is timed whole."
        yield Text((paper.width / 2, paper.height / 2), why, "quiet", "center")
        return
    room = paper.height - (TOP + BOTTOM) * line
    height = min(room / len(points), TALLEST * line)
    notes = [*map(_note, points), *(label(point.name) for point in points)]
    left, right = max(map(paper.text_width, notes)) + line, paper.width - line
    for row, point in enumerate(points):
        top, ink = TOP * line + row * height, report.names.index(point.name)
        middle = top + height / 2
        name_at, note_at = ((line, middle + y * line / 2) for y in (-1, 1))
        yield Text(name_at, label(point.name), ink, "w", is_bold=True)
        yield Text(note_at, _note(point), "quiet", "w")
        yield from _bars(
            point, (left, top + GAP * line, right, top + height), ink
        )
    foot = TOP * line + len(points) * height + 0.8 * line
    for place, phase in enumerate(phases):
        x = left + (right - left) * (place + 0.5) / len(phases)
        yield Text((x, foot), phase, "quiet", "center")


def _note(point: Point) -> str:
    return f"{point.size:,} items, up to {duration(max(point.costs))}"


def _bars(
    point: Point, box: tuple[float, float, float, float], ink: int
) -> Iterator[Block]:
    """Each strip has a scale of its own, so that every shape shows."""
    left, top, right, bottom = box
    width, most = (right - left) / len(point.costs), max(point.costs)
    for bar, cost in enumerate(point.costs):
        height = max((bottom - top) * cost / most, 1)
        edges = left + bar * width, left + (bar + 1) * width
        yield Block((edges[0], bottom - height, edges[1], bottom), ink)
