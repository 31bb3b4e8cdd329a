"""A maze at one step, or at each step in turn, ready to be drawn."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from spamdesk.models.basics.position import Position
from spamdesk.models.grid.cells import Grid
from spamdesk.models.grid.printing import outcome_words
from spamdesk.models.grid.route import Route
from spamdesk.models.lessons.layers import Layer, reached_layer, wall_layer
from spamdesk.models.lessons.replay import Replay
from spamdesk.models.lessons.steps import Note, Steps
from spamdesk.models.solvers.lesson import Number

MOST_FRAMES, SECONDS, SLOWEST_FRAME, LAST_FRAME = 120, 12, 0.4, 3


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


class Film(NamedTuple):
    """The replays are by their titles, and are shown on the same stage."""

    stage: Scene
    replays: Mapping[str, Replay]

    def scenes(self, step: int) -> list[Scene]:
        scenes = [
            titled(self.stage.at(step, replay), title)
            for title, replay in self.replays.items()
        ]
        stage = self.stage._replace(step=step)
        if stage.steps and step < stage.steps.count:  # A maze in the making.
            bare = stage.grid.with_goals([])._replace(terrain=b"")
            stage = stage._replace(grid=bare, start=None)
        return scenes or [stage]

    def frames(self) -> Iterator[tuple[list[Scene], float]]:
        """Each frame, and its seconds. A long replay leaves steps out."""
        counts = [each.step_count for each in self.replays.values()]
        count = (
            self.stage.steps.count if self.stage.steps else max([0, *counts])
        )
        frames = min(count, MOST_FRAMES)
        for frame in range(frames):
            seconds = min(SECONDS / frames, SLOWEST_FRAME)
            yield self.scenes(frame * count // frames), seconds
        yield self.scenes(count), LAST_FRAME


def titled(scene: Scene, title: str) -> Scene:
    if title and (replay := scene.solved):
        outcome = outcome_words(replay.route, bool(replay.failure), scene.grid)
        title = f"{title}: {outcome}"
    return scene._replace(title=title)
