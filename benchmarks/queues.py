"""Our figures for the three queues, against pyperf's for the same work."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

import pyperf

from benchmarks.harness import finish, judge, show
from spamdesk.models.benchmark.measuring import QUICK
from spamdesk.models.benchmark.workloads import FILL_DRAIN, QUEUES
from spamdesk.services.benchmarks import Order, run_benchmark
from spamdesk.services.workers import Worker

SIZES, ROUNDS = (1_000, 30_000), 7
SETUP = "import gc; gc.disable(); from spamdesk import {name}"
WORK = """\
queue = {name}()
for item in range({size}):
    queue.enqueue(item)
for _ in range({size}):
    queue.dequeue()
"""
Samples = dict[tuple[str, int], list[float]]


def add_ours(samples: Samples) -> None:
    """One press of Benchmark."""
    *_, report = Worker(
        partial(run_benchmark, Order(FILL_DRAIN, QUICK))
    ).results()
    for point in report.points:
        samples.setdefault((point.name, point.size), []).append(
            point.ns_per_op / 1e9
        )


def add_theirs(samples: Samples, name: str, size: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "result.json")
        options = [
            "--processes",
            "2",
            "--min-time",
            "0.05",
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
        seconds = pyperf.Benchmark.load(str(output)).median()
    samples.setdefault((name, size), []).append(seconds / (2 * size))


if __name__ == "__main__":
    ours: Samples = {}
    theirs: Samples = {}
    for _ in range(ROUNDS):
        add_ours(ours)
        for queue in QUEUES:
            for items in SIZES:
                add_theirs(theirs, queue, items)
    for case in theirs:
        seconds = {"ours": median(ours[case]), "pyperf": median(theirs[case])}
        show("{} at {:,}".format(*case), seconds)
        judge("ours / pyperf", seconds["ours"] / seconds["pyperf"], 0.8, 1.2)
    finish()
