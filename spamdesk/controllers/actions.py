"""What the user can do. Menus, toolbars and shortcuts are built from these."""

from collections.abc import Callable, Mapping
from typing import NamedTuple


def always() -> bool:
    return True


class Action(NamedTuple):
    """One command. With `checked`, it is a switch."""

    label: str
    run: Callable[[], object]
    shortcut: str = ""
    tip: str = ""
    enabled: Callable[[], bool] = always
    checked: Callable[[], bool] | None = None


class Choice(NamedTuple):
    """A list of options, each a key and a label.

    With `chosen`, one of them is in force at any time.
    """

    label: str
    options: Callable[[], Mapping[str, str]]
    choose: Callable[[str], object]
    chosen: Callable[[], str] | None = None
    tip: str = ""
    enabled: Callable[[], bool] = always


Actions = dict[str, Action | Choice]
