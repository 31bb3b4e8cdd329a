"""A position among steps: of a search, or of a game."""

from collections.abc import Callable

from spamdesk.controllers.actions import Action, Actions, Choice, always
from spamdesk.controllers.context import Context
from spamdesk.controllers.timer import Timer

FRAME_MILLISECONDS = 20
# At normal speed a replay takes this long, unless that would be too slow.
NORMAL_SECONDS, FEWEST_STEPS_A_SECOND = 12, 8
NORMAL_SPEED = "1×"
SPEEDS = {"⅛×": 0.125, "¼×": 0.25, "½×": 0.5, "1×": 1, "2×": 2, "4×": 4}
# These are steps a second, however long the replay is.
LECTURE_SPEEDS = {"A step in two seconds": 0.5, "A step a second": 1}


class Timeline:
    """A step from 0 to `steps`, which can move on by itself.

    `may_seek` is asked before a jump, and `on_move` is told of any change.
    """

    def __init__(
        self,
        context: Context,
        on_move: Callable[[], None],
        may_seek: Callable[[], bool] = always,
    ) -> None:
        self._clock = context.clock
        self._on_move, self._may_seek = on_move, may_seek
        self._timer = Timer(context.event_loop, self._advance)
        self._position = self._last_frame = 0.0
        self.steps = 0
        self.speed = NORMAL_SPEED

    @property
    def step(self) -> int:
        return int(self._position)

    @property
    def is_playing(self) -> bool:
        return self._timer.is_set

    def load(self, steps: int, step: int | None = None) -> None:
        """Begin at the end, so that nobody has to wait for the answer."""
        self.pause()
        self.steps, self._position = steps, steps if step is None else step

    def seek(self, step: int) -> None:
        self.pause()
        step = min(max(step, 0), self.steps)
        if step != self.step and self._may_seek():
            self._position = step
            self._on_move()

    def pause(self) -> None:
        self._timer.clear()

    def toggle(self) -> None:
        if self.is_playing:
            self.pause()
            return
        if self.step == self.steps:
            self._position = 0
        self._last_frame = self._clock()
        self._timer.set(FRAME_MILLISECONDS)

    def jump(self, label: str, target: Callable[[], int], keys: str) -> Action:
        def has_effect() -> bool:
            return 0 <= target() <= self.steps and target() != self.step

        return Action(label, lambda: self.seek(target()), keys, "", has_effect)

    def stepping(self) -> Actions:
        return {
            "first": self.jump("Go to the start", lambda: 0, "Home"),
            "back": self.jump("Step back", lambda: self.step - 1, ", Prior"),
            "forward": self.jump(
                "Step forward", lambda: self.step + 1, ". Next"
            ),
            "last": self.jump("Go to the end", lambda: self.steps, "End"),
        }

    def playing(self) -> Actions:
        play = Action(
            "Play or pause", self.toggle, "P", "", lambda: self.steps
        )
        return {"play": play} | self.stepping()

    def speeds(self) -> Choice:
        return Choice(
            "Speed",
            lambda: {speed: speed for speed in (*LECTURE_SPEEDS, *SPEEDS)},
            lambda speed: setattr(self, "speed", speed),
            lambda: self.speed,
            "How fast the steps are played",
        )

    def _advance(self) -> None:
        now = self._clock()
        normal_rate = max(self.steps / NORMAL_SECONDS, FEWEST_STEPS_A_SECOND)
        rate = (
            LECTURE_SPEEDS.get(self.speed) or normal_rate * SPEEDS[self.speed]
        )
        before, gone = self.step, (now - self._last_frame) * rate
        self._position = min(self._position + gone, self.steps)
        self._last_frame = now
        if self.step < self.steps:
            self._timer.set(FRAME_MILLISECONDS)
        if self.step != before or not self.is_playing:
            self._on_move()
