"""Turns key presses into the names that actions give their shortcuts."""

import tkinter as tk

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
    return CTRL + key if state & SHORTCUT_KEY else key


def spelled(shortcut: str) -> str:
    """Write a shortcut as this system does."""
    return shortcut.replace(CTRL, "Command+") if IS_MAC else shortcut
