"""A replay as pictures: one of its steps, or all of them in turn."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from spamdesk.models.grid.printing import outcome_words
from spamdesk.models.lessons.replay import Replay
from spamdesk.models.lessons.scene import Scene

MOST_FRAMES, SECONDS, SLOWEST_FRAME, LAST_FRAME = 120, 12, 0.4, 3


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
            yield (
                self.scenes(frame * count // frames),
                min(SECONDS / frames, SLOWEST_FRAME),
            )
        yield self.scenes(count), LAST_FRAME


def titled(scene: Scene, title: str) -> Scene:
    if title and (replay := scene.solved):
        outcome = outcome_words(replay.route, bool(replay.failure), scene.grid)
        title = f"{title}: {outcome}"
    return scene._replace(title=title)
