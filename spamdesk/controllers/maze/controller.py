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
from spamdesk.models.lessons.steps import NO_STEPS, TOO_LONG
from spamdesk.models.lessons.walk import Walk
from spamdesk.models.maze import Maze


class MazeController(TabController[MazeScreen]):
    """Runs the Maze tab. A walk, quiz or build exists only in its mode."""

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
        self._walks: dict[object, Walk] = {}  # The last, to go on with.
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
        modes = self.walk, self.quiz, self.building
        return MazeState(self.editor, self.solving, self.overlay, *modes)

    def screen(self) -> MazeScreen:
        return build_screen(self.state, self.remark, self.busy)

    def open_file(self, path: str) -> None:
        self.sources.open_path(path)

    def toggle_tool(self, tool: Tool) -> None:
        if not self.solving.is_watching:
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
        if mode is Mode.COMPARE and mode is not self.solving.mode:
            self.solving.compare_the_watched()
        self.enter(Mode.WATCH if mode is self.solving.mode else mode)

    def enter(self, mode: Mode) -> None:
        """Switch to a mode, at its first step."""
        self._drop_results()
        solving, maze = self.solving, self.maze
        can_begin = mode is Mode.WATCH or self._has_start()
        solving.mode = mode if can_begin else Mode.WATCH
        if not solving.is_watching:
            self.editor.choose(Tool.POINTER)
        if solving.mode is Mode.WALK and (
            left := self._walks.get(self._place)
        ):
            self.walk = left
        elif solving.mode is Mode.WALK:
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
        """Apply new choices, and search again as far as before."""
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
            self._walks = {self._place: self.walk}
            self.refresh()

    def walk_again(self) -> None:
        walk = self.walk
        text = "You then begin at the start."
        if (walk and walk.has_arrived) or self.context.confirm(
            "Give up this walk?", text, "Start again"
        ):
            self._walks = {}
            self.enter(Mode.WALK)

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

    @property
    def _place(self) -> object:
        return self.maze.grid, self.maze.start, self.solving.diagonal

    def _begin_quiz(self) -> None:
        steps = self.solving.chosen.steps if self.solving.chosen else None
        self.solving.timeline.load(0)
        if steps and steps.is_explained:
            self.quiz = Quiz(steps)
        else:
            self.enter(Mode.WATCH)
            self.remark = TOO_LONG if steps else NO_STEPS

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
        """Replace or drop the route, which may cross a new wall."""
        solving, maze = self.solving, self.maze
        if not solving.is_watching:
            self.enter(Mode.WATCH)
        was_solved = solving.maze is not None
        is_midway = solving.replays and not solving.is_at_end
        step = solving.timeline.step if is_midway else None
        self._drop_results()
        is_small = (
            maze.grid.cell_count * len(solving.solvers) <= CLASSROOM_CELLS
        )
        if was_solved and maze.start and is_small:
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
