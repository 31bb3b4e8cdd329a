"""Runs the solvers and the route counter, and holds their results."""

import time
from functools import partial
from typing import Any

from spamdesk.controllers.tab import TabController
from spamdesk.controllers.timeline import Timeline
from spamdesk.models.errors import SpamdeskError
from spamdesk.models.maze.maze import Maze
from spamdesk.models.maze.replay import Replay, Steps, record
from spamdesk.models.maze.search import BFS, SOLVERS
from spamdesk.models.maze.search.counting import WORK_BUDGET, count_routes

COMPARED = list(SOLVERS)[:4]
# Searches over this many cells in all take less time than a worker's start.
CLASSROOM_CELLS = 12_000


def count_in(maze: Maze, diagonal: bool, steps: int) -> int:
    return count_routes(maze.problem(diagonal), steps)


class Solving:
    """`maze` is None unless it is solved, or being solved.

    `count` is the number of routes, the reason for none, or None.
    """

    def __init__(self, tab: TabController[Any]) -> None:
        self.timeline = Timeline(tab.context, tab.refresh)
        self._solve_task = tab.new_task()
        self._count_task = tab.new_task(self._set_count)
        self.solver = BFS
        self.compares = self.diagonal = False
        self.maze: Maze | None = None
        self.route_index = 0
        self.replays: dict[str, Replay] = {}
        self.count: int | SpamdeskError | None = None

    @property
    def solvers(self) -> list[str]:
        """A chosen solver beyond those compared takes the last place."""
        if not self.compares:
            return [self.solver]
        if self.solver in COMPARED:
            return COMPARED
        return [*COMPARED[:-1], self.solver]

    @property
    def chosen(self) -> Replay | None:
        return self.replays.get(self.solver)

    def is_quick(self, maze: Maze) -> bool:
        return maze.grid.cell_count * len(self.solvers) <= CLASSROOM_CELLS

    def drop(self) -> None:
        """Forget every result, and any that is still on its way."""
        self._solve_task.cancel()
        self._count_task.cancel()
        self.timeline.load(0)
        self.maze, self.count = None, None
        self.replays, self.route_index = {}, 0

    def solve(self, maze: Maze) -> None:
        self.maze, self.replays = maze, {}
        self.timeline.load(0)
        choices = self.solvers, self.diagonal, self.route_index
        self._solve_task.run(
            "Solving",
            partial(record, maze, *choices, time.perf_counter),
            self._receive,
            is_quick=self.is_quick(maze),
        )

    def step_route(self, change: int) -> None:
        """Show the next or the previous of many routes."""
        if self.maze is not None:
            self.route_index += change
            self.solve(self.maze)

    def count_routes(self) -> None:
        """Count in the background, if the solver on show lists them."""
        is_due = self.count is None and not self._count_task.is_running
        if is_due and self.maze and SOLVERS[self.solver].lists_routes:
            self._count_task.run_on_budget(
                "Counting routes",
                partial(count_in, self.maze, self.diagonal),
                self._set_count,
                WORK_BUDGET,
                self.is_quick(self.maze),
            )

    def _receive(self, news: tuple[str, Replay | Steps]) -> None:
        solver, result = news
        if isinstance(result, Replay):
            self.replays[solver] = result
            if len(self.replays) == len(self.solvers):
                self._solve_task.label = "Preparing the replay"
        else:
            self.replays[solver].steps = result
            self.timeline.load(max(result.count, self.timeline.steps))

    def _set_count(self, count: int | SpamdeskError) -> None:
        self.count = count
