"""Buttons that perform actions and mirror their state."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from spamdesk.controllers.actions import Action, actions_in
from spamdesk.controllers.desk import Desk
from spamdesk.views.look import Look
from spamdesk.views.menus import ChoiceMenu
from spamdesk.views.shortcuts import spelled
from spamdesk.views.styles import PRIMARY
from spamdesk.views.widgets.tooltip import Tooltip


class Buttons(dict[str, ttk.Button | ttk.Menubutton]):
    """One tab's buttons, by their actions' names.

    None takes the focus: the keys stay with the canvas, and every action is
    in a menu as well.
    """

    def __init__(self, look: Look, desk: Desk) -> None:
        self._look, self._desk = look, desk
        self.actions = actions_in(desk.own_menus(desk.tab))

    def make(
        self,
        parent: tk.Misc,
        name: str,
        caption: str = "",
        is_primary: bool = False,
    ) -> ttk.Widget:
        action = self.actions[name]
        tip = action.tip or action.label
        button: ttk.Button | ttk.Menubutton
        if isinstance(action, Action):
            perform = partial(self._desk.perform, name)
            button = ttk.Button(
                parent, command=perform, style=PRIMARY if is_primary else ""
            )
            tip += f" ({spelled(action.shortcut)})" if action.shortcut else ""
        else:
            button = ttk.Menubutton(parent)
            button.configure(menu=ChoiceMenu(button, self._desk, name, action))
        button.configure(text=caption or action.label, takefocus=False)
        Tooltip(button, self._look, tip)
        self[name] = button
        return button

    def refresh(self) -> None:
        for name, button in self.items():
            action = self.actions[name]
            states = ["!disabled" if action.enabled() else "disabled"]
            if isinstance(action, Action):
                states.append(
                    "selected"
                    if action.checked and action.checked()
                    else "!selected"
                )
            elif action.chosen:
                set_text(button, action.options()[action.chosen()])
            if not button.instate(states):
                button.state(states)


def set_text(widget: tk.Misc, text: str) -> None:
    """Tk redraws a widget even when its new text is the old one."""
    if str(widget.cget("text")) != text:
        widget["text"] = text
