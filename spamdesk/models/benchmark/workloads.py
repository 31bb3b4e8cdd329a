"""The table of workloads: the work that the candidates are given."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from spamdesk.models.benchmark import searches
from spamdesk.models.benchmark.amortised_queues import RingQ, TwoStackQ
from spamdesk.models.benchmark.entrants import Entrants, Setup
from spamdesk.models.benchmark.measuring import (
    QueueClass,
    Race,
    bytes_per_item,
)
from spamdesk.models.benchmark.report import Report
from spamdesk.models.benchmark.timing import Clock, TimedWork
from spamdesk.models.queues import DequeQ, ListQ, Queue, RawQ

QUEUES: Mapping[str, QueueClass] = {
    kind.__name__: kind for kind in (ListQ, RawQ, DequeQ)
}
MORE_QUEUES: Mapping[str, QueueClass] = {
    kind.__name__: kind for kind in (RingQ, TwoStackQ)
}


def fill_then_drain(queue_class: QueueClass, size: int) -> TimedWork:
    def run(queue: Queue[int], slices: list[range]) -> Iterator[None]:
        for items in slices:
            for item in items:
                queue.enqueue(item)
            yield
        for items in slices:
            for _ in items:
                queue.dequeue()
            yield

    return TimedWork(lambda n: run(queue_class(), _sliced(size, n)), 2 * size)


def steady(queue_class: QueueClass, size: int) -> TimedWork:
    """Replace every item once, so that rare costly operations count."""

    def run(queue: Queue[int], slices: list[range]) -> Iterator[None]:
        for items in slices:
            for item in items:
                queue.dequeue()
                queue.enqueue(item)
            yield

    def begin(operations: int) -> Iterator[None]:
        queue = queue_class()  # Anew, so that each slice does the same again.
        for item in range(size):
            queue.enqueue(item)
        return run(queue, _sliced(size, operations // 2))

    return TimedWork(begin, 2 * size)


def _sliced(size: int, length: int) -> list[range]:
    return [range(size)[at : at + length] for at in range(0, size, length)]


def _each_queue(
    work: Callable[[QueueClass, int], TimedWork], setup: Setup
) -> Entrants:
    def prepare(name: str, size: int) -> TimedWork | None:
        fits = size <= setup.capacity(name)
        return work(setup.queues[name], size) if fits else None

    sizes = {*setup.effort.sizes, *dict(setup.capacities).values()}
    return Entrants(tuple(setup.queues), tuple(sorted(sizes)), prepare)


class Workload(NamedTuple):
    """Work to time, and the words that the chart and the verdict use."""

    title: str
    description: str
    line_up: Callable[[Setup], Entrants]
    sizes_count: str = "items"
    axis: str = "items in the queue"
    operation: str = "operation"
    races_queues: bool = True
    phases: tuple[str, ...] = ()  # Under the strips, if it is timed in slices.


FILL_DRAIN, MAZE = "fill-drain", "maze"
WORKLOADS = {
    FILL_DRAIN: Workload(
        "Fill, then drain",
        "Each queue is filled with items and then emptied, at several sizes.",
        partial(_each_queue, fill_then_drain),
        phases=("enqueues", "dequeues"),
    ),
    "steady": Workload(
        "Steady queue",
        "Each queue keeps its length while one item joins and one leaves.",
        partial(_each_queue, steady),
        phases=("one out and one in, again and again",),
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
    entrants = WORKLOADS[workload].line_up(setup)
    weighed = setup.queues if WORKLOADS[workload].races_queues else {}
    memory = {
        name: bytes_per_item(queue, clock, setup.capacity(name))
        for name, queue in weighed.items()
    }
    report = Report(
        workload, entrants.names, entrants.sizes, memory, entrants.note
    )
    report = report._replace(capacities=setup.capacities)
    return Race(report, entrants.prepare, setup.effort, clock)
