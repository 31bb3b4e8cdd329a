"""Buttons that perform actions and mirror their state."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk

from spamdesk.controllers.actions import Action, Choice
from spamdesk.controllers.app_controller import AppController
from spamdesk.views import skins
from spamdesk.views.look import Look
from spamdesk.views.menus import ActionMenu, ChoiceMenu
from spamdesk.views.shortcuts import spelled
from spamdesk.views.widgets.card import Card
from spamdesk.views.widgets.tooltip import Tooltip

STEP_ICON, TOOL_ICON, CHEVRON = 15, 20, 15


class Buttons(dict[str, ttk.Button | ttk.Menubutton]):
    """One tab's buttons, by their actions' names."""

    def __init__(self, look: Look, app: AppController) -> None:
        self._look, self._app = look, app
        self.actions = app.actions

    def make(
        self,
        parent: tk.Misc,
        name: str,
        caption: str = "",
        kind: str = skins.BUTTON,
    ) -> ttk.Widget:
        action, look = self.actions[name], self._look
        tip = action.tip or action.label
        button: ttk.Button | ttk.Menubutton
        if isinstance(action, Action):
            perform = partial(self._app.perform, *name.split("=", 1))
            button = plain_button(
                parent, look, caption or action.label, perform, kind
            )
            tip += f" ({spelled(action.shortcut)})" if action.keys else ""
        else:
            button = drop_down(parent, look, caption or action.label)
            button.configure(menu=ChoiceMenu(button, self._app, name, action))
        Tooltip(button, look, tip)
        self[name] = button
        return button

    def make_icon(self, parent: tk.Misc, name: str, kind: str) -> ttk.Widget:
        button = self.make(parent, name, kind=kind)
        side = TOOL_ICON if kind == skins.TOOL else STEP_ICON
        set_icon(button, self._look, name, side)
        return button

    def make_menu(
        self, parent: tk.Misc, caption: str, names: list[str]
    ) -> ttk.Widget:
        button = drop_down(parent, self._look, caption)
        group = {name: self.actions[name] for name in names}
        button.configure(menu=ActionMenu(button, self._app, [group]))
        return button

    def make_segments(self, parent: tk.Misc, names: list[str]) -> ttk.Widget:
        """A row of switches. A choice gives one for each of its options."""
        track = Card(parent, self._look, "track", 3)
        for name in names:
            for each in self._switches(name):
                button = self.make(track.body, each, kind=skins.SEGMENT)
                button.pack(side="left")
        return track

    def refresh(self) -> None:
        for name, button in self.items():
            action = self.actions[name]
            states = ["!disabled" if action.enabled() else "disabled"]
            if isinstance(action, Action):
                is_on = action.checked and action.checked()
                states.append("selected" if is_on else "!selected")
            elif action.chosen:
                set_text(button, action.caption)
            if not button.instate(states):
                button.state(states)

    def _switches(self, name: str) -> list[str]:
        choice = self.actions[name]
        if not isinstance(choice, Choice):
            return [name]
        switches = choice.as_switches(name)
        self.actions |= switches
        return list(switches)


def plain_button(
    parent: tk.Misc,
    look: Look,
    text: str,
    command: Callable[[], object],
    kind: str = skins.BUTTON,
) -> ttk.Button:
    style = look.style(kind, parent)
    return ttk.Button(parent, text=text, command=command, style=style, width=0)


def drop_down(parent: tk.Misc, look: Look, text: str) -> ttk.Menubutton:
    style = look.style(skins.BUTTON, parent)
    button = ttk.Menubutton(parent, text=text, style=style, compound="right")
    set_icon(button, look, "chevron", CHEVRON)
    return button


def choice_of(
    parent: tk.Misc, look: Look, options: Sequence[str], value: tk.StringVar
) -> ttk.Menubutton:
    button = drop_down(parent, look, "")
    menu = tk.Menu(button, tearoff=False)
    for option in options:
        menu.add_radiobutton(label=option, variable=value)
    button.configure(menu=menu, textvariable=value)
    return button


def set_icon(button: ttk.Widget, look: Look, name: str, side: int) -> None:
    faded = look.icon(name, side, look.palette.edge)
    button["image"] = look.icon(name, side), "disabled", faded


def show_if(widget: tk.Widget, is_wanted: object) -> None:
    """Put a widget back in its place in a grid, or take it out."""
    if bool(is_wanted) != bool(widget.winfo_manager()):
        (widget.grid if is_wanted else widget.grid_remove)()


def set_text(widget: tk.Misc, text: str) -> None:
    """Set a text only if it is new, since Tk redraws the widget anyway."""
    if str(widget.cget("text")) != text:
        widget["text"] = text
