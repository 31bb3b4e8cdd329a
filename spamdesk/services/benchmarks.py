"""Runs the benchmark for the window and the command line alike."""

import os
import platform
import time
from collections.abc import Iterator
from typing import NamedTuple

from spamdesk.models.benchmark.export import EXPORTS, Machine
from spamdesk.models.benchmark.lineup import Setup
from spamdesk.models.benchmark.measuring import Effort
from spamdesk.models.benchmark.report import Report
from spamdesk.models.benchmark.workloads import QUEUES, WORKLOADS, start_race
from spamdesk.models.errors import SpamdeskError
from spamdesk.models.maze.maze import Maze
from spamdesk.models.wording import listing
from spamdesk.services import files
from spamdesk.services.students.racing import UserQueue, racer

CHECK_SECONDS = 15


class Order(NamedTuple):
    """What to measure."""

    workload: str
    effort: Effort
    user_queue: UserQueue | None = None
    maze: Maze | None = None

    @property
    def guest(self) -> UserQueue | None:
        """The user's queue, if this workload has a place for it."""
        return (
            self.user_queue if WORKLOADS[self.workload].races_queues else None
        )

    @property
    def patience(self) -> float | None:
        """How long a user's code may stay silent before it is stopped."""
        return (
            self.effort.budget_seconds + CHECK_SECONDS if self.guest else None
        )


def run_benchmark(order: Order) -> Iterator[Report]:
    """Yield the report as it grows. This belongs in a worker process."""
    queues = dict(QUEUES)
    setup = Setup(queues, order.effort, order.maze)
    if order.guest is None:
        yield from start_race(order.workload, setup, time.perf_counter)
        return
    with racer(order.guest, order.effort.sizes[-1]) as (name, queue_class):
        queues[f"{name} (yours)" if name in queues else name] = queue_class
        yield from start_race(order.workload, setup, time.perf_counter)


def this_machine() -> Machine:
    return {
        "python": (
            f"{platform.python_implementation()} {platform.python_version()}"
        ),
        "machine": f"{platform.platform()}, {os.cpu_count()} cores",
    }


def check_export_name(path: str) -> None:
    if files.extension(path) not in EXPORTS:
        raise SpamdeskError(
            f"{path}: the name must end in {listing(list(EXPORTS), 'or')}"
        )


def export_report(path: str, report: Report) -> None:
    check_export_name(path)
    files.save(path, EXPORTS[files.extension(path)](report, this_machine()))
