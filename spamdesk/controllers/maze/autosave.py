"""Keeps the maze, and any edits to it, for the next start."""

from functools import partial

from spamdesk.controllers.context import Context
from spamdesk.controllers.maze.history import History
from spamdesk.controllers.tasks import Task
from spamdesk.controllers.timer import Timer
from spamdesk.files.storage.saved_mazes import (
    SAVED_MAZE,
    SavedMaze,
    pack_cells,
)
from spamdesk.files.storage.store import Store

DELAY_MILLISECONDS = 150
CELLS_PACKED_A_STEP = 15


class Autosave:
    def __init__(self, context: Context) -> None:
        self.store = Store(context.folder, SAVED_MAZE, context.dialogs.warn)
        self._timer = Timer(context.event_loop, self._save)
        # The status line does not show this task, and Esc does not stop it.
        self._task = Task(
            context.event_loop, lambda: None, lambda _: self.flush()
        )
        self._due: SavedMaze | None = None

    def note(self, history: History) -> None:
        name, path, is_edited = history.name, history.path, history.is_edited
        is_in_file = path and not (is_edited or history.needs_answers)
        maze = None if is_in_file else history.maze
        self._due = SavedMaze(name, path, is_edited, maze)
        self._task.cancel()
        self._timer.set(DELAY_MILLISECONDS)

    def flush(self, packed_cells: str = "") -> None:
        self._timer.clear()
        self._task.cancel()
        if self._due is None:
            self.store.flush()
        else:
            self.store.save(self._due._replace(packed_cells=packed_cells))
        self._due = None

    def _save(self) -> None:
        maze = self._due.maze if self._due else None
        if maze is None:
            self.flush()
        else:
            steps = maze.grid.cell_count / CELLS_PACKED_A_STEP
            work = partial(pack_cells, maze.grid)
            self._task.run("", work, self.flush, steps=steps)
