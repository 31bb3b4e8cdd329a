"""The maze being edited, with its history."""

from spamdesk.models.maze.plan import Plan
from spamdesk.models.position import Position

# Each step of history is a whole maze, so large mazes get fewer steps.
HISTORY_BYTES = 256 * 2**20
MOST_HISTORY_STEPS = 1000


class Document:
    """A maze with undo and redo, which knows whether it has been saved."""

    def __init__(self, plan: Plan, name: str, origin: str) -> None:
        self.plan = self._saved = plan
        self.name, self.origin = name, origin
        self._undone: list[Plan] = []
        self._earlier: list[Plan] = []
        self._in_stroke = False

    @property
    def is_edited(self) -> bool:
        return self.plan != self._saved

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def edit(self, plan: Plan, stroke: bool = False) -> bool:
        """Change the maze, and say whether that made a difference.

        Edits with `stroke` undo as one, up to the next `end_stroke`.
        """
        if plan == self.plan:
            return False
        if not (stroke and self._in_stroke):
            self._earlier.append(self.plan)
            steps = min(MOST_HISTORY_STEPS, HISTORY_BYTES // plan.cell_count)
            del self._earlier[:-steps]
        self.plan, self._in_stroke = plan, stroke
        self._undone.clear()
        return True

    def end_stroke(self) -> None:
        self._in_stroke = False

    def undo(self) -> None:
        self._undone.append(self.plan)
        self.plan, self._in_stroke = self._earlier.pop(), False

    def redo(self) -> None:
        self._earlier.append(self.plan)
        self.plan = self._undone.pop()

    def mark_saved(self, plan: Plan, name: str) -> None:
        self._saved, self.name = plan, name


def line_between(first: Position, last: Position) -> list[Position]:
    """The cells under a fast drag, with no diagonal gap to slip through."""
    row, col = first
    down, right = last[0] - row, last[1] - col
    length = abs(down) + abs(right)
    cells = [first]
    for done in range(1, length + 1):
        rows_done = round(abs(down) * done / length)
        cols_done = done - rows_done
        cells.append(
            (
                row + (rows_done if down > 0 else -rows_done),
                col + (cols_done if right > 0 else -cols_done),
            )
        )
    return cells
