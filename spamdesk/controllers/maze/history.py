"""The edits of a maze, for undo and redo."""

from spamdesk.models.maze import Maze

# Each step of history is a whole maze, so large mazes get fewer steps.
HISTORY_BYTES = 256 * 2**20
MOST_HISTORY_STEPS = 1000


class History:
    """A maze as it is now, as it was, and as it was last saved.

    `path` is its file, if it has one. `saved` is None if that is not known.
    """

    def __init__(self, maze: Maze, name: str, path: str = "") -> None:
        self.maze, self.name, self.path = maze, name, path
        self.saved: Maze | None = maze
        # Its file does not give this maze without the user's answers.
        self.needs_answers = False
        self.earlier: list[Maze] = []
        self.undone: list[Maze] = []
        self._in_stroke = False

    @property
    def is_edited(self) -> bool:
        return not self._shows(self.saved)

    def edit(self, maze: Maze, stroke: bool = False) -> bool:
        """Change the maze, and say whether that made a difference.

        Edits with `stroke` undo as one, up to the next `end_stroke`.
        """
        if self._shows(maze):
            return False
        if not (stroke and self._in_stroke):
            self.earlier.append(self.maze)
            fitting = HISTORY_BYTES // maze.grid.cell_count
            del self.earlier[: -min(MOST_HISTORY_STEPS, fitting)]
        self.maze, self._in_stroke = maze, stroke
        self.undone.clear()
        return True

    def end_stroke(self) -> None:
        self._in_stroke = False

    def undo(self) -> None:
        self.undone.append(self.maze)
        self.maze, self._in_stroke = self.earlier.pop(), False

    def redo(self) -> None:
        self.earlier.append(self.maze)
        self.maze = self.undone.pop()

    def _shows(self, other: Maze | None) -> bool:
        now = self.maze.grid, self.maze.start
        return other is not None and (other.grid, other.start) == now
