"""Runs the solvers and the route counter, and holds their results."""

from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import Any

from spamdesk.controllers.tab import TabController
from spamdesk.controllers.timeline import Timeline
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.grid.headings import USUAL_ORDER
from spamdesk.models.lessons.replay import Replay, record
from spamdesk.models.lessons.steps import Steps
from spamdesk.models.maze import Maze
from spamdesk.models.solvers.counting import WORK_BUDGET, count_routes
from spamdesk.models.solvers.table import (
    A_STAR,
    BFS,
    DIJKSTRA,
    STACK,
    WATCHABLE,
)

FEWEST_COMPARED, MOST_COMPARED = 2, 6
RIVALS = {BFS: STACK, A_STAR: DIJKSTRA}
# Up to this many cells, a search follows each edit and a maze can be watched
# as it is made.
CLASSROOM_CELLS = 12_000
STEPS_TO_EXPLAIN_A_CELL = 5


class Mode(Enum):
    WATCH = "Watch"
    PREDICT = "Predict"
    COMPARE = "Compare"
    WALK = "Walk"
    BUILD = "Watch it being made"


def count_in(maze: Maze, diagonal: bool, steps: int) -> int:
    return count_routes(maze.problem(diagonal), steps)


def plain_view(solver: str) -> str:
    return WATCHABLE[solver].plain_view or solver


class Solving:
    """The solvers' results. `maze` is None until a search begins.

    `count` is the number of routes, the reason for none, or None.
    """

    def __init__(self, tab: TabController[Any]) -> None:
        self.timeline = Timeline(tab.context, tab.refresh)
        self._solve_task = tab.new_task()
        self._count_task = tab.new_task(self._set_count)
        self.mode, self.solver, self.compared = Mode.WATCH, BFS, [BFS, STACK]
        self.diagonal, self.order = False, USUAL_ORDER
        self.maze: Maze | None = None
        self.route_index = 0
        self.replays: dict[str, Replay] = {}
        self.count: int | SpamdeskError | None = None
        self._hidden: dict[str, Replay] = {}
        self._first_step: int | None = None
        self._then: Callable[[], object] = lambda: None

    @property
    def solvers(self) -> list[str]:
        """The names of the solvers on show."""
        if self.mode is Mode.COMPARE:
            return self.compared
        is_quiz = self.mode is Mode.PREDICT
        return [plain_view(self.solver) if is_quiz else self.solver]

    @property
    def is_watching(self) -> bool:
        """Whether searches are only watched, be it one or several."""
        return self.mode in (Mode.WATCH, Mode.COMPARE)

    @property
    def chosen(self) -> Replay | None:
        return self.replays.get(self.solvers[0])

    @property
    def is_at_end(self) -> bool:
        return bool(self.replays) and self.timeline.step == self.timeline.steps

    def steps_for(self, maze: Maze) -> int:
        return (
            maze.grid.cell_count * len(self.solvers) * STEPS_TO_EXPLAIN_A_CELL
        )

    def compare_the_watched(self) -> None:
        """See that the solver that was being watched is one of those shown."""
        if (own := plain_view(self.solver)) not in self.compared:
            self.compared = [RIVALS.get(own, BFS), own]

    def toggle_compared(self, solver: str) -> None:
        if (solver := plain_view(solver)) not in self.compared:
            wanted = [*self.compared, solver]
        else:
            wanted = [each for each in self.compared if each != solver]
        if not FEWEST_COMPARED <= len(wanted) <= MOST_COMPARED:
            raise SpamdeskError(
                f"compare from {FEWEST_COMPARED} to {MOST_COMPARED} solvers"
            )
        self.compared = wanted

    def drop(self) -> None:
        """Forget every result, and any that is still on its way."""
        self._solve_task.cancel()
        self._count_task.cancel()
        self.timeline.load(0)
        self.maze, self.count = None, None
        self.replays, self.route_index = {}, 0

    def solve(
        self,
        maze: Maze,
        step: int | None = None,
        then: Callable[[], object] = lambda: None,
    ) -> None:
        """Show the end at once, or else this step once the steps are there."""
        self.maze, self.replays, self._hidden = maze, {}, {}
        self._first_step, self._then = step, then
        self.timeline.load(0)
        choices = self.solvers, self.diagonal, self.order, self.route_index
        self._solve_task.run(
            "Solving",
            partial(record, maze, *choices),
            self._receive,
            steps=self.steps_for(maze),
        )

    def step_route(self, change: int) -> None:
        """Show the next or the previous of many routes."""
        if self.maze is not None:
            self.route_index += change
            self.solve(self.maze)

    def count_routes(self) -> None:
        """Count in the background, if the solver on show lists them."""
        is_due = self.count is None and not self._count_task.is_running
        lists_routes = (
            self.mode is Mode.WATCH and WATCHABLE[self.solver].lists_routes
        )
        if is_due and self.maze and lists_routes:
            self._count_task.run_on_budget(
                "Counting routes",
                partial(count_in, self.maze, self.diagonal),
                self._set_count,
                WORK_BUDGET,
                self.maze.grid.cell_count,
            )

    def _receive(self, news: tuple[str, Replay | Steps | None]) -> None:
        solver, result = news
        is_last = solver == self.solvers[-1]
        if isinstance(result, Replay):
            self._hidden[solver] = result
            if is_last:
                self._solve_task.label = "Preparing the replay"
        else:
            self._hidden[solver].steps = result
        is_whole = is_last and not isinstance(result, Replay)
        if is_whole or self._first_step is None:
            self.replays = self._hidden
            count = max(each.step_count for each in self.replays.values())
            first = count if self._first_step is None else self._first_step
            self.timeline.load(count, min(first, count))
        if is_whole:
            self._then()

    def _set_count(self, count: int | SpamdeskError) -> None:
        self.count = count
