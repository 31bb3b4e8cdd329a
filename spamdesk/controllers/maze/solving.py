"""Runs the solvers and the route counter, and holds their results."""

import time
from collections.abc import Callable
from functools import partial

from spamdesk.controllers.maze.playback import Playback
from spamdesk.controllers.tasks import Task
from spamdesk.models.errors import SpamdeskError
from spamdesk.models.maze.counting import WORK_BUDGET, count_routes
from spamdesk.models.maze.plan import Plan
from spamdesk.models.maze.replay import Replay
from spamdesk.models.maze.solution import (
    Recording,
    Request,
    Solution,
    solve_and_record,
)
from spamdesk.models.maze.solvers import ALL, BFS, STACK, TURNS

COMPARED = [BFS, TURNS, STACK, ALL]
# Searches over this many cells in all take less time than a worker's start.
CLASSROOM_CELLS = 12_000


def count_in(plan: Plan, diagonal: bool, steps: int) -> int:
    return count_routes(plan.problem(diagonal), steps)


class Solving:
    """`count` is the number of routes, the reason for none, or None."""

    def __init__(
        self,
        playback: Playback,
        new_task: Callable[[], Task],
        say: Callable[[object], None],
    ) -> None:
        self._playback, self._say = playback, say
        self._solve_task, self._count_task = new_task(), new_task()
        self.solver = BFS
        self.compares = self.diagonal = False
        self.request: Request | None = None
        self.solutions: dict[str, Solution] = {}
        self.replays: dict[str, Replay] = {}
        self.count: int | SpamdeskError | None = None

    @property
    def solvers(self) -> list[str]:
        """A chosen solver beyond the four compared takes the last place."""
        if not self.compares:
            return [self.solver]
        return (
            COMPARED
            if self.solver in COMPARED
            else [*COMPARED[:-1], self.solver]
        )

    @property
    def chosen(self) -> Solution | None:
        return self.solutions.get(self.solver)

    @property
    def route_index(self) -> int:
        return self.request.route_index if self.request else 0

    def is_quick(self, plan: Plan) -> bool:
        return plan.cell_count * len(self.solvers) <= CLASSROOM_CELLS

    def drop(self) -> None:
        """Forget every result, and any that is still on its way."""
        self._solve_task.cancel()
        self._count_task.cancel()
        self._playback.load(0)
        self.request, self.count = None, None
        self.solutions, self.replays = {}, {}

    def solve(self, plan: Plan) -> None:
        self.drop()
        self._run(Request(plan, self.solvers, self.diagonal))

    def step_route(self, change: int) -> None:
        """Show the next or the previous of all paths."""
        if self.request is not None:
            self.solutions, self.replays = {}, {}
            self._playback.load(0)
            self._run(
                self.request._replace(route_index=self.route_index + change)
            )

    def count_routes(self) -> None:
        """Count in the background, if all-paths is on show."""
        request = self.request
        if (
            not request
            or self.solver != ALL
            or self.count is not None
            or self._count_task.label
        ):
            return
        self._count_task.run_on_budget(
            "Counting routes",
            partial(count_in, request.plan, request.diagonal),
            self._set_count,
            self._set_count,
            steps=WORK_BUDGET,
            is_small=self.is_quick(request.plan),
        )

    def _run(self, request: Request) -> None:
        self.request = request
        self._solve_task.run(
            "Solving",
            partial(solve_and_record, request, time.perf_counter),
            self._receive,
            self._say,
            is_quick=self.is_quick(request.plan),
        )

    def _receive(self, result: Solution | Recording) -> None:
        if isinstance(result, Solution):
            self.solutions[result.solver] = result
            if self._solve_task.label and len(self.solutions) == len(
                self.solvers
            ):
                self._solve_task.label = "Preparing the replay"
        else:
            self.replays[result.solver] = result.replay
            self._playback.load(
                max(replay.steps for replay in self.replays.values())
            )

    def _set_count(self, count: int | SpamdeskError) -> None:
        self.count = count
