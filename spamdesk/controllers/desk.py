"""The whole application: three tabs, and the actions that span them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from spamdesk.controllers.actions import Action, Actions, Choice
from spamdesk.controllers.benchmark import BenchmarkController
from spamdesk.controllers.context import Context
from spamdesk.controllers.maze.actions import maze_actions
from spamdesk.controllers.maze.controller import MazeController
from spamdesk.controllers.maze.saving import Saving
from spamdesk.controllers.maze.sources import Sources
from spamdesk.controllers.sweeper.actions import sweeper_actions
from spamdesk.controllers.sweeper.controller import SweeperController
from spamdesk.controllers.tab import TabController

SWEEPER, MAZE, BENCHMARK = TABS = ("Sweeper", "Maze", "Benchmark")
# These act on whichever tab is in front.
SHARED_ACTIONS = {
    "undo": ("Undo", "Ctrl+Z"),
    "redo": ("Redo", "Ctrl+Shift+Z"),
    "copy": ("Copy game ID or maze", "Ctrl+C"),
    "paste": ("Paste game ID or maze", "Ctrl+V"),
}


class Desk:
    """An action of one tab has a key such as "Maze.solve"."""

    def __init__(
        self, context: Context, on_tab_change: Callable[[], None]
    ) -> None:
        self.context, self._on_tab_change = context, on_tab_change
        self.sweeper = SweeperController(context)
        self.maze = MazeController(context)
        self.benchmark = BenchmarkController(context, lambda: self.maze.plan)
        self.controllers: dict[str, TabController[Any]] = {
            SWEEPER: self.sweeper,
            MAZE: self.maze,
            BENCHMARK: self.benchmark,
        }
        self._saving = Saving(self.maze)
        self._sources = Sources(self.maze, self._saving)
        remembered = context.preferences.now.tab
        self.tab = remembered if remembered in TABS else SWEEPER
        self.controllers[self.tab].is_in_front = True
        self.actions = self._own_actions()
        for tab, actions in (
            (SWEEPER, sweeper_actions(self.sweeper)),
            (MAZE, maze_actions(self.maze, self._sources, self._saving)),
            (BENCHMARK, self.benchmark.actions()),
        ):
            self.actions |= {
                key_of(tab, name): action for name, action in actions.items()
            }

    def select_tab(self, tab: str) -> None:
        if tab != self.tab:
            self.controllers[self.tab].leave()
            self.tab = tab
            self.controllers[tab].is_in_front = True
            self.context.preferences.change(tab=tab)
            self._on_tab_change()

    def perform(self, key: str, option: str = "") -> None:
        """Do an action if it applies now, on the tab that it belongs to."""
        action = self.actions[key]
        if not action.enabled():
            return
        self.select_tab(tab_of(key) or self.tab)
        if isinstance(action, Choice):
            action.choose(option)
        else:
            action.run()
        self.controllers[self.tab].refresh()

    def open_maze(self, path: str) -> None:
        self.select_tab(MAZE)
        self._sources.open_path(path)

    def quit(self, then: Callable[[], object]) -> None:
        if self.maze.document.is_edited:
            self.select_tab(MAZE)
        if self._saving.may_quit():
            self._saving.after_settling_edits(then)

    def close(self) -> None:
        for controller in self.controllers.values():
            controller.close()

    def _own_actions(self) -> Actions:
        actions: Actions = {
            "cancel": Action(
                "Cancel the work in progress",
                lambda: self.controllers[self.tab].cancel(),
                "Esc",
                enabled=lambda: bool(self.controllers[self.tab].busy),
            )
        }
        for number, tab in enumerate(TABS, 1):
            actions[tab] = Action(
                tab, partial(self.select_tab, tab), f"Ctrl+{number}"
            )
        for name, (label, shortcut) in SHARED_ACTIONS.items():
            run, enabled = (
                partial(self._do_here, name),
                partial(self._applies_here, name),
            )
            actions[name] = Action(label, run, shortcut, enabled=enabled)
        return actions

    def _do_here(self, name: str) -> None:
        self.perform(key_of(self.tab, name))

    def _applies_here(self, name: str) -> bool:
        action = self.actions.get(key_of(self.tab, name))
        return action is not None and action.enabled()


def key_of(tab: str, name: str) -> str:
    return f"{tab}.{name}"


def tab_of(key: str) -> str:
    """The tab that an action belongs to, or "" if it spans them."""
    return key.rpartition(".")[0]
