"""What pressing and dragging on the maze does."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum

from spamdesk.models.errors import SpamdeskError
from spamdesk.models.maze.document import line_between
from spamdesk.models.maze.grid import OPEN, WALL
from spamdesk.models.maze.plan import Plan
from spamdesk.models.position import Position


class Tool(Enum):
    POINTER = "Pointer"
    START = "Start"
    DESTINATION = "Destination"
    DRAW = "Draw"
    ERASE = "Erase"


BRUSHES = {Tool.DRAW: WALL, Tool.ERASE: OPEN}


class Tools:
    """Follows one stroke, from a press through drags to the release."""

    def __init__(
        self,
        plan: Callable[[], Plan],
        edit: Callable[[Plan, bool], None],
        end_stroke: Callable[[], None],
        say: Callable[[object], None],
    ) -> None:
        self._plan, self._edit = plan, edit
        self._end_stroke, self._say = end_stroke, say
        self.tool = Tool.POINTER
        self._in_hand = Tool.POINTER
        self._last: Position | None = None

    def choose(self, tool: Tool) -> None:
        self.tool, self._in_hand = tool, Tool.POINTER

    def press(self, position: Position) -> bool:
        """Begin a stroke. If nothing takes it, the view may pan instead."""
        plan = self._plan()
        self._in_hand, self._last = self.tool, None
        is_on_an_end = position == plan.start or plan.grid.is_goal(position)
        if is_on_an_end and self.tool in (Tool.POINTER, *BRUSHES):
            self._in_hand = (
                Tool.START if position == plan.start else Tool.DESTINATION
            )
            self._last = position
            return True
        try:
            self._apply(position)
        except SpamdeskError as error:
            self._say(error)
        return self._in_hand is not Tool.POINTER

    def drag(self, position: Position | None) -> None:
        if position is None:  # Outside the maze, where a line must break.
            self._last = None if self._in_hand in BRUSHES else self._last
        elif position != self._last:
            with suppress(SpamdeskError):  # An end stays put over a wall.
                self._apply(position)

    def release(self) -> None:
        if self.tool not in BRUSHES and self._last is not None:
            self.tool = Tool.POINTER  # The end is placed.
        self._in_hand = Tool.POINTER
        self._end_stroke()

    def _apply(self, position: Position) -> None:
        plan, tool = self._plan(), self._in_hand
        if tool is Tool.START:
            plan = plan.with_ends(start=position)
        elif tool is Tool.DESTINATION:
            plan = plan.with_ends(end=position)
        elif tool in BRUSHES:
            plan = plan.with_cells(
                line_between(self._last or position, position), BRUSHES[tool]
            )
        self._last = position
        self._edit(plan, True)
