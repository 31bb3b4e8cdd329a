"""Runs the benchmark for the window and the command line alike."""

import time
from collections.abc import Container, Iterator
from itertools import chain, count
from typing import NamedTuple

from spamdesk.check.run.racing import UserQueue, blaming, racers
from spamdesk.models.benchmark.entrants import Setup
from spamdesk.models.benchmark.measuring import Effort, QueueClass
from spamdesk.models.benchmark.report import Report
from spamdesk.models.benchmark.workloads import (
    MORE_QUEUES,
    QUEUES,
    WORKLOADS,
    start_race,
)
from spamdesk.models.maze import Maze

CHECK_SECONDS = 15


class Order(NamedTuple):
    """What to measure."""

    workload: str
    effort: Effort
    user_queues: tuple[UserQueue, ...] = ()
    more_queues: tuple[str, ...] = ()  # Those of ours that are off by default.
    maze: Maze | None = None

    @property
    def guests(self) -> tuple[UserQueue, ...]:
        """The user's queues, if this workload has a place for them."""
        races_queues = WORKLOADS[self.workload].races_queues
        return self.user_queues if races_queues else ()

    @property
    def our_queues(self) -> dict[str, QueueClass]:
        more = (name for name in MORE_QUEUES if name in self.more_queues)
        return {**QUEUES, **{name: MORE_QUEUES[name] for name in more}}

    @property
    def patience(self) -> float | None:
        """How long a user's code may stay silent before it is stopped."""
        checks = CHECK_SECONDS * len(self.guests)
        return self.effort.budget_seconds + checks if checks else None


def run_benchmark(order: Order) -> Iterator[Report]:
    """Yield the report as it grows. This belongs in a worker process."""
    queues, capacities = order.our_queues, []
    for racer in racers(order.guests, order.effort.sizes[-1]):
        name = _unused(racer.name, queues)
        queues[name] = racer.new
        if racer.capacity is not None:
            capacities.append((name, racer.capacity))
    setup = Setup(queues, order.effort, order.maze, tuple(capacities))
    with blaming(order.guests):
        yield from start_race(order.workload, setup, time.perf_counter)


def _unused(name: str, taken: Container[str]) -> str:
    numbered = (f"{name} (yours, {number})" for number in count(2))
    names = chain([name, f"{name} (yours)"], numbered)
    return next(each for each in names if each not in taken)
