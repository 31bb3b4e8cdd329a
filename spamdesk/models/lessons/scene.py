"""One picture of a maze at one step: on the screen, or in a file."""

from typing import NamedTuple

from spamdesk.models.basics.position import Position
from spamdesk.models.grid.cells import Grid
from spamdesk.models.lessons.layers import Layer, reached_layer, wall_layer
from spamdesk.models.lessons.replay import Replay
from spamdesk.models.lessons.steps import Note, Steps
from spamdesk.models.solvers.lesson import Number


class Overlay(NamedTuple):
    """What is shown beside the colours. A number of True is the solver's."""

    rulers: bool = True
    arrows: bool = True
    number: Number | bool = True


class Scene(NamedTuple):
    """`solved` is there once its route may be seen."""

    grid: Grid
    start: Position | None
    overlay: Overlay
    steps: Steps | None = None
    step: int = 0
    solved: Replay | None = None
    title: str = ""
    caption: str = ""

    def at(self, step: int, replay: Replay) -> "Scene":
        steps = replay.steps
        step = min(step, steps.count if steps else 0)
        is_over = steps is None or step == steps.count
        return self._replace(
            steps=steps, step=step, solved=replay if is_over else None
        )

    @property
    def layers(self) -> list[Layer]:
        if self.steps:
            walls = [] if self.steps.has_own_walls else [wall_layer(self.grid)]
            return walls + self.steps.layers(self.step)
        reached = [reached_layer(self.solved.reached)] if self.solved else []
        return [wall_layer(self.grid), *reached]

    @property
    def current(self) -> Position | None:
        return self.steps.current(self.step) if self.steps else None

    def note(self, cell: int) -> Note:
        _, has_arrows, number = self.overlay
        if not self.steps or not (has_arrows or number):
            return NO_NOTE
        kind = self.steps.lesson.number if number is True else number or None
        note = self.steps.note(cell, self.step, kind) or NO_NOTE
        return note if has_arrows else note._replace(parent=None)


NO_NOTE = Note("")
