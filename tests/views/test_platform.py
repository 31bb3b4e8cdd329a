"""Windows and macOS conventions, as far as they can be shown anywhere."""

from types import SimpleNamespace

import pytest

from spamdesk.drawing.viewport import ZOOM_STEP, Viewport
from spamdesk.views import file_dialogs, platform, shortcuts
from spamdesk.views.platform import (
    CONTROL,
    LEFT,
    MIDDLE,
    MOD1,
    RIGHT,
    SHIFT,
    WINDOWS_ALT,
)
from spamdesk.views.widgets.modal import Modal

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
        ((CONTROL, WINDOWS_ALT), "plus", CONTROL | WINDOWS_ALT, "+"),
        ((CONTROL, WINDOWS_ALT), "q", CONTROL | WINDOWS_ALT, ""),
        ((CONTROL, MOD1), "=", CONTROL, "Ctrl++"),
    ],
    ids=[
        "caps lock",
        "shifted sign",
        "alt",
        "num lock on windows",
        "command",
        "altgr",
        "altgr letter",
        "tk 9",
    ],
)
def test_key_names(monkeypatch, keys, keysym, state, name):
    monkeypatch.setattr(platform, "SHORTCUT_KEY", keys[0])
    monkeypatch.setattr(platform, "MENU_KEY", keys[1])
    assert (
        shortcuts.shortcut_of(SimpleNamespace(keysym=keysym, state=state))
        == name
    )


def imitate(monkeypatch, system, is_tk_9=False):
    monkeypatch.setattr(platform, "IS_MAC", system == "mac")
    monkeypatch.setattr(platform, "IS_WINDOWS", system == "windows")
    monkeypatch.setattr(platform, "IS_TK_9", is_tk_9)


@pytest.mark.parametrize("keysym", ["Cyrillic_ya", "я"])
@pytest.mark.parametrize(
    ("system", "codes"),
    [
        ("x11", [52, 39, 59]),
        ("windows", [90, 83, 188]),
        ("mac", [6 << 24, 1 << 24, 43 << 24]),
    ],
)
def test_another_alphabet_has_the_same_shortcuts(
    monkeypatch, keysym, system, codes
):
    imitate(monkeypatch, system)
    events = [
        SimpleNamespace(keysym=keysym, keycode=code, state=0) for code in codes
    ]
    assert list(map(shortcuts.shortcut_of, events)) == ["Z", "S", ","]


@pytest.mark.parametrize(
    ("system", "is_tk_9", "dpi"),
    [("mac", False, 72), ("mac", True, 96), ("windows", False, 96)],
)
def test_an_ordinary_screen_is_not_scaled(monkeypatch, system, is_tk_9, dpi):
    imitate(monkeypatch, system, is_tk_9)
    assert platform.density(SimpleNamespace(winfo_fpixels=lambda _: dpi)) == 1


@pytest.mark.parametrize(
    ("system", "is_tk_9", "event", "delta", "notches"),
    [
        ("mac", False, "<MouseWheel>", 1, 0.1),
        ("windows", False, "<MouseWheel>", 120, 1),
        ("windows", True, "<TouchpadScroll>", 120, 1),
        ("mac", True, "<TouchpadScroll>", 4, 0.1),
    ],
)
def test_notches(monkeypatch, system, is_tk_9, event, delta, notches):
    imitate(monkeypatch, system, is_tk_9)
    bound, turns = {}, []
    interpreter = SimpleNamespace(call=lambda _, delta: (0, delta))
    widget = SimpleNamespace(bind=bound.__setitem__, tk=interpreter)
    platform.bind_wheel(widget, lambda _, *turn: turns.append(turn))
    bound[event](SimpleNamespace(delta=delta, state=0))
    assert turns == [(0, notches)]


def test_ten_light_touches_zoom_as_far_as_one_notch():
    viewport = Viewport((0, 0), 0, 64)
    viewport.load(100, 100)
    viewport.resize(800, 800)
    for _ in range(10):
        viewport.zoom(ZOOM_STEP**0.1)
    assert viewport.cell == 8 * ZOOM_STEP


def test_light_touches_add_up_in_the_side_panel(app):
    panel = app.view.panel
    panel.configure(scrollregion=(0, 0, 0, 5000))
    for _ in range(100):
        panel._on_wheel(None, 0, -0.01)
    assert 30 <= panel.canvasy(0) <= 32


def test_a_mac_is_told_of_no_kinds_of_file_to_open(app, monkeypatch):
    asked = {}
    monkeypatch.setattr(file_dialogs, "IS_MAC", True)
    monkeypatch.setattr(
        file_dialogs.filedialog, "askopenfilename", asked.update
    )
    app.keys("Ctrl+o")
    assert asked["filetypes"] == []


def test_a_dialog_follows_its_window_to_a_screen_on_the_left(app, monkeypatch):
    places = []
    monkeypatch.setattr(app.root, "winfo_rootx", lambda: -1500)
    monkeypatch.setattr(
        Modal, "geometry", lambda _, place: places.append(place)
    )
    app.answer("Close")
    app.keys("F1")
    assert places[0].startswith("+-1")
