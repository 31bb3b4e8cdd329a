"""The user's settings, and their stored form."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from spamdesk.models.sweeper.layout import CLASSIC, Size
from spamdesk.services.storage import Codec, Json, Store, expect


class Settings(NamedTuple):
    theme: str = "light"
    text_percent: int = 100
    window_size: tuple[int, int] | None = None
    tab: str = ""
    board_size: Size = CLASSIC
    no_guess: bool = True
    right_click_marks: bool = False
    recent_mazes: tuple[str, ...] = ()


def _read(document: Json) -> Settings:
    stored = {**Settings()._asdict(), **document}
    window_size = None
    if stored["window_size"] is not None:
        width, height = (expect(int, side) for side in stored["window_size"])
        window_size = width, height
    return Settings(
        theme=expect(str, stored["theme"]),
        text_percent=expect(int, stored["text_percent"]),
        window_size=window_size,
        tab=expect(str, stored["tab"]),
        board_size=read_size(stored["board_size"]),
        no_guess=expect(bool, stored["no_guess"]),
        right_click_marks=expect(bool, stored["right_click_marks"]),
        recent_mazes=tuple(
            expect(str, path) for path in stored["recent_mazes"]
        ),
    )


def read_size(numbers: list[object]) -> Size:
    return Size(*(expect(int, number) for number in numbers)).checked()


MOST_RECENT = 8
SETTINGS = Codec("settings.json", 1, _read, Settings._asdict)


class Preferences:
    """The settings in force. Every change is saved at once."""

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self.store = Store(folder, SETTINGS, warn)
        self.now = self.store.load() or Settings()

    def change(self, **changes: Any) -> None:
        """Save only these, so that another window's changes survive."""
        before, self.now = self.now, self.now._replace(**changes)
        if self.now != before:
            self.store.update(
                lambda stored: (stored or before)._replace(**changes)
            )

    def remember_maze(self, path: str) -> str:
        """Put a file first among the recent ones, and give its full path."""
        path = str(Path(path).absolute())
        paths = dict.fromkeys([path, *self.now.recent_mazes])
        self.change(recent_mazes=tuple(paths)[:MOST_RECENT])
        return path
