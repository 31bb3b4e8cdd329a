"""What the user can do. Menus, toolbars and shortcuts are built from these."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import NamedTuple

from spamdesk.models.basics.wording import plural


def always() -> bool:
    return True


class Action(NamedTuple):
    """One command. With `checked`, it is a switch.

    `keys` holds its shortcuts, with spaces between. Menus show the first.
    """

    label: str
    run: Callable[[], object]
    keys: str = ""
    tip: str = ""
    enabled: Callable[[], object] = always
    checked: Callable[[], object] | None = None

    @property
    def shortcut(self) -> str:
        return self.keys.partition(" ")[0]


class Choice(NamedTuple):
    """A list of options, each a key and a label.

    With `chosen`, one of them is in force at any time, unless several are
    `ticked`.
    """

    label: str
    options: Callable[[], Mapping[str, str]]
    choose: Callable[[str], object]
    chosen: Callable[[], str] | None = None
    tip: str = ""
    enabled: Callable[[], object] = always
    ticked: Callable[[], Collection[str]] = tuple

    @property
    def caption(self) -> str:
        if count := len(self.ticked()):
            return plural(count, self.label.lower())
        return self.options()[self.chosen()] if self.chosen else self.label

    def as_switches(self, name: str) -> dict[str, Action]:
        """Give a switch for each option, named such as "effort=quick"."""

        def switch(option: str, label: str) -> Action:
            def is_on() -> bool:
                return bool(self.chosen and self.chosen() == option)

            choose = partial(self.choose, option)
            return Action(label, choose, "", self.tip, self.enabled, is_on)

        options = self.options().items()
        return {f"{name}={key}": switch(key, label) for key, label in options}


# A group of actions by their names, and each menu's groups by its title.
Actions = dict[str, Action | Choice]
Menus = dict[str, list[Actions]]
# Under this title go actions that have a button or a key, and no menu entry.
BUTTONS = ""


def actions_in(menus: Menus) -> Actions:
    groups = (group for menu in menus.values() for group in menu)
    return {name: each for group in groups for name, each in group.items()}
