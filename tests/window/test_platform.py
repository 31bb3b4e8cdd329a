"""Windows and macOS conventions, as far as they can be shown anywhere."""

from types import SimpleNamespace

import pytest

from spamdesk.views import platform, shortcuts
from spamdesk.views.platform import (
    CONTROL,
    LEFT,
    MIDDLE,
    MOD1,
    RIGHT,
    SHIFT,
    WINDOWS_ALT,
)

CAPS_LOCK = 0x2


@pytest.mark.parametrize(
    ("is_mac", "is_tk_9", "number", "state", "button"),
    [
        (False, False, 3, 0, RIGHT),
        (False, False, 1, CONTROL, LEFT),
        (True, False, 2, 0, RIGHT),
        (True, False, 3, 0, MIDDLE),
        (True, True, 3, 0, RIGHT),
        (True, True, 1, CONTROL, RIGHT),
    ],
)
def test_the_right_button(monkeypatch, is_mac, is_tk_9, number, state, button):
    monkeypatch.setattr(platform, "IS_MAC", is_mac)
    monkeypatch.setattr(platform, "IS_TK_9", is_tk_9)
    assert (
        platform.button_of(SimpleNamespace(num=number, state=state)) == button
    )


@pytest.mark.parametrize(
    ("keys", "keysym", "state", "name"),
    [
        ((CONTROL, MOD1), "Z", CONTROL | CAPS_LOCK, "Ctrl+Z"),
        ((CONTROL, MOD1), "plus", CONTROL | SHIFT, "Ctrl++"),
        ((CONTROL, MOD1), "f", MOD1, ""),
        ((CONTROL, WINDOWS_ALT), "f", MOD1, "F"),
        ((MOD1, CONTROL), "z", MOD1 | SHIFT, "Ctrl+Shift+Z"),
    ],
    ids=["caps lock", "shifted sign", "alt", "num lock on windows", "command"],
)
def test_key_names(monkeypatch, keys, keysym, state, name):
    monkeypatch.setattr(shortcuts, "SHORTCUT_KEY", keys[0])
    monkeypatch.setattr(shortcuts, "MENU_KEY", keys[1])
    assert (
        shortcuts.shortcut_of(SimpleNamespace(keysym=keysym, state=state))
        == name
    )
