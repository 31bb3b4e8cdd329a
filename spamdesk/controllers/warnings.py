"""Trouble that the user should see, but that must not interrupt them."""

from collections.abc import Callable

MOST_SHOWN = 3


class Warnings:
    """Holds the warnings, since some arrive before there is a window."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self.on_change: Callable[[], None] = lambda: None

    @property
    def text(self) -> str:
        return "\n".join(self._lines[:MOST_SHOWN])

    def add(self, line: str) -> None:
        if line not in self._lines:
            self._lines.append(line)
            self.on_change()

    def dismiss(self) -> None:
        del self._lines[:MOST_SHOWN]
        self.on_change()
