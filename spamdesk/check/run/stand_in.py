"""Takes the place of a library that is missing, or would open a window."""

import sys
from collections.abc import Iterator
from typing import Any, NoReturn

from spamdesk.check.run.guard import Guard

DRAWING_LIBRARIES = {
    "IPython", "curses", "graphics", "matplotlib", "pyamaze", "pygame",
    "pylab", "tkinter", "turtle",
}  # fmt: skip
NOT_INSTALLED = (
    "It needs {0}, which is neither beside it nor installed. If that is a "
    "library, get it with: python -m pip install {0}"
)
NOT_BUNDLED = (
    "It needs {0}, which is neither beside it nor in this executable. If "
    "that is a library, install it and Spamdesk with pip, and check again."
)
NOT_DRAWN = "It needs an answer from {0}, which Spamdesk does not open."


class MissingLibraryError(BaseException):
    """The code needs an answer from a library that is only a stand-in."""


class StandIn:
    """Drawing does nothing. But it never makes up a value to compute with."""

    def __init__(self, library: str, is_drawing: bool) -> None:
        self._library, self._is_drawing = library, is_drawing

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return []
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: Any, **_options: Any) -> Any:
        if len(arguments) == 1 and hasattr(arguments[0], "__qualname__"):
            return arguments[0]  # It is used as a decorator.
        return self if self._is_drawing else self._refuse()

    def __iter__(self) -> Iterator[Any]:
        return iter(()) if self._is_drawing else self._refuse()

    def __eq__(self, other: object) -> bool:
        return self is other if self._is_drawing else self._refuse()

    def __hash__(self) -> int:
        return id(self)

    def __mro_entries__(self, _bases: object) -> tuple[()]:
        return ()

    def __str__(self) -> str:
        return ""

    def explanation(self) -> str:
        missing = NOT_BUNDLED if hasattr(sys, "frozen") else NOT_INSTALLED
        words = NOT_DRAWN if self._is_drawing else missing
        return words.format(self._library)

    def _refuse(self, *_: object) -> NoReturn:
        Guard.current().lack = self.explanation()
        raise MissingLibraryError(self._library)

    __getitem__ = __setitem__ = __len__ = __index__ = __float__ = _refuse
    __lt__ = __le__ = __gt__ = __ge__ = __contains__ = __bool__ = _refuse
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _refuse
