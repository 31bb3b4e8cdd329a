"""One picture of a maze at one step: on the screen, or in a file."""

from collections.abc import Sequence
from typing import NamedTuple

from spamdesk.models.basics.position import Position
from spamdesk.models.grid.cells import Grid
from spamdesk.models.grid.route import Route
from spamdesk.models.lessons.layers import Layer, reached_layer, wall_layer
from spamdesk.models.lessons.replay import Replay
from spamdesk.models.lessons.steps import Note, Steps
from spamdesk.models.solvers.lesson import Number


class Overlay(NamedTuple):
    """What is shown beside the colours. A number of True is the solver's."""

    rulers: bool = True
    arrows: bool = True
    number: Number | bool = True


BARE, NO_NOTE = Overlay(rulers=False, arrows=False, number=False), Note("")


class Trail(NamedTuple):
    """A line through cells. Its ink is named by its role in the palette."""

    positions: Sequence[Position]
    ink: str
    weight: float = 1
    is_dotted: bool = False


class Scene(NamedTuple):
    """A maze and all that is drawn on it. `solved` is there at the end."""

    grid: Grid
    start: Position | None
    overlay: Overlay = BARE
    steps: Steps | None = None
    step: int = 0
    solved: Replay | None = None
    route: Route | None = None
    title: str = ""
    caption: str = ""
    trails: Sequence[Trail] = ()
    paint: Sequence[Layer] = ()
    outlined: Position | None = None

    def at(self, step: int, replay: Replay) -> "Scene":
        steps = replay.steps
        scene = self._replace(steps=steps, step=min(step, replay.step_count))
        if scene.step < replay.step_count:
            return scene
        return scene._replace(solved=replay, route=replay.route)

    @property
    def layers(self) -> list[Layer]:
        if self.steps:
            walls = [] if self.steps.has_own_walls else [wall_layer(self.grid)]
            return walls + self.steps.layers(self.step)
        reached = [reached_layer(self.solved.reached)] if self.solved else []
        return [wall_layer(self.grid), *reached, *self.paint]

    @property
    def current(self) -> Position | None:
        return self.steps.current(self.step) if self.steps else self.outlined

    def note(self, cell: int) -> Note:
        _, has_arrows, number = self.overlay
        if not self.steps or not (has_arrows or number):
            return NO_NOTE
        kind = self.steps.lesson.number if number is True else number or None
        note = self.steps.note(cell, self.step, kind) or NO_NOTE
        return note if has_arrows else note._replace(parent=None)
