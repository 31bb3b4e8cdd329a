"""Everything that the Benchmark tab shows, as one plain value."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from spamdesk.controllers.tab import Notice, Status
from spamdesk.drawing.chart import chart
from spamdesk.drawing.cost_chart import cost_chart
from spamdesk.drawing.queue_diagram import queue_diagram
from spamdesk.drawing.shapes import Paper, Shape
from spamdesk.models.benchmark.queue_state import QueueState, QueueStates
from spamdesk.models.benchmark.report import Report

ON_COSTS = Notice(
    "Each operation",
    "An average can hide a spike.",
    "Each strip runs from the first operation to the last. A taller bar is "
    "slower. All strips share one scale, on which each line is ten times the "
    "one below.\n\n"
    "A ramp means that the cost follows the queue's length. Rare spikes over "
    "a flat floor mean that it is constant only on average, or amortised. "
    "Add RingQ and TwoStackQ under Queues to see those.",
)
INSIDES = (
    "Yellow items were moved by the last call.\n\n"
    "ListQ shifts every item left when one leaves.\n"
    "RawQ only changes a link.\n"
    "DequeQ links whole blocks, of 64 in a real one.\n"
    "RingQ wraps round, and copies all when it is full.\n"
    "TwoStackQ turns one stack over when the other is empty."
)


class Show(StrEnum):
    CHART = "Chart"
    COSTS = "Each operation"
    INSIDE = "Inside"


class Drawing(NamedTuple):
    show: Show
    report: Report
    queues: tuple[QueueState, ...]

    def shapes(self, paper: Paper) -> Iterator[Shape]:
        if self.show is Show.INSIDE:
            return queue_diagram(self.queues, paper)
        draw = chart if self.show is Show.CHART else cost_chart
        return draw(self.report, paper)


class BenchmarkScreen(NamedTuple):
    report: Report
    drawing: Drawing
    notice: Notice
    status: Status


def about_the_queues(queues: QueueStates) -> Notice:
    headline = queues.last_call or "Enqueue a few, then dequeue."
    return Notice("By hand", headline, INSIDES)
