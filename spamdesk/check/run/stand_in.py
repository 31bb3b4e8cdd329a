"""Takes the place of a library that is missing, or would open a window."""

import math
from collections.abc import Iterator
from typing import Any, NoReturn

from spamdesk.check.mazes.props import NUMPY, Array
from spamdesk.check.running import MissingLibraryError

DRAWING_LIBRARIES = {
    "IPython", "curses", "graphics", "matplotlib", "pyamaze", "pygame",
    "pylab", "tkinter", "turtle",
}  # fmt: skip
MOST_CELLS = 10_000_000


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


class Numpy(StandIn):
    """It makes the tables in which a search notes its visits and distances."""

    inf = math.inf

    def full(self, shape: Any, fill_value: Any, dtype: Any = None) -> Any:
        is_a_table = isinstance(shape, tuple | list) and len(shape) == 2
        if not is_a_table or dtype not in (None, bool, int, float):
            return self
        rows, cols = shape
        if rows * cols > MOST_CELLS:
            raise MemoryError
        value = dtype(fill_value) if dtype else fill_value
        return Array([value] * cols for _ in range(rows))

    def zeros(self, shape: Any, dtype: Any = float) -> Any:
        return self.full(shape, 0, dtype)

    def ones(self, shape: Any, dtype: Any = float) -> Any:
        return self.full(shape, 1, dtype)


def stand_in_for(library: str) -> StandIn:
    return Numpy(library) if library == NUMPY else StandIn(library)
