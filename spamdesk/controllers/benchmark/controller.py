"""The Benchmark tab's controller."""

from collections.abc import Callable
from functools import partial
from typing import Any

from spamdesk.benchmarking import Order, run_benchmark
from spamdesk.check.run.racing import UserQueue, queue_classes
from spamdesk.controllers.benchmark.screen import (
    ON_COSTS,
    BenchmarkScreen,
    Drawing,
    Show,
    about_the_queues,
)
from spamdesk.controllers.context import Context, Field
from spamdesk.controllers.maze.controller import MazeController
from spamdesk.controllers.tab import Notice, Status, TabController, Tone
from spamdesk.files.benchmark_reports import save_report
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.wording import sentence
from spamdesk.models.benchmark.findings import findings
from spamdesk.models.benchmark.measuring import EFFORTS, QUICK
from spamdesk.models.benchmark.queue_state import QueueStates
from spamdesk.models.benchmark.report import Report
from spamdesk.models.benchmark.workloads import (
    FILL_DRAIN,
    MAZE,
    WORKLOADS,
)
from spamdesk.models.solvers.table import RACED, SOLVERS

EXPORT_TYPES = {
    "CSV table": "*.csv",
    "JSON": "*.json",
    "PNG chart": "*.png",
    "SVG chart": "*.svg",
}
ADVICE = "Correct the file and press Benchmark, or remove it under Queues."
METHOD = (
    "Each figure is the time for one operation. ± shows how much it varied."
)


class BenchmarkController(TabController[BenchmarkScreen]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._task = self.new_task(self._fail)
        self.order = Order(FILL_DRAIN, EFFORTS[QUICK])
        self._reports: dict[Order, Report] = {}
        self._failure = ""
        self.showing, self.by_hand = Show.CHART, QueueStates()

    @property
    def _full_order(self) -> Order:
        """The order with its maze, so no other maze's timings are shown."""
        if self.order.workload != MAZE:
            return self.order
        maze = self.context.controller(MazeController).maze
        return self.order._replace(maze=maze)

    @property
    def report(self) -> Report | None:
        """The last run of what is chosen now."""
        return self._reports.get(self._full_order)

    def screen(self) -> BenchmarkScreen:
        report = self.report or self._empty_report()
        status = Status(self.remark or METHOD, self.busy, report.progress)
        drawing = Drawing(self.showing, report, self.by_hand.queues)
        return BenchmarkScreen(report, drawing, self._notice(), status)

    def has_results(self) -> bool:
        return bool(self.report and self.report.points and not self.busy)

    def reorder(self, **changes: Any) -> None:
        self._task.cancel()
        self.order = self.order._replace(**changes)
        self.remark = self._failure = ""

    def run(self) -> None:
        self.reorder()
        if self.showing is Show.INSIDE:
            self.showing = Show.CHART
        order = self._full_order
        if order.maze and order.maze.start is None:
            self.say("Give the maze a start first, on the Maze tab")
            return
        self._reports = {
            other: report
            for other, report in self._reports.items()
            if other != order and other.maze is None
        }
        keep = partial(self._reports.__setitem__, order)
        work = partial(run_benchmark, order)
        self._task.run("Timing", work, keep, patience=order.patience)

    def add_queue(self) -> None:
        dialogs = self.context.dialogs
        path = dialogs.ask_to_open("Add my queue", {"Python files": "*.py"})
        if not path or not (class_name := self._choose_class(path)):
            return
        if self.context.may_run_code():
            self.race(UserQueue(path, class_name))

    def race(self, queue: UserQueue) -> None:
        others = (each for each in self.order.user_queues if each != queue)
        self.reorder(user_queues=(*others, queue))
        if not self.order.guests:
            self.reorder(workload=FILL_DRAIN)
        self.run()

    def copy_report(self, what: str, write: Callable[[Report], str]) -> None:
        if self.report:
            self.copy(what, write(self.report))

    def export(self) -> None:
        if self.report:
            write = partial(save_report, report=self.report)
            self.save_file(
                "Export the results", EXPORT_TYPES, "benchmark", write
            )

    def _choose_class(self, path: str) -> str | None:
        try:
            names = queue_classes(path)
        except SpamdeskError as error:
            self.complain("The file would not open", error)
            return None
        if len(names) == 1:
            return names[0]
        field = Field("Class", names[-1], names)
        return self.context.dialogs.ask_form(
            "Which class?", [field], lambda answers: answers[field.label]
        )

    def _fail(self, error: SpamdeskError) -> None:
        self._failure = sentence(error)

    def _empty_report(self) -> Report:
        """The axes and the table, before there is anything to put in."""
        names = [SOLVERS[name].title for name in RACED]
        if WORKLOADS[self.order.workload].races_queues:
            guests = (guest.class_name for guest in self.order.guests)
            names = [*self.order.our_queues, *guests]
        sizes = self.order.effort.sizes
        return Report(self.order.workload, tuple(names), sizes, {})

    def _notice(self) -> Notice:
        workload, guests = WORKLOADS[self.order.workload], self.order.guests
        if self.showing is Show.INSIDE:
            return about_the_queues(self.by_hand)
        if self._failure and guests:
            who = guests[0].class_name if len(guests) == 1 else "One of yours"
            headline, text = (
                f"{who} could not race.",
                f"{self._failure}\n\n{ADVICE}",
            )
            return Notice("Your queue", headline, text, Tone.BAD)
        if self._failure:
            headline = "Nothing was timed."
            return Notice(workload.title, headline, self._failure, Tone.BAD)
        if self.showing is Show.COSTS:
            return ON_COSTS
        if self.report and self.has_results():
            headline, paragraphs = findings(self.report)
            heading = (
                "So far" if self.report.progress < 1 else "What this shows"
            )
            return Notice(heading, headline, "\n\n".join(paragraphs))
        seconds = self.order.effort.budget_seconds
        headline = "Timing…" if self.busy else "Which is fastest, and why?"
        length = f"A run takes up to about {seconds:g} seconds."
        text = f"{workload.description}\n\n{length}"
        return Notice("What this measures", headline, text)
