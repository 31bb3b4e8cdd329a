"""Takes the place of a library that is missing, or would open a window."""

from collections.abc import Iterator
from typing import Any, NoReturn

from spamdesk.models.check.running import MissingLibraryError

DRAWING_LIBRARIES = {
    "IPython", "curses", "graphics", "matplotlib", "pyamaze", "pygame",
    "pylab", "tkinter", "turtle",
}  # fmt: skip


class StandIn:
    """Drawing does nothing. But it never makes up a value to compute with."""

    def __init__(self, library: str) -> None:
        self._library = library

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return []
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: Any, **_options: Any) -> Any:
        is_decorating = len(arguments) == 1 and hasattr(
            arguments[0], "__qualname__"
        )
        return arguments[0] if is_decorating else self

    def __iter__(self) -> Iterator[Any]:
        return iter(())

    def __mro_entries__(self, _bases: object) -> tuple[()]:
        return ()

    def __str__(self) -> str:
        return ""

    def _refuse(self, *_: object) -> NoReturn:
        raise MissingLibraryError(self._library)

    __getitem__ = __setitem__ = __len__ = __index__ = __float__ = _refuse
    __lt__ = __le__ = __gt__ = __ge__ = __contains__ = __bool__ = _refuse
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _refuse
