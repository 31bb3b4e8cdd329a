"""Where Tk differs between Linux, Windows and macOS."""

import sys
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress

IS_MAC, IS_WINDOWS = sys.platform == "darwin", sys.platform == "win32"
LEFT, MIDDLE, RIGHT = 1, 2, 3
# Bits of an event's state.
SHIFT, CONTROL, MOD1, WINDOWS_ALT = 0x1, 0x4, 0x8, 0x20000
HELD = {LEFT: 0x100, MIDDLE: 0x200, RIGHT: 0x400}
# Mod1 is Alt on X11, Command on macOS and NumLock on Windows.
SHORTCUT_KEY = MOD1 if IS_MAC else CONTROL
MENU_KEY = WINDOWS_ALT if IS_WINDOWS else CONTROL if IS_MAC else MOD1
X11_WHEEL = {"<Button-4>": 1, "<Button-5>": -1}
IS_TK_9 = tk.TkVersion >= 8.7
WINDOWS_UNICODE_TEXT = 13


def declare_dpi_awareness() -> None:
    """Keep Windows from blurring us. This must precede the root window."""
    if sys.platform == "win32":
        import ctypes

        with suppress(OSError, AttributeError):
            ctypes.windll.shcore.SetProcessDpiAwareness(1)


def density(widget: tk.Misc) -> float:
    """Give the screen's scale: 1 if ordinary, and 2 at double scaling."""
    ordinary_dpi = 72 if IS_MAC and not IS_TK_9 else 96
    return round(widget.winfo_fpixels("1i") / ordinary_dpi, 2)


def hand_over_clipboard() -> None:
    """Make Tk give Windows the copied text now, so that it outlasts us."""
    if sys.platform == "win32":
        import ctypes

        user32 = ctypes.windll.user32
        if user32.OpenClipboard(None):
            user32.GetClipboardData(WINDOWS_UNICODE_TEXT)
            user32.CloseClipboard()


def wheel_notch() -> int:
    """An event's `delta` for one notch. A Mac's is 1 for the least touch."""
    return 10 if IS_MAC and not IS_TK_9 else 120


def touchpad_notch() -> int:
    return 120 if IS_WINDOWS else 40


def modifiers(event: "tk.Event[tk.Misc]") -> int:
    return event.state if isinstance(event.state, int) else 0


def button_of(event: "tk.Event[tk.Misc]") -> int:
    """LEFT, MIDDLE or RIGHT, whatever this system calls it."""
    if IS_MAC and event.num == LEFT and modifiers(event) & CONTROL:
        return RIGHT
    if IS_MAC and not IS_TK_9:
        return {MIDDLE: RIGHT, RIGHT: MIDDLE}.get(event.num, event.num)
    return event.num


def bind_wheel(
    widget: tk.Misc,
    turn: Callable[["tk.Event[tk.Misc]", float, float], object],
) -> None:
    """Report wheels and touchpads in notches, leftward and upward."""

    def wheel(event: "tk.Event[tk.Misc]", notches: float) -> None:
        is_sideways = modifiers(event) & SHIFT
        turn(event, *((notches, 0) if is_sideways else (0, notches)))

    def touchpad(event: "tk.Event[tk.Misc]") -> None:
        moved = widget.tk.call("tk::PreciseScrollDeltas", event.delta)
        turn(event, *(int(pixels) / touchpad_notch() for pixels in moved))

    widget.bind(
        "<MouseWheel>", lambda event: wheel(event, event.delta / wheel_notch())
    )
    if IS_TK_9:
        widget.bind("<TouchpadScroll>", touchpad)
    elif not (IS_MAC or IS_WINDOWS):
        for button in X11_WHEEL:
            widget.bind(
                button,
                lambda event: wheel(event, X11_WHEEL[f"<Button-{event.num}>"]),
            )


def answer_the_system(
    root: tk.Tk,
    quit_: Callable[[], object],
    open_file: Callable[[str], object],
) -> None:
    """Hear of the close box and, on macOS, of Quit and of dropped files."""
    root.protocol("WM_DELETE_WINDOW", quit_)
    if IS_MAC:
        root.createcommand("::tk::mac::Quit", quit_)
        root.createcommand(
            "::tk::mac::OpenDocument", lambda *paths: open_file(paths[0])
        )
