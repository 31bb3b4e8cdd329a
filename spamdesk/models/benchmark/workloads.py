"""The table of workloads: the work that the candidates are given."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from spamdesk.models.benchmark import searches
from spamdesk.models.benchmark.lineup import Lineup, Setup
from spamdesk.models.benchmark.measuring import (
    Clock,
    QueueClass,
    Race,
    Trial,
    bytes_per_item,
)
from spamdesk.models.benchmark.report import Report
from spamdesk.models.queues import DequeQ, ListQ, RawQ

QUEUES: Mapping[str, QueueClass] = {
    queue_class().getType(): queue_class
    for queue_class in (ListQ, RawQ, DequeQ)
}


def fill_then_drain(queue_class: QueueClass, size: int) -> Trial:
    def run() -> None:
        queue = queue_class()
        for item in range(size):
            queue.enqueue(item)
        for _ in range(size):
            queue.dequeue()

    return Trial(run, operations=2 * size)


def steady(queue_class: QueueClass, size: int) -> Trial:
    queue = queue_class()
    for item in range(size):
        queue.enqueue(item)

    def run() -> None:
        # A whole turnover, so that rare but costly operations are included.
        for item in range(size):
            queue.enqueue(item)
            queue.dequeue()

    return Trial(run, operations=2 * size)


def _each_queue(
    work: Callable[[QueueClass, int], Trial], setup: Setup
) -> Lineup:
    return Lineup(
        tuple(setup.queues),
        setup.effort.sizes,
        lambda name, size: work(setup.queues[name], size),
    )


class Workload(NamedTuple):
    """Work to time, and the words that the chart and the verdict use."""

    title: str
    description: str
    line_up: Callable[[Setup], Lineup]
    sizes_count: str = "items"
    axis: str = "items in the queue"
    operation: str = "operation"
    races_queues: bool = True


FILL_DRAIN, MAZE = "fill-drain", "maze"
WORKLOADS = {
    FILL_DRAIN: Workload(
        "Fill, then drain",
        "Each queue is filled with items and then emptied, at several sizes.",
        partial(_each_queue, fill_then_drain),
    ),
    "steady": Workload(
        "Steady queue",
        "Each queue keeps its length while one item joins and one leaves.",
        partial(_each_queue, steady),
    ),
    MAZE: Workload(
        "Search the maze",
        "Each queue drives a real breadth-first search of the maze, first "
        "a part of the way and then all of it.",
        searches.queues_in_a_maze,
        sizes_count="cells",
        axis="cells searched",
    ),
    "solvers": Workload(
        "Race the solvers",
        "Each solver finds its route through random mazes of growing size.",
        searches.solvers_in_mazes,
        sizes_count="cells",
        axis="cells in the maze",
        operation="cell",
        races_queues=False,
    ),
}


def start_race(workload: str, setup: Setup, clock: Clock) -> Race:
    """Line up the candidates of a workload. Iterate to run the race."""
    lineup = WORKLOADS[workload].line_up(setup)
    weighed = setup.queues if WORKLOADS[workload].races_queues else {}
    memory = {
        name: bytes_per_item(queue, clock) for name, queue in weighed.items()
    }
    report = Report(workload, lineup.names, lineup.sizes, memory, lineup.note)
    return Race(report, lineup.prepare, setup.effort, clock)
