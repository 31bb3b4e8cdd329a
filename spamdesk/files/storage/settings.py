"""The user's settings, and their stored form."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from spamdesk.files.legend.legend import Legend
from spamdesk.files.storage.store import Codec, Json, Store, expect
from spamdesk.models.coach.layout import CLASSIC, Size
from spamdesk.models.coach.levels import Level


class Settings(NamedTuple):
    theme: str = "light"
    text_percent: int = 100
    window_size: tuple[int, int] | None = None
    tab: str = ""
    board_size: Size = CLASSIC
    level: Level = Level.MEDIUM
    last_daily: str = ""  # Its first try is used up.
    right_click_marks: bool = False
    recent_mazes: tuple[str, ...] = ()
    side_panel: bool = True
    animations: bool = True
    runs_code: bool = False  # The user has been told that it is no sandbox.
    # For each set of symbols, what the user asked to have remembered.
    legends: tuple[tuple[str, Legend], ...] = ()


def _read(document: Json) -> Settings:
    if document["version"] == 1 and document.get("no_guess") is False:
        document = document | {"level": Level.RANDOM}
    settings = {}
    for name, usual in Settings()._asdict().items():
        read = _READERS.get(name) or partial(expect, type(usual))
        settings[name] = read(document[name]) if name in document else usual
    return Settings(**settings)


def _read_window_size(sides: list[object] | None) -> tuple[int, int] | None:
    if sides is None:
        return None
    width, height = sides
    return expect(int, width), expect(int, height)


def _read_legend(parts: list[Any]) -> Legend:
    wall, start, end = (
        tuple(expect(str, s) for s in each) for each in parts[:3]
    )
    return Legend(wall, start, end, expect(bool, parts[3]))


def read_size(numbers: list[object]) -> Size:
    return Size(*(expect(int, number) for number in numbers)).checked()


_READERS: dict[str, Callable[[Any], Any]] = {
    "window_size": _read_window_size,
    "board_size": read_size,
    "level": Level,
    "legends": lambda pairs: tuple(
        (expect(str, symbols), _read_legend(parts)) for symbols, parts in pairs
    ),
    "recent_mazes": lambda paths: tuple(expect(str, path) for path in paths),
}
MOST_RECENT = 8
SETTINGS = Codec("settings.json", 2, _read, Settings._asdict)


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

    def use_first_try(self, daily: str) -> bool:
        """Note that a daily board is begun. Say whether that is a first."""
        stored = self.store.load() or self.now
        self.change(last_daily=daily)
        return stored.last_daily != daily

    def remember_maze(self, path: str) -> str:
        """Put a file first among the recent ones, and give its full path."""
        path = str(Path(path).absolute())
        paths = dict.fromkeys([path, *self.now.recent_mazes])
        self.change(recent_mazes=tuple(paths)[:MOST_RECENT])
        return path
