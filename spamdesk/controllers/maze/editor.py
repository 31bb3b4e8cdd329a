"""The maze on the tab, and what pressing and dragging do to it."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from itertools import filterfalse

from spamdesk.controllers.maze.history import History
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.position import Position, line_between
from spamdesk.models.grid.cells import OPEN, PLAIN, WALL
from spamdesk.models.maze import EDGE, Maze


class Tool(Enum):
    POINTER = "Pointer"
    START = "Start"
    DESTINATION = "Destination"
    DRAW = "Draw"
    ERASE = "Erase"
    TERRAIN = "Terrain"


BRUSHES = {Tool.DRAW: WALL, Tool.ERASE: OPEN, Tool.TERRAIN: OPEN}
USUAL_COST = 5


class Editor:
    """A stroke runs from a press through drags to the release."""

    def __init__(
        self,
        history: History,
        on_change: Callable[[], None],
        say: Callable[[object], None],
    ) -> None:
        self.history, self._on_change, self._say = history, on_change, say
        self.tool = self._in_hand = Tool.POINTER
        self.cost = USUAL_COST  # Of the terrain that is painted.
        self._last: Position | None = None
        self._before_any_edge: Maze | None = None

    @property
    def maze(self) -> Maze:
        return self.history.maze

    @property
    def is_in_stroke(self) -> bool:
        return self._in_hand is not Tool.POINTER

    def show(self, history: History, tool: Tool = Tool.POINTER) -> None:
        self.history, self._before_any_edge = history, None
        self.choose(Tool.START if self.maze.start is None else tool)
        self._on_change()

    def choose(self, tool: Tool) -> None:
        self.tool, self._in_hand = tool, Tool.POINTER
        self.history.end_stroke()

    def edit(self, maze: Maze) -> None:
        if self.history.edit(maze, self.is_in_stroke):
            self._on_change()

    def undo(self) -> None:
        self.history.undo()
        self._on_change()

    def redo(self) -> None:
        self.history.redo()
        self._on_change()

    def toggle_any_edge(self) -> None:
        """End the maze at any edge, or bring its last destinations back."""
        maze = self.maze
        if not maze.ends_at_edge:
            self._before_any_edge = maze
            self.edit(maze.with_ends(end=EDGE))
            return
        if before := self._before_any_edge:
            grid = maze.grid.with_goals_of(before.grid)
            self.edit(Maze(grid, maze.start, maze.origin))
        if self.maze.ends_at_edge:
            self.choose(Tool.DESTINATION)

    def press(self, position: Position) -> bool:
        """Begin a stroke. If nothing takes it, the view may pan instead."""
        self._in_hand, self._last = self.tool, None
        is_start = position == self.maze.start
        is_on_an_end = is_start or self.maze.grid.is_goal(position)
        if is_on_an_end and self.tool in (Tool.POINTER, *BRUSHES):
            self._in_hand = Tool.START if is_start else Tool.DESTINATION
            self._last = position
            return True
        try:
            self._apply(position)
        except SpamdeskError as error:
            self._say(error)
        return self.is_in_stroke

    def drag(self, position: Position | None) -> None:
        if position is None:  # Outside the maze, where a line must break.
            self._last = None if self._in_hand in BRUSHES else self._last
        elif position != self._last:
            with suppress(SpamdeskError):  # An end stays put over a wall.
                self._apply(position)

    def release(self) -> None:
        is_end_placed = self.tool not in BRUSHES and self._last is not None
        self.choose(Tool.POINTER if is_end_placed else self.tool)
        self._on_change()

    def _apply(self, position: Position) -> None:
        if self._in_hand is Tool.START:
            self.edit(self.maze.with_ends(start=position))
        elif self._in_hand is Tool.DESTINATION:
            self.edit(self.maze.with_ends(end=position))
        elif self._in_hand in BRUSHES:
            line = line_between(self._last or position, position)
            cost = PLAIN
            if self._in_hand is Tool.TERRAIN:  # It goes round the walls.
                cost = self.cost
                line = list(filterfalse(self.maze.grid.is_wall, line))
            self.edit(self.maze.with_cells(line, BRUSHES[self._in_hand], cost))
        self._last = position
