"""Whether the default run holds still on a busy machine: busy.py [RUNS].

Twice as many processes as cores work and rest in random bursts beside it.
"""

import os
import sys
import time
from functools import partial
from itertools import combinations
from multiprocessing import Process
from random import Random
from statistics import mean, median

from benchmarks.harness import finish, judge
from spamdesk.benchmarking import Order, run_benchmark
from spamdesk.models.benchmark.findings import leaders, steady_growth
from spamdesk.models.benchmark.measuring import EFFORTS, QUICK
from spamdesk.models.benchmark.report import Report
from spamdesk.models.benchmark.workloads import FILL_DRAIN
from spamdesk.workers import Worker

RUNS, LONGEST_BURST, LONGEST_REST, ALIKE = 10, 0.4, 0.2, 1.15


def disturb(seed: int) -> None:
    random = Random(seed)
    while True:
        until = time.monotonic() + random.uniform(0, LONGEST_BURST)
        while time.monotonic() < until:
            sorted(random.random() for _ in range(20_000))
        time.sleep(random.uniform(0, LONGEST_REST))


def default_run() -> Report:
    order = Order(FILL_DRAIN, EFFORTS[QUICK])
    *_, report = Worker(partial(run_benchmark, order)).results()
    return report


def share_repeated(one: Report, other: Report) -> float:
    """A point that either run skipped has not repeated."""
    costs = {point[:2]: point.ns_per_op for point in other.points}
    ratios = [p.ns_per_op / costs[p[:2]] for p in one.points if p[:2] in costs]
    common = median(ratios)
    alike = sum(1 / ALIKE <= ratio / common <= ALIKE for ratio in ratios)
    return alike / (len(one.names) * len(one.sizes))


def flatness(report: Report) -> float:
    costs = [point.ns_per_op for point in report.series("DequeQ")]
    return max(costs) / min(costs)


def findings_of(report: Report) -> dict[str, object]:
    """What it states. None is "too busy", or no clear winner."""
    fastest, *tied = leaders(report)
    growths = {n: steady_growth(report.series(n)) for n in report.names}
    return {"fastest": None if tied else fastest.name, **growths}


def judge_runs(reports: list[Report]) -> None:
    shares = [share_repeated(*pair) for pair in combinations(reports, 2)]
    print(f"The worst pair of runs repeats {min(shares):.0%} of its points")
    judge("share of points that repeat", mean(shares), at_least=0.9)
    judge("DequeQ, worst run", max(map(flatness, reports)), at_most=1.3)
    stated = list(map(findings_of, reports))
    withheld = sum(each is None for run in stated for each in run.values())
    print(f"Findings withheld: {withheld} of {len(stated) * len(stated[0])}")
    answers = ({run[topic] for run in stated} - {None} for topic in stated[0])
    judge("contradictions", sum(len(each) > 1 for each in answers), at_most=0)


if __name__ == "__main__":
    for number in range(2 * (os.cpu_count() or 1)):
        Process(target=disturb, args=(number,), daemon=True).start()
    runs = int(sys.argv[1]) if len(sys.argv) > 1 else RUNS
    judge_runs([default_run() for _ in range(runs)])
    finish()
