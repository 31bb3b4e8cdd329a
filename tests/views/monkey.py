"""Uses the window at random, from a seed."""

from random import Random
from tkinter import ttk

from spamdesk.views.platform import HELD, SHIFT
from spamdesk.views.widgets.modal import Modal
from tests.views.driver import descendants
from tests.views.sweeping import LAYOUT

PAUSE_MILLISECONDS = 20
FILE_DIALOGS = "askopenfilename", "asksaveasfilename", "askdirectory"
# A board, a position, a maze, one that needs its legend, and none of these.
PASTED = [LAYOUT, "1 ? ?\n1 2 ?\n0 1 ?", "S *\n  D", "ab\nba\nab", "?"]
KEYS = [
    *"abdfhmnopswy",
    *["Up", "Down", "Left", "Right", "Shift+Left", "Home", "End", "Prior"],
    *["space", "Escape", "comma", "period", "plus", "minus"],
    *["F1", "F2", "F5", "F5", "F6", "F7", "F8"],
    *(f"Ctrl+{key}" for key in [*"123cginorsuvzy0e", "plus", "minus"]),
]
MENU_CHOICES = {
    "Sweeper": [("Game", "Board size", 4), ("Game", "Practise", 7)],
    "Maze": [("Maze", "Solver", 5), ("File", "Sample mazes", 10)],
    "Check": [("File", "Examples", 7)],
    "Benchmark": [("Benchmark", "Workload", 4)],
}
LOOK_CHOICES = [("View", "Theme", 2), ("View", "Text size", 4)]


class Monkey:
    """One that is `roaming` also pastes, and takes any entry of any menu."""

    def __init__(self, app, is_roaming=False):
        self.app, self.random = app, Random(2026)
        self.is_roaming = is_roaming

    def act(self):
        weights = {
            self.click: 45,
            self.key: 40,
            self.button: 6,
            self.menu: 4,
            self.tab: 3,
            self.resize: 1,
            self.cancel: 1,
            self.any_entry: 5 * self.is_roaming,
            self.paste: self.is_roaming,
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
        own = MENU_CHOICES[self.app.application.tab]
        *path, options = self.random.choice(own * 8 + LOOK_CHOICES)
        self.app.choose(*path, self.random.randrange(options))

    def any_entry(self):
        menu = self.app.root.nametowidget(self.app.root["menu"])
        while menu.index("end") is not None:
            entry = self.random.randint(0, menu.index("end"))
            if menu.type(entry) != "cascade":
                break
            menu = menu.nametowidget(menu.entrycget(entry, "menu"))
            menu.tk.call(menu["postcommand"])
        is_named = menu.type(entry) not in (None, "separator", "tearoff")
        if is_named and menu.entrycget(entry, "label") != "Quit":
            menu.invoke(entry)
            self.app.settle()

    def paste(self):
        self.app.paste(self.random.choice(PASTED))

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

        def press_a_button(box):
            """Not every button closes its dialog."""
            if box.winfo_exists():
                self.app.root.after(PAUSE_MILLISECONDS, press_a_button, box)
                buttons = [
                    each
                    for each in descendants(box)
                    if isinstance(each, ttk.Button)
                ]
                random.choice(buttons).invoke()

        def answer(event):
            if isinstance(event.widget, Modal):
                self.app.root.after_idle(press_a_button, event.widget)

        self.app.root.bind_class("Toplevel", "<Map>", answer)
