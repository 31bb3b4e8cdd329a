"""The command `bench`."""

from argparse import Namespace
from contextlib import nullcontext
from functools import partial
from textwrap import fill
from typing import cast

from spamdesk import benchmarking
from spamdesk.check.run.racing import UserQueue
from spamdesk.cli.terminal import working
from spamdesk.files import disk
from spamdesk.files.benchmark_reports import save_report, this_machine, to_json
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.benchmark.findings import findings
from spamdesk.models.benchmark.measuring import EFFORTS, QUICK, THOROUGH
from spamdesk.models.benchmark.report import Report
from spamdesk.models.benchmark.workloads import WORKLOADS
from spamdesk.workers import Worker


def run(options: Namespace) -> None:
    named = list(dict.fromkeys(options.queue or ()))
    order = benchmarking.Order(
        options.workload,
        EFFORTS[THOROUGH if options.thorough else QUICK],
        tuple(UserQueue(path, name) for path, name in named if path),
        tuple(name for path, name in named if not path),
    )
    if named and not WORKLOADS[order.workload].races_queues:
        raise SpamdeskError(
            f"the {order.workload} workload races no queues; leave out --queue"
        )
    work = partial(benchmarking.run_benchmark, order)
    only = str(order.guests[0]) if len(order.guests) == 1 else ""
    with working("Timing"), disk.naming(only) if only else nullcontext():
        *_, last = Worker(work, order.patience).results()
    report = cast("Report", last)
    if options.json:
        print(to_json(report, this_machine()), end="")
    else:
        _print_report(report)
    if options.output:
        save_report(options.output, report)


def _print_report(report: Report) -> None:
    workload, table = WORKLOADS[report.workload], report.table()
    print(
        f"{workload.title}: time per {workload.operation}, "
        f"by {workload.axis}\n"
    )
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for name, *cells in table:
        print(
            name.ljust(widths[0]), *map(str.rjust, cells, widths[1:]), sep="  "
        )
    verdict = findings(report)
    print(f"\n{verdict.headline}")
    for paragraph in verdict.paragraphs:
        print(fill(paragraph, initial_indent="- ", subsequent_indent="  "))
