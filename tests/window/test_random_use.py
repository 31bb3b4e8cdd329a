"""Thousands of random events must break nothing and leave nothing behind."""

import gc
import os
from random import Random
from tkinter import filedialog, ttk

import pytest

from spamdesk.tabs import TABS
from spamdesk.views.platform import HELD, SHIFT
from spamdesk.views.widgets.modal import Modal
from tests.window.driver import descendants

# Pictures, commands and fonts that the first round may not have come to.
MADE_ON_FIRST_USE = 12, 40, 0
EVENTS = int(os.environ.get("SPAMDESK_RANDOM_EVENTS", "1200"))
KEYS = [
    *"abcdefghkmnoprstvw",
    *[
        "Up",
        "Down",
        "Left",
        "Right",
        "Shift+Left",
        "Home",
        "End",
        "Prior",
        "space",
        "Escape",
    ],
    *[
        "F1",
        "F5",
        "F5",
        "F6",
        "comma",
        "period",
        "bracketleft",
        "bracketright",
    ],
    *(
        f"Ctrl+{key}"
        for key in [*"123bcinorsvzy0e", "plus", "minus", "R", "N"]
    ),
]
MENU_CHOICES = {
    "Sweeper": [("Game", "Board size", 4), ("Game", "Practise", 7)],
    "Maze": [("Maze", "Solver", 5), ("File", "Sample mazes", 10)],
    "Check": [("File", "Examples", 7)],
    "Benchmark": [("Benchmark", "Workload", 4)],
}
LOOK_CHOICES = [("View", "Theme", 2), ("View", "Text size", 4)]


class Monkey:
    def __init__(self, app):
        self.app, self.random = app, Random(2026)

    def act(self):
        weights = {
            self.click: 45,
            self.key: 40,
            self.button: 6,
            self.menu: 4,
            self.tab: 3,
            self.resize: 1,
            self.cancel: 1,
        }
        self.random.choices(list(weights), list(weights.values()))[0]()

    def click(self):
        random = self.random
        canvases = [
            each
            for each in descendants(self.app.view.stage)
            if each.winfo_class() == "Canvas" and each.winfo_viewable()
        ]
        for canvas in random.sample(canvases, min(len(canvases), 1)):
            spots = [
                (
                    random.randint(-9, canvas.winfo_width()),
                    random.randint(-9, canvas.winfo_height()),
                )
                for _ in range(random.choice([1, 1, 3]))
            ]
            self.app.drag(
                canvas,
                *spots,
                button=random.choice([1, 1, *HELD]),
                state=random.choice([0, 0, SHIFT]),
            )

    def key(self):
        self.app.keys(self.random.choice(KEYS))

    def button(self):
        button = self.random.choice(list(self.app.view.buttons.values()))
        if isinstance(button, ttk.Button) and button.winfo_viewable():
            self.app.click(button)

    def menu(self):
        own = MENU_CHOICES[self.app.desk.tab]
        *path, options = self.random.choice(own * 8 + LOOK_CHOICES)
        self.app.choose(*path, self.random.randrange(options))

    def tab(self):
        self.app.keys(f"Ctrl+{self.random.choice('1112223334')}")

    def resize(self):
        self.app.root.geometry(
            f"{self.random.randint(900, 1300)}x{self.random.randint(600, 700)}"
        )

    def cancel(self):
        self.app.keys("Escape")

    def answer_dialogs(self):
        """Its own seed, since dialogs open at the pace of the workers."""
        random = Random(1)

        def answer(event):
            if isinstance(box := event.widget, Modal):
                buttons = [
                    each
                    for each in descendants(box)
                    if isinstance(each, ttk.Button)
                ]
                box.after_idle(random.choice(buttons).invoke)

        self.app.root.bind_class("Toplevel", "<Map>", answer)


def resources(app):
    """Count what Tk holds, from one known state."""
    app.desk.select_tab("Maze")
    app.tab.editor.history.saved = app.tab.maze
    app.choose("File", "Sample mazes", 0)
    app.desk.select_tab("Sweeper")
    app.tab.session.has_begun = False
    app.choose("Game", "Board size", 0)
    app.choose("View", "Text size", 0)
    for tab in TABS:
        app.desk.select_tab(tab)
        app.tab.cancel()
        app.settle()
    app.choose("File", "Examples", 0)
    app.finish_work()
    call = app.root.tk.call
    app.wait(lambda: len(call("after", "info")) == 1)  # It watches its file.
    gc.collect()
    return (
        len(call("image", "names")),
        len(call("info", "commands")),
        len(call("font", "names")),
    )


@pytest.mark.timeout(600)
def test_random_use_raises_nothing_and_leaks_nothing(app, monkeypatch):
    for dialog in ("askopenfilename", "asksaveasfilename", "askdirectory"):
        monkeypatch.setattr(filedialog, dialog, lambda **_: "")
    monkey = Monkey(app)
    monkey.answer_dialogs()
    counts = []
    for events in (EVENTS // 3, EVENTS):  # The first round loads all of Tk.
        for _ in range(events):
            monkey.act()
        app.choose("View", "Theme", 0)
        counts.append(resources(app))
    assert all(
        later - earlier <= spare
        for earlier, later, spare in zip(
            *counts, MADE_ON_FIRST_USE, strict=True
        )
    ), counts
