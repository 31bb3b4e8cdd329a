"""Uses the real window as a person would: by pointer and keys."""

import gc
import tkinter as tk
from tkinter import ttk

from spamdesk.app import build_window
from spamdesk.views.file_dialogs import X11_DIALOG
from spamdesk.views.platform import (
    HELD,
    IS_MAC,
    IS_TK_9,
    LEFT,
    MIDDLE,
    RIGHT,
    SHIFT,
    SHORTCUT_KEY,
)
from spamdesk.views.widgets.modal import Modal
from tests.support import wait_for

BUTTON_NUMBERS = (
    {RIGHT: MIDDLE, MIDDLE: RIGHT} if IS_MAC and not IS_TK_9 else {}
)
LOOK_AGAIN_MILLISECONDS = 20


def descendants(widget):
    for child in widget.children.values():
        yield child
        yield from descendants(child)


def middle(hotspot):
    left, top, right, bottom = hotspot.bounds
    return (left + right) / 2, (top + bottom) / 2


class Driver:
    def __init__(self, folder, clock):
        self.folder = folder
        self.root = tk.Tk(className="Spamdesk")
        self.window = build_window(self.root, folder, clock)
        self.application = self.window.app
        self._failures, self._is_closed, self._awaited = [], False, 0
        for kind in ("Toplevel", "TkFDialog"):
            self.root.bind_class(kind, "<Map>", self._refuse_a_surprise)
        self.wait(self.root.winfo_viewable)
        self.view.take_focus()
        self.root.focus_lastfor().focus_force()
        self.settle()

    @property
    def view(self):
        return self.window.view

    @property
    def tab(self):
        return self.application.front

    def settle(self):
        self.root.update()

    def wait(self, condition):
        value = wait_for(condition, self.settle)
        self.settle()
        return value

    def resize(self, width, height):
        def has_that_size():
            self.root.geometry(f"{width}x{height}")
            self.settle()
            return (self.root.winfo_width(), self.root.winfo_height()) == (
                width,
                height,
            )

        self.wait(has_that_size)

    def finish_work(self):
        self.wait(
            lambda: (
                not any(
                    each.busy
                    for each in self.application.context.controllers.values()
                )
            )
        )

    def close(self):
        if not self._is_closed:
            self._is_closed = True
            self.root.update_idletasks()  # Or the next window would run them.
            self.window.close()
            gc.collect()  # Tk's objects must not be freed by another thread.
            assert self._failures == []

    def keys(self, *names):
        """Each name is a keysym, after any of "Ctrl+" and "Shift+"."""
        for name in names:
            *held, keysym = name.split("+")
            state = SHORTCUT_KEY * ("Ctrl" in held) | SHIFT * ("Shift" in held)
            target = self.root.tk.call(
                "focus",
                "-lastfor",
                self.root.tk.call("grab", "current") or ".",
            )
            self.root.tk.call("focus", "-force", target)
            self.root.tk.call(
                "event",
                "generate",
                target,
                "<KeyPress>",
                "-keysym",
                keysym,
                "-state",
                state,
            )
            self.settle()

    def pointer(self, widget, kind, spot, button=None, state=0):
        number = f"-{BUTTON_NUMBERS.get(button, button)}" if button else ""
        widget.event_generate(
            f"<{kind}{number}>",
            x=round(spot[0]),
            y=round(spot[1]),
            state=state,
        )
        self.settle()

    def drag(self, widget, *spots, button=LEFT, state=0):
        self.pointer(widget, "ButtonPress", spots[0], button, state)
        for spot in spots[1:]:
            self.pointer(widget, "Motion", spot, state=state | HELD[button])
        self.pointer(
            widget, "ButtonRelease", spots[-1], button, state | HELD[button]
        )

    def click(self, widget):
        assert widget.winfo_viewable()
        widget.event_generate("<Enter>")
        widget.event_generate("<ButtonPress-1>", x=4, y=4)
        widget.event_generate("<ButtonRelease-1>", x=4, y=4)
        if widget.winfo_exists():
            widget.event_generate("<Leave>")
        self.settle()

    def press(self, name):
        """Click one of the tab's buttons."""
        self.click(self.view.buttons[name])

    def cells(self, canvas, *positions, **options):
        """Click a cell, or drag through several."""
        self.drag(canvas, *map(canvas.viewport.centre, positions), **options)

    def choose(self, *labels):
        """Walk down from the menu bar."""
        menu = self.root.nametowidget(self.root["menu"])
        for label in labels[:-1]:
            menu = menu.nametowidget(menu.entrycget(label, "menu"))
            menu.tk.call(menu["postcommand"])
        menu.invoke(labels[-1])
        self.settle()

    def paste(self, text):
        self.root.clipboard_clear()
        self.root.clipboard_append(text)
        self.keys("Ctrl+v")

    def text(self, within=None):
        """All the words on show."""
        words = []
        for widget in descendants(within or self.root):
            if (
                isinstance(widget, tk.Label | ttk.Label)
                and widget.winfo_viewable()
            ):
                words.append(str(widget["text"]))
            elif isinstance(widget, tk.Text):
                words.append(widget.get("1.0", "end"))
        return "\n".join(words).replace("\N{NO-BREAK SPACE}", " ")

    def drawn(self, canvas, tag="all"):
        """The texts on a canvas, in the order in which they are drawn."""
        items = (
            n for n in canvas.find_withtag(tag) if canvas.type(n) == "text"
        )
        return [canvas.itemcget(item, "text") for item in items]

    def on_dialog(self, act):
        """Have `act` called with the next dialog, once it has the grab."""

        def look():
            name = self.root.tk.eval("grab current")
            if not name or not self.root.tk.call("winfo", "viewable", name):
                self.root.after(LOOK_AGAIN_MILLISECONDS, look)
                return
            self.settle()
            self._awaited -= 1
            try:
                act(
                    name
                    if name == X11_DIALOG
                    else self.root.nametowidget(name)
                )
            except Exception as error:
                self._failures.append(error)
                self.root.tk.call("destroy", name)

        self._awaited += 1
        self.root.after(LOOK_AGAIN_MILLISECONDS, look)

    def _refuse_a_surprise(self, event):
        """A dialog that no test answers would wait for ever."""
        box = event.widget
        if not self._awaited and isinstance(box, Modal | str):
            title = self.root.tk.call("wm", "title", box)
            self._failures.append(f"nobody expected: {title}")
            self.root.after(
                LOOK_AGAIN_MILLISECONDS, self.root.tk.call, "destroy", box
            )

    def answer(self, button, *values, then=None):
        """Fill in the next dialog and click a button. Give its words."""
        seen = []

        def act(box):
            assert isinstance(box, Modal)
            entries = [
                widget
                for widget in descendants(box)
                if isinstance(widget, ttk.Entry | ttk.Menubutton)
            ]
            for entry, value in zip(entries, values, strict=False):
                box.setvar(str(entry["textvariable"]), value)
            seen.append(self.text(box))
            if then:
                then()
            buttons = {
                widget["text"]: widget
                for widget in descendants(box)
                if isinstance(widget, ttk.Button)
            }
            self.click(buttons[button])

        self.on_dialog(act)
        return seen

    def pick_file(self, path, then=None):
        """Type a path into the next file dialog, and accept it."""
        if self.root.tk.call("tk", "windowingsystem") != "x11":
            return self._stand_in_for_the_native_dialog(path, then)

        def act(name):
            entry = f"{name}.contents.f2.ent"
            self.root.tk.call(entry, "delete", 0, "end")
            self.root.tk.call(entry, "insert", 0, str(path))
            if then:
                then()
            self.root.tk.call(f"{name}.contents.f2.ok", "invoke")

        return self.on_dialog(act)

    def _stand_in_for_the_native_dialog(self, path, then):
        """Tk's events cannot reach the dialogs of Windows and macOS."""

        def pick(*_options):
            if then:
                then()
            return str(path)

        for command in ("tk_getOpenFile", "tk_getSaveFile"):
            self.root.createcommand(command, pick)
