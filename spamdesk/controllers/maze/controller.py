"""Keeps the maze, its solution and the mode of the tab in step."""

from collections.abc import Callable
from functools import partial

from spamdesk.controllers.context import Context
from spamdesk.controllers.maze.autosave import Autosave
from spamdesk.controllers.maze.editor import Editor, Tool
from spamdesk.controllers.maze.saving import Saving
from spamdesk.controllers.maze.screen import MazeScreen, build_screen
from spamdesk.controllers.maze.solving import CLASSROOM_CELLS, Mode, Solving
from spamdesk.controllers.maze.sources import Sources, first_maze
from spamdesk.controllers.maze.state import MazeState
from spamdesk.controllers.tab import TabController
from spamdesk.files.bundled import source_of
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.position import Position
from spamdesk.models.lessons.build_steps import BuildSteps
from spamdesk.models.lessons.quiz import Quiz
from spamdesk.models.lessons.scene import Overlay
from spamdesk.models.lessons.steps import TOO_LONG
from spamdesk.models.lessons.walk import Walk
from spamdesk.models.maze import Maze


class MazeController(TabController[MazeScreen]):
    """`walk`, `quiz` and `building` are there only in their own modes."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._autosave = Autosave(context)
        last = self._autosave.store.load()
        self.editor = Editor(first_maze(last), self._follow_editor, self.say)
        self.solving = Solving(self)
        self.saving = Saving(self, self.editor, self.solving, self._autosave)
        self.sources = Sources(self, self.editor, self.saving)
        self.overlay = Overlay()
        self.walk: Walk | None = None
        self.quiz: Quiz | None = None
        self.building: BuildSteps | None = None
        self._mode_task = self.new_task()
        self._followed = self.editor.history, self.maze
        if last and last.maze is None:
            self.sources.open_path(last.path, on_error=self.say)
        else:
            self._follow_sample()

    @property
    def maze(self) -> Maze:
        return self.editor.maze

    @property
    def state(self) -> MazeState:
        return MazeState(
            self.editor,
            self.solving,
            self.overlay,
            self.walk,
            self.quiz,
            self.building,
        )

    def screen(self) -> MazeScreen:
        return build_screen(self.state, self.remark, self.busy)

    def open_file(self, path: str) -> None:
        self.sources.open_path(path)

    def toggle_tool(self, tool: Tool) -> None:
        if self.solving.mode not in (Mode.WATCH, Mode.COMPARE):
            self.enter(Mode.WATCH)
        self.editor.choose(Tool.POINTER if tool is self.editor.tool else tool)

    def press(self, position: Position) -> bool:
        """Say whether that begins a stroke."""
        if self.quiz is None:
            return self.editor.press(position)
        if not self.maze.grid.is_wall(position):
            self.quiz.guess(self.maze.grid.cell_at(position))
            self.refresh()
        return False

    def solve(
        self,
        step: int | None = None,
        then: Callable[[], object] = lambda: None,
    ) -> None:
        """Jump to the end, unless a step is given."""
        if self.solving.mode is not Mode.COMPARE:
            self.solving.mode = Mode.WATCH
        self._drop_results()
        if self._has_start():
            self.solving.solve(self.maze, step, then)
            self.solving.count_routes()

    def toggle(self, mode: Mode) -> None:
        self.enter(Mode.WATCH if mode is self.solving.mode else mode)

    def enter(self, mode: Mode) -> None:
        """Every mode begins at its first step."""
        self._drop_results()
        solving, maze = self.solving, self.maze
        solving.mode = (
            mode if mode is Mode.WATCH or self._has_start() else Mode.WATCH
        )
        if solving.mode not in (Mode.WATCH, Mode.COMPARE):
            self.editor.choose(Tool.POINTER)
        if solving.mode is Mode.WALK:
            self._mode_task.run(
                "Finding the best route",
                partial(Walk, maze, solving.diagonal),
                partial(setattr, self, "walk"),
                steps=maze.grid.cell_count,
            )
        elif solving.mode is Mode.PREDICT:
            solving.solve(maze, 0, self._begin_quiz)
        elif solving.mode is Mode.BUILD and (
            recipe := self.sources.recipe_of(maze)
        ):
            work = partial(BuildSteps, recipe, maze.grid)
            begin, steps = self._begin_building, solving.steps_for(maze)
            self._mode_task.run("Generating", work, begin, steps=steps)

    def choose_solver(self, solver: str) -> None:
        if self.solving.mode is not Mode.COMPARE:
            self.change(solver=solver)
            return
        try:
            self.solving.toggle_compared(solver)
            self.change()
        except SpamdeskError as error:
            self.say(error)

    def change(self, **choices: object) -> None:
        """An answer on show is replaced. A search under way begins again."""
        solving = self.solving
        was_at_end = solving.is_at_end and not self.quiz
        vars(solving).update(choices)
        is_lost = solving.mode is Mode.BUILD or (
            self.walk and "solver" in choices
        )
        if was_at_end:
            self.solve()
        else:
            self.enter(Mode.WATCH if is_lost else solving.mode)

    def take_step(self, heading: int) -> None:
        if self.walk is not None:
            self.walk.step(heading)
            self.refresh()

    def show_source(self) -> None:
        self.solving.timeline.pause()
        self.context.dialogs.show_code(*source_of(self.state.function))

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

    def _begin_quiz(self) -> None:
        steps = self.solving.chosen.steps if self.solving.chosen else None
        self.solving.timeline.load(0)
        if steps and steps.is_explained:
            self.quiz = Quiz(steps)
        else:
            self.enter(Mode.WATCH)
            self.remark = TOO_LONG

    def _begin_building(self, steps: BuildSteps) -> None:
        self.building = steps
        self.solving.timeline.load(steps.count, 0)
        self.solving.timeline.toggle()

    def _follow_editor(self) -> None:
        history, maze = self._followed
        self._followed = self.editor.history, self.maze
        if maze is not self.maze:
            self._autosave.note(self.editor.history)
            if history is self.editor.history:
                self._follow_edit()
            else:
                self.enter(Mode.WATCH)
                self._follow_sample()
        if not self.editor.is_in_stroke:
            self.solving.count_routes()
        self.refresh()

    def _follow_edit(self) -> None:
        """An old route may cross a new wall: replace it, or drop it."""
        solving, maze = self.solving, self.maze
        if solving.mode not in (Mode.WATCH, Mode.COMPARE):
            self.enter(Mode.WATCH)
        was_solved = solving.maze is not None
        step = (
            None
            if solving.is_at_end or not solving.replays
            else solving.timeline.step
        )
        self._drop_results()
        if (
            was_solved
            and maze.start
            and maze.grid.cell_count * len(solving.solvers) <= CLASSROOM_CELLS
        ):
            solving.solve(maze, step)

    def _follow_sample(self) -> None:
        if sample := self.state.sample:
            solving = self.solving
            solving.solver, solving.diagonal = (
                sample.solvers[0],
                sample.diagonal,
            )
            if sample.mode is Mode.COMPARE:
                solving.compared = list(sample.solvers)
            self.enter(sample.mode)

    def _drop_results(self) -> None:
        self.solving.drop()
        self._mode_task.cancel()
        self.walk = self.quiz = self.building = None
        self.remark = ""

    def _has_start(self) -> bool:
        if self.maze.start is None:
            self.editor.choose(Tool.START)
        return self.maze.start is not None
