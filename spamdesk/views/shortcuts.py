"""Turns key presses into the names that actions give their shortcuts."""

import re
import tkinter as tk

from spamdesk.views import platform
from spamdesk.views.platform import CONTROL, SHIFT, WINDOWS_ALT, modifiers

CTRL = "Ctrl+"
ALT_GR = CONTROL | WINDOWS_ALT
KEY_NAMES = {
    "Escape": "Esc",
    "space": "Space",
    " ": "Space",
    "comma": ",",
    "period": ".",
    "plus": "+",
    "equal": "+",
    "=": "+",
    "KP_Add": "+",
    "minus": "-",
    "KP_Subtract": "-",
}
# What each key code means on a US keyboard. "·" is a key of no interest.
X11_KEYS = "·" * 24 + "QWERTYUIOP····ASDFGHJKL·····ZXCVBNM,."
MAC_KEYS = "ASDFHGZXCV·BQWERYT·············OU·IP·LJ·K··,·NM."
WINDOWS_SIGNS = {188: ",", 190: "."}
MAC_CODE_SHIFT = 24
OTHER_ALPHABETS = re.compile(
    r"Cyrillic|Ukrainian|Greek|Arabic|hebrew|Thai|\?\?"
)
LAST_LATIN_LETTER = "ɏ"


def shortcut_of(event: "tk.Event[tk.Misc]") -> str:
    """Name a key press, as in "Ctrl+Shift+Z". Caps Lock plays no part."""
    state, key = modifiers(event), _key_of(event)
    if state & ALT_GR == ALT_GR:  # It types a sign, or an accented letter.
        return key if key in KEY_NAMES.values() else ""
    if state & platform.MENU_KEY:
        return ""
    # Some keyboards need Shift for a digit or a sign, so there it is ignored.
    if state & SHIFT and key.isalpha():
        key = f"Shift+{key}"
    return CTRL + key if state & platform.SHORTCUT_KEY else key


def spelled(shortcut: str) -> str:
    """Write a shortcut as this system does."""
    shortcut = shortcut.replace("Prior", "Page Up").replace(
        "Next", "Page Down"
    )
    return shortcut.replace(CTRL, "Command+") if platform.IS_MAC else shortcut


def _key_of(event: "tk.Event[tk.Misc]") -> str:
    """Name a key. In another alphabet, give the Latin one in its place."""
    key = KEY_NAMES.get(event.keysym, event.keysym)
    if OTHER_ALPHABETS.match(key) or key > LAST_LATIN_LETTER:
        return _latin_key(event.keycode)
    return key.upper() if len(key) == 1 else key


def _latin_key(code: int) -> str:
    if platform.IS_WINDOWS:
        return WINDOWS_SIGNS.get(code, chr(code))
    if platform.IS_MAC:
        return MAC_KEYS[code >> MAC_CODE_SHIFT :][:1]
    return X11_KEYS[code:][:1]
