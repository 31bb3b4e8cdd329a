"""The menu bar, and the menus that drop from toolbar buttons."""

import tkinter as tk
from functools import partial

from spamdesk.controllers.actions import Action, Choice
from spamdesk.controllers.desk import Desk, key_of
from spamdesk.views.platform import IS_MAC, IS_WINDOWS
from spamdesk.views.shortcuts import spelled

# On X11 a shortcut would touch the edge of its menu.
MARGIN = "" if IS_MAC or IS_WINDOWS else "  "


def _of(tab: str, names: str) -> list[str]:
    return [key_of(tab, name) for name in names.split()]


# Each menu is a list of groups, and each group a list of actions' keys.
MENUS = {
    "File": [
        _of("Maze", "open recent samples random blank"),
        _of("Maze", "save export export_route"),
        _of("Sweeper", "open save"),
        ["quit"],
    ],
    "Edit": [
        ["undo", "redo"],
        ["copy", "paste", *_of("Maze", "copy_directions copy_cells")],
        _of("Maze", "start destination edge draw erase invert"),
        ["cancel"],
    ],
    "Game": [
        _of("Sweeper", "new retry size pause"),
        _of("Sweeper", "hint odds reveal"),
        _of("Sweeper", "first last"),
        _of("Sweeper", "copy paste records"),
        _of("Sweeper", "no_guess swap"),
    ],
    "Maze": [
        _of("Maze", "solve solver compare diagonal walk"),
        _of("Maze", "count previous next"),
        _of("Maze", "play first back forward last speed"),
    ],
    "Benchmark": [
        _of("Benchmark", "run workload effort"),
        _of("Benchmark", "add remove export"),
    ],
    "View": [
        ["Sweeper", "Maze", "Benchmark"],
        ["zoom_in", "zoom_out", "fit"],
        ["theme", "text_size", "full_screen", "dismiss"],
    ],
    "Help": [["rules", "shortcuts", "about"]],
}


def build_menu_bar(root: tk.Tk, desk: Desk, padding: int) -> tk.Menu:
    bar = tk.Menu(
        root,
        tearoff=False,
        relief="flat",
        borderwidth=0,
        activeborderwidth=padding,
    )
    for title, groups in MENUS.items():
        bar.add_cascade(
            label=title, underline=0, menu=ActionMenu(bar, desk, groups)
        )
    return bar


class ActionMenu(tk.Menu):
    """Asks its actions for their state each time that it opens."""

    def __init__(
        self, parent: tk.Misc, desk: Desk, groups: list[list[str]]
    ) -> None:
        super().__init__(parent, tearoff=False, postcommand=self._refresh)
        self._desk = desk
        self._keys: dict[int, str] = {}
        self._ticks: dict[str, tk.BooleanVar] = {}
        for group in groups:
            if self._keys:
                self.add_separator()
            for key in group:
                self._add(key)
                self._keys[self.index("end") or 0] = key

    def _add(self, key: str) -> None:
        action = self._desk.actions[key]
        if isinstance(action, Choice):
            self.add_cascade(
                label=action.label, menu=ChoiceMenu(self, self._desk, key)
            )
            return
        entry = {
            "label": action.label,
            "accelerator": spelled(action.shortcut) + MARGIN,
            "command": partial(self._desk.perform, key),
        }
        if action.checked is None:
            self.add_command(entry)
        else:
            self._ticks[key] = tk.BooleanVar(self)
            self.add_checkbutton({**entry, "variable": self._ticks[key]})

    def _refresh(self) -> None:
        for index, key in self._keys.items():
            action = self._desk.actions[key]
            self.entryconfigure(
                index, state="normal" if action.enabled() else "disabled"
            )
            if isinstance(action, Action) and action.checked:
                self._ticks[key].set(action.checked())


class ChoiceMenu(tk.Menu):
    """Lists a choice's options anew each time that it opens."""

    def __init__(self, parent: tk.Misc, desk: Desk, key: str) -> None:
        super().__init__(parent, tearoff=False, postcommand=self._fill)
        self._desk, self._key = desk, key
        self._chosen = tk.StringVar(self)

    def _fill(self) -> None:
        choice = self._desk.actions[self._key]
        assert isinstance(choice, Choice)
        self.delete(0, "end")
        for option, label in choice.options().items():
            choose = partial(self._desk.perform, self._key, option)
            if choice.chosen is None:
                self.add_command(label=label, command=choose)
            else:
                self._chosen.set(choice.chosen())
                self.add_radiobutton(
                    label=label,
                    command=choose,
                    variable=self._chosen,
                    value=option,
                )
