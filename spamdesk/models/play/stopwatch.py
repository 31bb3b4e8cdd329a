"""The game's clock."""

from collections.abc import Callable


class Stopwatch:
    """Adds up the time during which it runs, by a clock that it is given."""

    def __init__(self, clock: Callable[[], float], seconds: float = 0) -> None:
        self._clock, self._banked = clock, seconds
        self._started: float | None = None

    @property
    def seconds(self) -> float:
        if self._started is None:
            return self._banked
        return self._banked + self._clock() - self._started

    @property
    def is_running(self) -> bool:
        return self._started is not None

    def run(self, running: bool) -> None:
        self._banked = self.seconds
        self._started = self._clock() if running else None


def clock_face(seconds: float) -> str:
    """Give "0:42", or "1:02:03" past an hour."""
    minutes, seconds = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    front = f"{hours}:{minutes:02}" if hours else minutes
    return f"{front}:{seconds:02}"
