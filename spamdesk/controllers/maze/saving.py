"""Saving, exporting and copying the maze and its route."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from spamdesk.controllers.context import CANCEL, FileTypes
from spamdesk.controllers.maze.autosave import Autosave
from spamdesk.controllers.maze.editor import Editor
from spamdesk.controllers.maze.history import History
from spamdesk.controllers.maze.solving import Mode, Solving
from spamdesk.controllers.tab import TabController, Writer
from spamdesk.files import disk
from spamdesk.files.maze_files import (
    MAZE_EXTENSION,
    holds_only,
    save_maze,
)
from spamdesk.files.writers import text
from spamdesk.models.grid.route import Route

SAVE_TYPES = {
    "Text maze": f"*{MAZE_EXTENSION}",
    "PNG, one pixel a cell": "*.png",
    "SVG drawing, which cannot be opened again": "*.svg",
}
SAVE, SAVE_AS, REPLACE, DISCARD = "Save", "Save as…", "Replace it", "Discard"
STILL_SAVING, QUIT = "A file is still being saved", "Quit anyway"

Then = Callable[[], object]


def _written(write: Writer, path: str) -> str:
    write(path)
    return path


def cells_text(route: Route) -> str:
    return "".join(f"{row},{col}\n" for row, col in route.cells)


class Saving:
    def __init__(
        self,
        tab: TabController[Any],
        editor: Editor,
        solving: Solving,
        autosave: Autosave,
    ) -> None:
        self._tab, self._dialogs = tab, tab.context.dialogs
        self._editor, self._solving, self._autosave = editor, solving, autosave
        self._preferences = tab.context.preferences
        self._copy_task = tab.new_task()
        self._save_task = tab.new_task(
            partial(tab.complain, "The file was not saved")
        )
        self._last_written: object = None

    @property
    def is_writing(self) -> bool:
        return self._save_task.is_running

    @property
    def route(self) -> Route | None:
        chosen = self._solving.chosen
        is_shown = self._solving.mode is not Mode.PREDICT
        return chosen.route if chosen and is_shown else None

    def settle_edits(self, then: Then) -> None:
        """Go on, unless that would drop edits that the user wants."""
        history = self._editor.history
        answer: str | None = DISCARD
        if history.is_edited:
            question = f"{history.name} has changes that are not saved."
            answers = [SAVE, DISCARD, CANCEL]
            answer = self._dialogs.ask("Save your changes?", question, answers)
        if answer == DISCARD:
            then()
        elif answer == SAVE:
            # Asks again if there are newer edits by the time it is saved.
            self.save(then=partial(self.settle_edits, then))

    def settle_to_quit(self, then: Then) -> None:
        def drop_edits() -> None:
            history = self._editor.history
            maze = history.saved or history.maze
            self._editor.show(History(maze, history.name, history.path))
            self._autosave.note(self._editor.history)
            then()

        question = "If you quit now, the file is not written."
        if not self.is_writing:
            self.settle_edits(drop_edits)
        elif self._dialogs.ask(STILL_SAVING, question, ["Wait", QUIT]) == QUIT:
            self._save_task.cancel()
            then()

    def save(self, then: Then = lambda: None) -> None:
        """Save to its own file, but ask before anything there is lost."""
        history = self._editor.history
        answer: str | None = REPLACE if history.path else SAVE_AS
        if history.path and not self._may_replace(history):
            question = (
                f"{history.name} is laid out in another way, or was changed "
                "elsewhere. Saving replaces all of it with this maze, in "
                "Spamdesk's own layout."
            )
            answers = [SAVE_AS, REPLACE, CANCEL]
            answer = self._dialogs.ask("Replace the file?", question, answers)
        if answer in (REPLACE, SAVE_AS):
            self.save_as(history.path if answer == REPLACE else "", then)

    def save_as(self, path: str = "", then: Then = lambda: None) -> None:
        history, maze = self._editor.history, self._editor.maze

        def saved(path: str) -> None:
            if disk.extension(path) != ".svg":  # SVG cannot be opened again.
                history.saved, history.name = maze, Path(path).name
                history.needs_answers = False
                history.path = self._preferences.remember_maze(path)
                self._last_written = history.path, disk.stamp(path)
                self._autosave.note(self._editor.history)
            then()

        write, steps = partial(save_maze, maze=maze), maze.grid.cell_count
        self.write("Save the maze", SAVE_TYPES, write, path, saved, steps)

    def export(self) -> None:
        maze, solver = self._editor.maze, self._solving.solvers[0]
        if self.route is None:
            self._tab.say("There is no route yet. Press Solve first")
            return
        routes = [self.route]
        write = partial(save_maze, maze=maze, routes=routes, solver=solver)
        self.write(
            "Export the maze", SAVE_TYPES, write, steps=maze.grid.cell_count
        )

    def copy_maze(self) -> None:
        self._tab.copy("the maze", text.write(self._editor.maze))

    def copy_route(self, what: str, as_text: Callable[[Route], str]) -> None:
        if route := self.route:
            work, copy = partial(as_text, route), partial(self._tab.copy, what)
            self._copy_task.run("Copying", work, copy, steps=route.moves)

    def _may_replace(self, history: History) -> bool:
        stamp = disk.stamp(history.path)
        if stamp is None or (history.path, stamp) == self._last_written:
            return True
        return bool(history.saved and holds_only(history.path, history.saved))

    def write(
        self,
        title: str,
        types: FileTypes,
        write: Writer,
        path: str = "",
        then: Callable[[str], None] = lambda _: None,
        steps: float = math.inf,
    ) -> None:
        """Write a file, in a worker if that is slow. With no path, ask."""
        if self.is_writing:
            self._tab.say(f"{STILL_SAVING}. Try again when that is done")
            return
        history = self._editor.history
        name = str(Path(history.path or history.name).with_suffix(""))
        path = path or self._dialogs.ask_to_save(title, types, name) or ""
        if not path:
            return

        def written(path: str) -> None:
            self._tab.say(f"Saved {path}")
            then(path)

        work = partial(_written, write, path)
        self._save_task.run("Saving", work, written, steps=steps)
