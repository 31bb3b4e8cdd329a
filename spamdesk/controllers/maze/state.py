"""What is on the Maze tab now, whatever its mode."""

from collections.abc import Callable
from typing import NamedTuple

from spamdesk.controllers.maze.editor import Editor
from spamdesk.controllers.maze.sample_questions import QUESTIONS, Question
from spamdesk.controllers.maze.solving import Solving, plain_view
from spamdesk.models.lessons.build_steps import BuildSteps
from spamdesk.models.lessons.quiz import Quiz
from spamdesk.models.lessons.scene import Film, Overlay, Scene
from spamdesk.models.lessons.walk import Walk
from spamdesk.models.solvers.lesson import Lesson
from spamdesk.models.solvers.problem import Problem
from spamdesk.models.solvers.table import WATCHABLE, Solver


class MazeState(NamedTuple):
    editor: Editor
    solving: Solving
    overlay: Overlay
    walk: Walk | None
    quiz: Quiz | None
    building: BuildSteps | None

    @property
    def solvers(self) -> list[Solver]:
        solvers = (WATCHABLE[name] for name in self.solving.solvers)
        return [each.for_problem(self.problem) for each in solvers]

    @property
    def problem(self) -> Problem:
        """A stand-in problem, for a solver to say how it would work."""
        return Problem(self.editor.maze.grid, 0, self.solving.diagonal)

    @property
    def lessons(self) -> list[Lesson]:
        if self.building:
            return [self.building.lesson]
        return [each.lesson for each in self.solvers]

    @property
    def function(self) -> Callable[..., object]:
        """The function that really runs."""
        return (
            self.building.function if self.building else self.solvers[0].search
        )

    @property
    def sample(self) -> Question | None:
        history = self.editor.history
        is_sample = not (history.path or history.is_edited)
        return QUESTIONS.get(history.name) if is_sample else None

    @property
    def question(self) -> str:
        """A sample's question is put only while its solvers are on show."""
        sample, shown = self.sample, set(map(plain_view, self.solving.solvers))
        is_apt = sample and shown.issuperset(map(plain_view, sample.solvers))
        return sample.question if sample and is_apt else ""

    @property
    def step(self) -> int:
        return self.quiz.step if self.quiz else self.solving.timeline.step

    @property
    def film(self) -> Film:
        maze = self.editor.maze
        stage = Scene(maze.grid, maze.start, self.overlay, self.building)
        replays = self.solving.replays.items()
        titled = {WATCHABLE[name].title: each for name, each in replays}
        return Film(stage, titled)
