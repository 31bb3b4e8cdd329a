"""What is handed to a solver that wants more than a maze and its ends.

The `repr` of each is Python that does the same, for a copied test.
"""

import io
import re
from enum import Enum
from typing import Any, NamedTuple, NoReturn

from spamdesk.check.running import MissingLibraryError

NUMPY = "numpy"


class _Printer(io.StringIO):
    def write(self, text: str) -> int:
        print(text, end="")
        return len(text)


class OneFile(NamedTuple):
    """An `open` that finds the maze in any file. Writing prints."""

    text: str

    def __call__(self, _file: Any, mode: str = "r", *_: Any, **__: Any) -> Any:
        is_written = re.search("[wax]", mode)
        return _Printer() if is_written else io.StringIO(self.text)

    def __repr__(self) -> str:
        return f"lambda *_, **__: __import__('io').StringIO({self.text!r})"


class Screen:
    """A window or a callback, on which drawing does nothing."""

    def __getattr__(self, name: str) -> "Screen":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_: Any, **__: Any) -> None:
        return None

    def __repr__(self) -> str:
        return "__import__('unittest.mock').mock.Mock(return_value=None)"


class Estimate:
    """A heuristic that is never too high, whatever moves are allowed."""

    def __call__(self, *cells: Any) -> int:
        return 0

    def __repr__(self) -> str:
        return "lambda *cells: 0"


class Member:
    """Equal to an enum's member, however often its file is loaded anew."""

    def __init__(self, member: Enum) -> None:
        self.name, self._owner = member.name, type(member).__name__
        self.value = member.value if type(member.value) in (str, int) else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Enum | Member) and other.name == self.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __str__(self) -> str:
        return f"{self._owner}.{self.name}"

    def __repr__(self) -> str:
        return f"names[{self._owner!r}].{self.name}"


Symbol = str | int | Member


class Array(list[Any]):
    """Where NumPy is missing, as much of an array as a search tends to use."""

    @classmethod
    def array(cls, rows: list[Any]) -> "Array":
        return cls(map(list, rows))

    @property
    def shape(self) -> tuple[int, int]:
        return len(self), len(self[0])

    def copy(self) -> "Array":
        return self.array(self)

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, tuple):
            return self._row(key)[key[1]]
        return super().__getitem__(key)

    def __setitem__(self, key: Any, value: Any) -> None:
        self._row(key)[key[1]] = value

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        raise MissingLibraryError(NUMPY)

    def _refuse(self, _other: object) -> NoReturn:
        raise MissingLibraryError(NUMPY)

    # A list would do these too, but with another meaning.
    __add__ = __radd__ = __iadd__ = __sub__ = __rsub__ = _refuse
    __mul__ = __rmul__ = __imul__ = __lt__ = __gt__ = _refuse

    def _row(self, key: Any) -> Any:
        if not isinstance(key, tuple) or set(map(type, key)) != {int}:
            raise MissingLibraryError(NUMPY)
        return self[key[0]]
