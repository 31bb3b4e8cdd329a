"""Turns key presses into the names that actions give their shortcuts."""

import tkinter as tk

from spamdesk.controllers.actions import Action
from spamdesk.controllers.desk import Desk, tab_of
from spamdesk.views.platform import (
    IS_MAC,
    MENU_KEY,
    SHIFT,
    SHORTCUT_KEY,
    modifiers,
)

CTRL = "Ctrl+"
KEY_NAMES = {
    "Escape": "Esc",
    "space": "Space",
    "comma": ",",
    "period": ".",
    "bracketleft": "[",
    "bracketright": "]",
    "plus": "+",
    "equal": "+",
    "KP_Add": "+",
    "minus": "-",
    "KP_Subtract": "-",
}
OTHER_HABITS = {"Ctrl+Y": "Ctrl+Shift+Z", "F2": "Ctrl+N"}
# From another tab, these would throw away a game that is out of sight.
OWN_TAB_ONLY = {"Ctrl+N", "Ctrl+Shift+N"}


def shortcut_of(event: "tk.Event[tk.Misc]") -> str:
    """Name a key press, as in "Ctrl+Shift+Z". Caps Lock plays no part."""
    state, key = modifiers(event), KEY_NAMES.get(event.keysym, event.keysym)
    if state & MENU_KEY:
        return ""
    if len(key) == 1:
        key = key.upper()
    # Some keyboards need Shift for a digit or a sign, so there it is ignored.
    if state & SHIFT and key.isalpha():
        key = f"Shift+{key}"
    name = CTRL + key if state & SHORTCUT_KEY else key
    return OTHER_HABITS.get(name, name)


def spelled(shortcut: str) -> str:
    """Write a shortcut as this system does."""
    return shortcut.replace(CTRL, "Command+") if IS_MAC else shortcut


def action_for(desk: Desk, shortcut: str) -> str | None:
    """A tab's plain keys work only there. Most Ctrl keys work anywhere."""
    works_anywhere = shortcut.startswith(CTRL) and shortcut not in OWN_TAB_ONLY
    for key, action in desk.actions.items():
        is_in_reach = works_anywhere or tab_of(key) in ("", desk.tab)
        if (
            shortcut
            and isinstance(action, Action)
            and action.shortcut == shortcut
            and is_in_reach
        ):
            return key
    return None
