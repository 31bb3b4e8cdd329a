"""The timeline on which searches are replayed."""

from collections.abc import Callable

from spamdesk.controllers.context import Context
from spamdesk.services.jobs import Alarm

FRAME_MILLISECONDS = 20
# At normal speed a replay takes this long, unless that would be too slow.
NORMAL_SECONDS, FEWEST_STEPS_A_SECOND = 12, 8
NORMAL_SPEED = "1×"
SPEEDS = {
    "⅛×": 0.125,
    "¼×": 0.25,
    "½×": 0.5,
    NORMAL_SPEED: 1,
    "2×": 2,
    "4×": 4,
}


class Playback:
    """A position from 0 to `steps`, which can move on by itself."""

    def __init__(self, context: Context, refresh: Callable[[], None]) -> None:
        self._clock, self._refresh = context.clock, refresh
        self._alarm = Alarm(context.timers, self._advance)
        self._position = self._last_frame = 0.0
        self.steps = 0
        self.speed = NORMAL_SPEED

    @property
    def step(self) -> int:
        return int(self._position)

    @property
    def is_playing(self) -> bool:
        return self._alarm.is_set

    def load(self, steps: int) -> None:
        """Begin at the end, so that nobody has to wait for the answer."""
        self.pause()
        self._position = self.steps = steps

    def seek(self, step: int) -> None:
        self.pause()
        self._position = min(max(step, 0), self.steps)
        self._refresh()

    def pause(self) -> None:
        self._alarm.clear()

    def toggle(self) -> None:
        if self.is_playing:
            self.pause()
            return
        if self.step == self.steps:
            self._position = 0
        self._last_frame = self._clock()
        self._alarm.set(FRAME_MILLISECONDS)

    def set_speed(self, speed: str) -> None:
        self.speed = speed

    def _advance(self) -> None:
        now = self._clock()
        rate = (
            max(self.steps / NORMAL_SECONDS, FEWEST_STEPS_A_SECOND)
            * SPEEDS[self.speed]
        )
        self._position = min(
            self._position + (now - self._last_frame) * rate, self.steps
        )
        self._last_frame = now
        if self.step < self.steps:
            self._alarm.set(FRAME_MILLISECONDS)
        self._refresh()
