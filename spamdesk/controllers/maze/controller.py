"""Keeps the maze, its solution and a walk through it in step."""

from functools import partial

from spamdesk.controllers.context import Context
from spamdesk.controllers.maze.playback import Playback
from spamdesk.controllers.maze.screen import MazeScreen, build_screen
from spamdesk.controllers.maze.solving import Solving
from spamdesk.controllers.maze.tools import Tool, Tools
from spamdesk.controllers.tab import TabController
from spamdesk.models.maze.document import Document
from spamdesk.models.maze.generators import Recipe, generate
from spamdesk.models.maze.grid import OPEN
from spamdesk.models.maze.plan import EDGE, Plan
from spamdesk.models.maze.walk import Walk, start_walk
from spamdesk.services.maze_files import open_maze, samples


class MazeController(TabController[MazeScreen]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.document = _first_document()
        self.playback = Playback(context, self.refresh)
        self.solving = Solving(self.playback, self.new_task, self.say)
        self.tools = Tools(
            lambda: self.plan, self.edit, self._end_stroke, self.say
        )
        self.walk: Walk | None = None
        self._former_goals: list[int] = []
        self._walk_task = self.new_task()

    @property
    def plan(self) -> Plan:
        return self.document.plan

    def screen(self) -> MazeScreen:
        return build_screen(
            self.document,
            self.solving,
            self.playback,
            self.tools.tool,
            self.walk,
            self.remark,
            self.busy,
        )

    def show_document(self, document: Document, tool: Tool) -> None:
        self._drop_results()
        self.document, self._former_goals = document, []
        self.solving.compares = False
        self.tools.choose(Tool.START if document.plan.start is None else tool)
        self.refresh()

    def toggle_tool(self, tool: Tool) -> None:
        self._walk_task.cancel()
        self.walk, self.remark = None, ""
        self.tools.choose(Tool.POINTER if tool is self.tools.tool else tool)

    def solve(self) -> None:
        self._drop_results()
        if self._has_start():
            self.solving.solve(self.plan)
            self.solving.count_routes()

    def choose_solver(self, solver: str) -> None:
        self.solving.solver = solver
        self._solve_again()

    def toggle_compare(self) -> None:
        self.solving.compares = not self.solving.compares
        self.solve()

    def toggle_diagonal(self) -> None:
        self.solving.diagonal = not self.solving.diagonal
        self._solve_again()

    def toggle_any_edge(self) -> None:
        """Turning it off brings the last destinations back, if they fit."""
        grid = self.plan.grid
        if not self.plan.to_edge:
            self._former_goals = list(grid.goals())
            self.edit(self.plan.with_ends(end=EDGE))
        elif goals := [
            cell for cell in self._former_goals if grid.cells[cell] == OPEN
        ]:
            self.edit(self.plan._replace(grid=grid.with_goals(goals)))
        else:
            self.toggle_tool(Tool.DESTINATION)

    def toggle_walk(self) -> None:
        was_walking = self.walk is not None
        self._drop_results()
        if not was_walking and self._has_start():
            self.solving.compares = False
            self.tools.choose(Tool.POINTER)
            self._walk_task.run(
                "Finding the best route",
                partial(start_walk, self.plan, self.solving.diagonal),
                self._set_walk,
                self.say,
                is_quick=self.solving.is_quick(self.plan),
            )

    def take_step(self, heading: int) -> None:
        if self.walk is not None:
            self.walk.step(heading)
            self.refresh()

    def edit(self, plan: Plan, stroke: bool = False) -> None:
        if self.document.edit(plan, stroke):
            self._follow_edit()
            if not stroke:
                self._end_stroke()

    def undo(self) -> None:
        self.document.undo()
        self._follow_edit()
        self._end_stroke()

    def redo(self) -> None:
        self.document.redo()
        self._follow_edit()
        self._end_stroke()

    def leave(self) -> None:
        super().leave()
        self.playback.pause()
        self.refresh()

    def _follow_edit(self) -> None:
        """An old route may cross a new wall: replace it, or drop it."""
        was_solved = self.solving.request is not None
        self._drop_results()
        if (
            was_solved
            and self.plan.start is not None
            and self.solving.is_quick(self.plan)
        ):
            self.solving.solve(self.plan)
        else:
            self.refresh()

    def _end_stroke(self) -> None:
        self.document.end_stroke()
        self.solving.count_routes()
        self.refresh()

    def _solve_again(self) -> None:
        if self.solving.request is None:
            self._drop_results()
        else:
            self.solve()

    def _drop_results(self) -> None:
        self.solving.drop()
        self._walk_task.cancel()
        self.walk, self.remark = None, ""

    def _has_start(self) -> bool:
        if self.plan.start is None:
            self.tools.choose(Tool.START)
        return self.plan.start is not None

    def _set_walk(self, walk: Walk) -> None:
        self.walk = walk


def _first_document() -> Document:
    """The first sample or, in an install without samples, a random maze."""
    for title, path in samples().items():
        plan, format_name = open_maze(path)
        return Document(plan, title, format_name)
    return Document(generate(Recipe()), "Random maze", f"seed {Recipe().seed}")
