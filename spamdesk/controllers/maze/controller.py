"""Keeps the maze, its solution and a walk through it in step."""

from collections.abc import Callable
from functools import partial

from spamdesk.controllers.context import Context
from spamdesk.controllers.maze.autosave import Autosave
from spamdesk.controllers.maze.editor import Editor, Tool
from spamdesk.controllers.maze.saving import Saving
from spamdesk.controllers.maze.screen import MazeScreen, build_screen
from spamdesk.controllers.maze.solving import Solving
from spamdesk.controllers.maze.sources import Sources, first_maze
from spamdesk.controllers.tab import TabController
from spamdesk.models.maze.maze import Maze
from spamdesk.models.maze.walk import Walk


class MazeController(TabController[MazeScreen]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._autosave = Autosave(context)
        last = self._autosave.store.load()
        self.editor = Editor(first_maze(last), self._follow_editor, self.say)
        self.solving = Solving(self)
        self.saving = Saving(self, self.editor, self.solving, self._autosave)
        self.sources = Sources(self, self.editor, self.saving)
        self.walk: Walk | None = None
        self._walk_task = self.new_task()
        self._followed = self.editor.history, self.maze
        if last and last.maze is None:
            self.sources.open_path(last.path, on_error=self.say)

    @property
    def maze(self) -> Maze:
        return self.editor.maze

    def screen(self) -> MazeScreen:
        return build_screen(
            self.editor, self.solving, self.walk, self.remark, self.busy
        )

    def open_file(self, path: str) -> None:
        self.sources.open_path(path)

    def toggle_tool(self, tool: Tool) -> None:
        self._end_walk()
        self.editor.choose(Tool.POINTER if tool is self.editor.tool else tool)

    def solve(self) -> None:
        self._drop_results()
        if self._has_start():
            self.solving.solve(self.maze)
            self.solving.count_routes()

    def choose_solver(self, solver: str) -> None:
        self.solving.solver = solver
        self._solve_again()

    def watch(self) -> None:
        self.solving.compares = False
        self._solve_again()

    def toggle_compare(self) -> None:
        self.solving.compares = not self.solving.compares
        self.solve()

    def toggle_diagonal(self) -> None:
        self.solving.diagonal = not self.solving.diagonal
        self._solve_again()

    def toggle_walk(self) -> None:
        was_walking = self.walk is not None
        self._drop_results()
        if not was_walking and self._has_start():
            self.solving.compares = False
            self.editor.choose(Tool.POINTER)
            self._walk_task.run(
                "Finding the best route",
                partial(Walk, self.maze, self.solving.diagonal),
                partial(setattr, self, "walk"),
                is_quick=self.solving.is_quick(self.maze),
            )

    def take_step(self, heading: int) -> None:
        if self.walk is not None:
            self.walk.step(heading)
            self.refresh()

    def leave(self) -> None:
        super().leave()
        self.solving.timeline.pause()
        self.refresh()

    @property
    def has_unsaved_work(self) -> bool:
        return self.saving.is_writing or self.editor.history.is_edited

    def settle(self, then: Callable[[], object]) -> None:
        self.saving.settle_to_quit(then)

    def close(self) -> None:
        super().close()
        self._autosave.flush()

    def _follow_editor(self) -> None:
        """An old route may cross a new wall: replace it, or drop it."""
        history, maze = self._followed
        self._followed = self.editor.history, self.maze
        is_edit = history is self.editor.history
        if maze is not self.maze:
            self._autosave.note(self.editor.history)
            was_solved = is_edit and self.solving.maze is not None
            self._drop_results()
            self.solving.compares &= is_edit
            if was_solved and self.maze.start and self.solving.is_quick(maze):
                self.solving.solve(self.maze)
        if not self.editor.is_in_stroke:
            self.solving.count_routes()
        self.refresh()

    def _solve_again(self) -> None:
        if self.solving.maze is None:
            self._drop_results()
        else:
            self.solve()

    def _drop_results(self) -> None:
        self.solving.drop()
        self._end_walk()

    def _end_walk(self) -> None:
        self._walk_task.cancel()
        self.walk, self.remark = None, ""

    def _has_start(self) -> bool:
        if self.maze.start is None:
            self.editor.choose(Tool.START)
        return self.maze.start is not None
