"""Spamsweeper, a maze workbench and a queue benchmark.

`__all__` and `parts` are the public interface. Other submodules are private.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036  Older ones fail in the imports.
    sys.stderr.write(
        "spamdesk: Python 3.11 or newer is needed, and this is "
        + sys.version.split()[0]
        + "\n"
    )
    sys.exit(2)

from importlib import import_module
from typing import TYPE_CHECKING, Any

from spamdesk.version import __version__ as __version__

if TYPE_CHECKING:
    from spamdesk.public import *  # noqa: F403

# ruff: noqa: F405
__all__ = [
    "Boardcell",
    "DequeQ",
    "Gameboard",
    "ListQ",
    "Maze",
    "MazeCell",
    "Mouse",
    "QCell",
    "RawQ",
    "Route",
    "SpamdeskError",
    "Stack",
    "assert_correct",
]


def __getattr__(name: str) -> Any:
    """Load the interface on first use: the window need not wait for it."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("spamdesk.public"), name)


def __dir__() -> list[str]:
    return sorted([*globals(), *__all__])
