"""Our figures for the three queues, against pyperf's for the same work."""

import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

import pyperf

from benchmarks.harness import finish, judge, show
from spamdesk.benchmarking import Order, run_benchmark
from spamdesk.models.benchmark.entrants import Setup
from spamdesk.models.benchmark.measuring import EFFORTS, QUICK
from spamdesk.models.benchmark.report import Report
from spamdesk.models.benchmark.workloads import FILL_DRAIN, QUEUES, start_race
from spamdesk.workers import Worker

SIZES, ROUNDS = (1_000, 30_000), 21
SETUP = "import gc; gc.disable(); from spamdesk import {name}"
WORK = """\
queue = {name}()
for item in range({size}):
    queue.enqueue(item)
for _ in range({size}):
    queue.dequeue()
"""


def time_one_press() -> None:
    began, work = (
        time.perf_counter(),
        partial(run_benchmark, Order(FILL_DRAIN, EFFORTS[QUICK])),
    )
    arrivals = [
        time.perf_counter() - began
        for report in Worker(work).results()
        if report.points
    ]
    show("The default run", {"first points": arrivals[0], "end": arrivals[-1]})


def our_report(size: int) -> Report:
    """The default run at one size, with about its share of the time."""
    setup = Setup(
        QUEUES, EFFORTS[QUICK]._replace(sizes=(size,), budget_seconds=1)
    )
    *_, report = start_race(FILL_DRAIN, setup, time.perf_counter)
    return report


def their_seconds(name: str, size: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "result.json")
        options = [
            "--processes",
            "1",
            "--min-time",
            "0.02",
            "--output",
            output,
            "--setup",
            SETUP.format(name=name),
        ]
        command = [
            sys.executable,
            "-m",
            "pyperf",
            "timeit",
            *options,
            WORK.format(name=name, size=size),
        ]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return pyperf.Benchmark.load(str(output)).median() / (2 * size)


def compare(size: int) -> None:
    """Take ratios round by round, since a machine's speed drifts."""
    pairs: dict[str, list[tuple[float, float]]] = {name: [] for name in QUEUES}
    for _ in range(ROUNDS):
        [report] = Worker(partial(our_report, size)).results()
        for point in report.points:
            pairs[point.name].append(
                (point.ns_per_op / 1e9, their_seconds(point.name, size))
            )
    for name, rounds in pairs.items():
        ours, theirs = map(median, zip(*rounds, strict=True))
        show(f"{name} at {size:,}", {"ours": ours, "pyperf": theirs})
        judge(
            "ours / pyperf",
            median(one / other for one, other in rounds),
            0.8,
            1.2,
        )


if __name__ == "__main__":
    time_one_press()
    for items in SIZES:
        compare(items)
    finish()
