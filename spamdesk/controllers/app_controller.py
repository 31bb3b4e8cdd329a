"""The whole application: its tabs, and which of them is in front."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from spamdesk.controllers.actions import (
    BUTTONS,
    Action,
    Actions,
    Choice,
    Menus,
    actions_in,
)
from spamdesk.controllers.context import ALL_FILES, Context
from spamdesk.controllers.tab import MAZE, TabController

OPEN_TYPES = ALL_FILES | {
    "Mazes and boards": "*.maze *.txt *.dat *.csv *.lay *.map *.mbf",
    "Pictures": "*.png *.gif *.jpg *.jpeg *.bmp",
    "Code": "*.py *.ipynb *.zip",
}


class Tab(NamedTuple):
    """What a tab is made of. Only the window knows what `view` takes."""

    controller: Callable[[Context], TabController[Any]]
    menus: Callable[[Any], Menus]
    view: Callable[..., Any]


class AppController:
    """Holds the tabs, and sends menus and keys to the one in front."""

    def __init__(
        self, context: Context, tabs: Mapping[str, Callable[[], Tab]]
    ) -> None:
        self.context, self.tabs = context, tabs
        self.on_tab_change: Callable[[], None] = lambda: None
        self.common = self._own_menus()  # The window adds to these.
        self._menus: dict[str, Menus] = {}
        remembered = context.preferences.now.tab
        self.tab = remembered if remembered in tabs else next(iter(tabs))
        self.front.is_in_front = True
        self.is_dialog_open = False
        context.dialogs.on_change = self._make_way
        context.bring_forward = self._bring_forward

    @property
    def front(self) -> TabController[Any]:
        return self.controller(self.tab)

    def controller(self, tab: str) -> TabController[Any]:
        return self.context.controller(self.tabs[tab]().controller)

    def own_menus(self, tab: str) -> Menus:
        if tab not in self._menus:
            self._menus[tab] = self.tabs[tab]().menus(self.controller(tab))
        return self._menus[tab]

    @property
    def menus(self) -> Menus:
        """The front tab's menus, and in them or after them the common ones."""
        titles = self.own_menus(self.tab) | self.common
        return {it: self._groups(it) for it in titles if it != BUTTONS}

    @property
    def actions(self) -> Actions:
        return actions_in(self.common) | actions_in(self.own_menus(self.tab))

    def select_tab(self, tab: str) -> None:
        if tab != self.tab:
            self.front.leave()
            self.tab = tab
            self.front.is_in_front = True
            self.context.preferences.change(tab=tab)
            self.on_tab_change()

    def perform(self, name: str, option: str = "") -> None:
        """Do an action, if it applies now."""
        action = self.actions.get(name)
        # A Mac's menu bar stays usable behind a dialog.
        if action is None or self.is_dialog_open or not action.enabled():
            return
        if isinstance(action, Choice):
            action.choose(option)
        else:
            action.run()
        self.front.refresh()

    def press(self, key: str) -> None:
        for name, action in self.actions.items():
            if isinstance(action, Action) and key in action.keys.split():
                self.perform(name)
                return

    def open_file(self, path: str) -> None:
        """Send a maze, a board, code or a folder to its tab."""
        from spamdesk.controllers.routing import tab_for  # Slow to import.

        self.select_tab(tab_for(path, self.tab))
        self.front.open_file(path)

    def quit(self, then: Callable[[], object]) -> None:
        for controller in list(self.context.controllers.values()):
            if controller.has_unsaved_work:
                self._bring_forward(controller)
                controller.settle(partial(self.quit, then))
                return
        then()

    def close(self) -> None:
        for controller in self.context.controllers.values():
            controller.close()
        self.context.preferences.store.flush()

    def _make_way(self, is_dialog_open: bool) -> None:
        self.is_dialog_open = is_dialog_open
        self.front.make_way(is_dialog_open)

    def _bring_forward(self, controller: TabController[Any]) -> None:
        for title, load in self.tabs.items():
            if load().controller is type(controller):
                self.select_tab(title)
                return

    def _groups(self, title: str) -> list[Actions]:
        """Every File menu begins and ends alike."""
        own, common = self.own_menus(self.tab), self.common.get(title, [])
        first = int(title == "File")
        return [*common[:first], *own.get(title, []), *common[first:]]

    def _ask_for_a_file(self) -> None:
        if path := self.context.dialogs.ask_to_open("Open", OPEN_TYPES):
            self.open_file(path)

    def _make_a_maze(self) -> None:
        self.select_tab(MAZE)
        self.perform("generate")

    def _own_menus(self) -> Menus:
        tip = "Open a maze, a board or your code"
        files: Actions = {
            "open": Action("Open…", self._ask_for_a_file, "Ctrl+O", tip),
            "random": Action("New random maze…", self._make_a_maze, "Ctrl+R"),
        }
        cancel = Action(
            "Cancel the work in progress",
            lambda: self.front.cancel(),
            "Esc",
            enabled=lambda: self.front.busy,
        )
        switches: Actions = {
            tab: Action(tab, partial(self.select_tab, tab), f"Ctrl+{number}")
            for number, tab in enumerate(self.tabs, 1)
        }
        return {"File": [files], BUTTONS: [{"cancel": cancel}, switches]}
