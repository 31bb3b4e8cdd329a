"""What is on the Maze tab now, whatever its mode."""

from collections.abc import Callable
from typing import NamedTuple

from spamdesk.controllers.maze.editor import Editor
from spamdesk.controllers.maze.sample_questions import QUESTIONS, Question
from spamdesk.controllers.maze.solving import Solving, plain_view
from spamdesk.models.lessons.build_steps import BuildSteps
from spamdesk.models.lessons.film import Film
from spamdesk.models.lessons.quiz import Quiz
from spamdesk.models.lessons.scene import Overlay, Scene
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
        return [WATCHABLE[name] for name in self.solving.solvers]

    @property
    def problem(self) -> Problem:
        """Enough for a solver to say how it would go about it."""
        return Problem(self.editor.maze.grid, 0, self.solving.diagonal)

    @property
    def lesson(self) -> Lesson:
        if self.building:
            return self.building.lesson
        return self.solvers[0].algorithm_for(self.problem).lesson

    @property
    def function(self) -> Callable[..., object]:
        """The one that really runs."""
        if self.building:
            return self.building.function
        return self.solvers[0].algorithm_for(self.problem).search

    @property
    def sample(self) -> Question | None:
        history = self.editor.history
        return (
            None
            if history.path or history.is_edited
            else QUESTIONS.get(history.name)
        )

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
        return Film(
            stage, {WATCHABLE[name].title: each for name, each in replays}
        )
