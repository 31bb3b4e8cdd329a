"""The Benchmark tab's controller."""

from functools import partial
from typing import NamedTuple

from spamdesk.controllers.actions import (
    EDIT,
    FILE,
    Action,
    Actions,
    Choice,
    Menus,
)
from spamdesk.controllers.context import Context, Field
from spamdesk.controllers.maze.controller import MazeController
from spamdesk.controllers.tab import Notice, Status, TabController, Tone
from spamdesk.models.benchmark.findings import findings
from spamdesk.models.benchmark.measuring import EFFORTS, QUICK
from spamdesk.models.benchmark.report import Report
from spamdesk.models.benchmark.workloads import (
    FILL_DRAIN,
    MAZE,
    QUEUES,
    WORKLOADS,
)
from spamdesk.models.errors import SpamdeskError
from spamdesk.models.maze.search.solvers import SOLVERS
from spamdesk.models.wording import sentence
from spamdesk.services.benchmarks import Order, export_report, run_benchmark
from spamdesk.services.students.racing import UserQueue, queue_classes

EXPORT_TYPES = {"CSV table": "*.csv", "JSON": "*.json", "SVG chart": "*.svg"}
METHOD = "Median ± spread, timed in turns with the garbage collector off."


class BenchmarkScreen(NamedTuple):
    report: Report
    notice: Notice
    status: Status


class BenchmarkController(TabController[BenchmarkScreen]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._task = self.new_task(self._fail)
        self.order = Order(FILL_DRAIN, EFFORTS[QUICK])
        self._reports: dict[Order, Report] = {}
        self._failure = ""

    @property
    def _full_order(self) -> Order:
        """With its maze, so that another maze's timings are never shown."""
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
        return BenchmarkScreen(report, self._notice(), status)

    def menus(self) -> Menus:
        return {
            FILE: [self._file_actions()],
            EDIT: [],
            "Benchmark": [self._race_actions()],
        }

    def _race_actions(self) -> Actions:
        return {
            "run": Action(
                "Benchmark",
                self.run,
                "F5 Ctrl+B",
                "Time the candidates",
                lambda: not self.busy,
            ),
            "workload": Choice(
                "Workload",
                lambda: {name: work.title for name, work in WORKLOADS.items()},
                lambda name: self._reorder(self.order._replace(workload=name)),
                lambda: self.order.workload,
                "Choose the work to time",
            ),
            "effort": Choice(
                "Effort",
                lambda: {
                    name: effort.title for name, effort in EFFORTS.items()
                },
                lambda name: self._reorder(
                    self.order._replace(effort=EFFORTS[name])
                ),
                lambda: self.order.effort.title.lower(),
                "Thorough takes larger sizes and more samples",
            ),
        }

    def _file_actions(self) -> Actions:
        return {
            "add": Action(
                "Add my queue…",
                self.add_queue,
                "Ctrl+O Ctrl+U",
                "Race a class from your own Python file",
            ),
            "remove": Action(
                "Remove my queue",
                lambda: self._reorder(self.order._replace(user_queue=None)),
                enabled=lambda: self.order.user_queue is not None,
            ),
            "export": Action(
                "Export results…",
                self.export,
                "Ctrl+S Ctrl+E Ctrl+Shift+E",
                "Save as CSV, JSON or SVG",
                lambda: bool(
                    self.report and self.report.points and not self.busy
                ),
            ),
        }

    def run(self) -> None:
        self._reorder(self.order)
        order = self._full_order
        if order.maze and order.maze.start is None:
            self.say("Give the maze a start first, on the Maze tab")
            return
        self._reports = {
            other: report
            for other, report in self._reports.items()
            if other != order and other.maze is None
        }
        self._task.run(
            "Timing",
            partial(run_benchmark, order),
            partial(self._reports.__setitem__, order),
            patience=order.patience,
        )

    def add_queue(self) -> None:
        dialogs = self.context.dialogs
        path = dialogs.ask_to_open("Add my queue", {"Python files": "*.py"})
        if not path or not (class_name := self._choose_class(path)):
            return
        if self.context.may_run_code():
            self.race(UserQueue(path, class_name))

    def race(self, queue: UserQueue) -> None:
        self.order = self.order._replace(user_queue=queue)
        if self.order.guest is None:
            self.order = self.order._replace(workload=FILL_DRAIN)
        self.run()

    def export(self) -> None:
        report = self.report
        path = self.context.dialogs.ask_to_save(
            "Export the results", EXPORT_TYPES, "benchmark"
        )
        if path and report:
            try:
                export_report(path, report)
                self.say(f"Saved {path}")
            except SpamdeskError as error:
                self.complain("The results were not saved", error)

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

    def _reorder(self, order: Order) -> None:
        self._task.cancel()
        self.order = order
        self.remark = self._failure = ""

    def _fail(self, error: SpamdeskError) -> None:
        self._failure = sentence(error)

    def _empty_report(self) -> Report:
        """The axes and the table, before there is anything to put in."""
        names = [
            solver.title for solver in SOLVERS.values() if solver.is_raced
        ]
        if WORKLOADS[self.order.workload].races_queues:
            guest = self.order.guest
            names = [*QUEUES, *([guest.class_name] if guest else [])]
        sizes = self.order.effort.sizes
        return Report(self.order.workload, tuple(names), sizes, {})

    def _notice(self) -> Notice:
        workload, guest = WORKLOADS[self.order.workload], self.order.guest
        if self._failure and guest:
            advice = (
                "Correct the file and press Benchmark, "
                "or choose Remove my queue in the File menu."
            )
            headline = f"{guest.class_name} could not race."
            text = f"{self._failure}\n\n{advice}"
            return Notice("Your queue", headline, text, Tone.BAD)
        if self._failure:
            return Notice(
                workload.title, "Nothing was timed.", self._failure, Tone.BAD
            )
        if self.report and self.report.points and not self.busy:
            verdict = findings(self.report)
            heading = (
                "What this shows" if self.report.progress == 1 else "So far"
            )
            return Notice(
                heading, verdict.headline, "\n\n".join(verdict.paragraphs)
            )
        seconds = self.order.effort.budget_seconds
        headline = "Timing…" if self.busy else "Which is fastest, and why?"
        text = (
            f"{workload.description}\n\n"
            f"A run takes up to about {seconds:g} seconds."
        )
        return Notice("What this measures", headline, text)
