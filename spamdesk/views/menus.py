"""The menu bar, and the menus that drop from toolbar buttons."""

import tkinter as tk
from functools import partial

from spamdesk.controllers.actions import Action, Actions, Choice
from spamdesk.controllers.app_controller import AppController
from spamdesk.views.look import Look
from spamdesk.views.platform import IS_MAC, IS_WINDOWS
from spamdesk.views.shortcuts import spelled

# On X11 a shortcut would touch the edge of its menu.
MARGIN = "" if IS_MAC or IS_WINDOWS else "  "


class MenuBar(tk.Menu):
    """The one menu bar. In full screen, Tk would not show a new one."""

    def __init__(self, root: tk.Tk, app: AppController) -> None:
        super().__init__(root, tearoff=False, relief="flat", borderwidth=0)
        self._app = app
        self._menus: dict[tuple[str, str], ActionMenu] = {}
        for title in app.menus:
            self.add_cascade(label=title, underline=0)
        root.configure(menu=self)

    def dress(self, look: Look) -> None:
        """The menus are built anew in this look, as they are next needed."""
        palette = look.palette
        for old in self._menus.values():
            old.destroy()
        self._menus = {}
        self.configure(
            background=palette.panel,
            foreground=palette.text,
            activebackground=palette.tint,
            activeforeground=palette.text,
            activeborderwidth=look.controls.px(3),
        )

    def show_menus(self) -> None:
        """Show the front tab's five menus: File, Edit, its own, View, Help."""
        for index, (title, groups) in enumerate(self._app.menus.items()):
            if (key := (self._app.tab, title)) not in self._menus:
                self._menus[key] = ActionMenu(self, self._app, groups)
            self.entryconfigure(index, label=title, menu=self._menus[key])


class ActionMenu(tk.Menu):
    """Asks its actions for their state each time that it opens."""

    def __init__(
        self, parent: tk.Misc, app: AppController, groups: list[Actions]
    ) -> None:
        super().__init__(parent, tearoff=False, postcommand=self._refresh)
        self._app = app
        self._actions: dict[int, Action | Choice] = {}
        self._ticks: dict[str, tk.BooleanVar] = {}
        for group in groups:
            if self._actions:
                self.add_separator()
            for name, action in group.items():
                self._add(name, action)
                self._actions[self.index("end") or 0] = action

    def _add(self, name: str, action: Action | Choice) -> None:
        if isinstance(action, Choice):
            options = ChoiceMenu(self, self._app, name, action)
            self.add_cascade(label=action.label, menu=options)
            return
        entry = {
            "label": action.label,
            "accelerator": spelled(action.shortcut) + MARGIN,
            "command": partial(self._app.perform, name),
        }
        if action.checked is None:
            self.add_command(entry)
        else:
            tick = self._ticks[action.label] = tk.BooleanVar(self)
            self.add_checkbutton({**entry, "variable": tick})

    def _refresh(self) -> None:
        for index, action in self._actions.items():
            state = "normal" if action.enabled() else "disabled"
            self.entryconfigure(index, state=state)
            if isinstance(action, Action) and action.checked:
                self._ticks[action.label].set(bool(action.checked()))


class ChoiceMenu(tk.Menu):
    """Lists a choice's options anew each time that it opens."""

    def __init__(
        self, parent: tk.Misc, app: AppController, name: str, choice: Choice
    ) -> None:
        super().__init__(parent, tearoff=False, postcommand=self._fill)
        self._perform, self._choice = partial(app.perform, name), choice
        self._chosen = tk.StringVar(self)
        self._ticks: dict[str, tk.BooleanVar] = {}

    def _fill(self) -> None:
        choice = self._choice
        self.delete(0, "end")
        self._ticks = {}
        for option, label in choice.options().items():
            entry = {
                "label": label,
                "accelerator": MARGIN,
                "command": partial(self._perform, option),
            }
            if ticked := choice.ticked():
                tick = self._ticks[option] = tk.BooleanVar(
                    self, option in ticked
                )
                self.add_checkbutton({**entry, "variable": tick})
            elif choice.chosen:
                # Tk would put the label in place of an empty value.
                self._chosen.set(repr(choice.chosen()))
                self.add_radiobutton(
                    {**entry, "variable": self._chosen, "value": repr(option)}
                )
            else:
                self.add_command(entry)
