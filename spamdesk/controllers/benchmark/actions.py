"""What can be done on the Benchmark tab."""

from collections.abc import Callable
from functools import partial

from spamdesk.controllers.actions import (
    BUTTONS,
    Action,
    Actions,
    Choice,
    Menus,
)
from spamdesk.controllers.benchmark.controller import BenchmarkController
from spamdesk.controllers.benchmark.screen import Show
from spamdesk.files import benchmark_reports
from spamdesk.models.benchmark.measuring import EFFORTS
from spamdesk.models.benchmark.queue_state import MOST_ITEMS
from spamdesk.models.benchmark.report import Report
from spamdesk.models.benchmark.workloads import WORKLOADS


def benchmark_menus(tab: BenchmarkController) -> Menus:
    save = Action(
        "Export…",
        tab.export,
        "Ctrl+E Ctrl+S",
        "Save as CSV, JSON, SVG or PNG",
        tab.has_results,
    )
    add = Action(
        "Add my queue…",
        tab.add_queue,
        "Ctrl+U",
        "Race a class from your own Python file",
    )
    remove = Action(
        "Remove my last queue",
        lambda: tab.reorder(user_queues=tab.order.user_queues[:-1]),
        enabled=lambda: tab.order.user_queues,
    )
    show = Choice(
        "Show",
        lambda: {each: each for each in Show},
        lambda name: setattr(tab, "showing", Show(name)),
        lambda: tab.showing,
        "See how long it takes, when, or why",
    )
    return {
        "File": [{"add": add, "export": save}],
        "Edit": [_copying(tab)],
        "Benchmark": [_racing(tab), _more_queues(tab), {"show": show}],
        BUTTONS: [{"remove": remove}, _by_hand(tab)],
    }


def _racing(tab: BenchmarkController) -> Actions:
    return {
        "run": Action(
            "Benchmark",
            tab.run,
            "F5",
            "Time the candidates",
            lambda: not tab.busy,
        ),
        "workload": Choice(
            "Workload",
            lambda: {name: work.title for name, work in WORKLOADS.items()},
            lambda name: tab.reorder(workload=name),
            lambda: tab.order.workload,
            "Choose the work to time",
        ),
        "effort": Choice(
            "Effort",
            lambda: {name: effort.title for name, effort in EFFORTS.items()},
            lambda name: tab.reorder(effort=EFFORTS[name]),
            lambda: tab.order.effort.title.lower(),
            "Thorough takes larger sizes and more samples",
        ),
    }


def _more_queues(tab: BenchmarkController) -> Actions:
    def switch(name: str, label: str) -> Action:
        def toggle() -> None:
            chosen = {*tab.order.more_queues} ^ {name}
            tab.reorder(more_queues=tuple(sorted(chosen)))

        return Action(
            label, toggle, checked=lambda: name in tab.order.more_queues
        )

    labels = {
        "RingQ": "RingQ, a ring buffer",
        "TwoStackQ": "TwoStackQ, two stacks",
    }
    return {name: switch(name, label) for name, label in labels.items()}


def _by_hand(tab: BenchmarkController) -> Actions:
    queues = tab.by_hand

    def holds(fewest: int, most: int) -> bool:
        return (
            tab.showing is Show.INSIDE and fewest <= len(queues.items) <= most
        )

    has_room, has_items = (
        partial(holds, 0, MOST_ITEMS - 1),
        partial(holds, 1, MOST_ITEMS),
    )
    return {
        "enqueue": Action("Enqueue", queues.enqueue, "+", enabled=has_room),
        "dequeue": Action("Dequeue", queues.dequeue, "-", enabled=has_items),
    }


def _copying(tab: BenchmarkController) -> Actions:
    def copy(
        what: str, write: Callable[[Report], str], key: str = ""
    ) -> Action:
        run = partial(tab.copy_report, what, write)
        return Action(f"Copy {what}", run, key, enabled=tab.has_results)

    return {
        "markdown": copy(
            "the table as Markdown", benchmark_reports.to_markdown
        ),
        "spreadsheet": copy(
            "the table for a spreadsheet",
            benchmark_reports.to_spreadsheet,
            "Ctrl+C",
        ),
        "findings": copy("the findings", benchmark_reports.to_prose),
    }
