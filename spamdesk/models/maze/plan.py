"""A maze as a plain value: its cells and its ends."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, Literal, NamedTuple

from spamdesk.models.errors import SpamdeskError
from spamdesk.models.maze.grid import GOAL, OPEN, WALL, Grid, byte_table
from spamdesk.models.maze.problem import Problem
from spamdesk.models.position import Position, check_inside, valid_range

EDGE: Final = "edge"
End = Position | Literal["edge"]


class Plan(NamedTuple):
    """A grid and a start. With no goal in the grid, any edge will do."""

    grid: Grid
    start: Position | None = None

    @property
    def to_edge(self) -> bool:
        return GOAL not in self.grid.cells

    @property
    def cell_count(self) -> int:
        return self.grid.rows * self.grid.cols

    def destinations(self) -> list[Position]:
        return [self.grid.position_of(goal) for goal in self.grid.goals()]

    def with_ends(
        self, start: Position | None = None, end: End | None = None
    ) -> Plan:
        """A copy with another start or destination. None keeps the old."""
        grid = self.grid
        if start is not None:
            self._check_open(start, "the start")
        if isinstance(end, str):
            if end != EDGE:
                raise SpamdeskError(
                    f"the destination is (row, column) or {EDGE!r}, "
                    f"not {end!r}"
                )
            grid = grid.with_goals([])
        elif end is not None:
            self._check_open(end, "the destination")
            grid = grid.with_goals([grid.cell_at(end)])
        return Plan(
            grid, self.start if start is None else (start[0], start[1])
        )

    def with_cells(self, positions: Iterable[Position], code: int) -> Plan:
        """A copy with walls drawn or erased. The ends are never covered."""
        grid = self.grid
        cells = [
            grid.cell_at(position)
            for position in positions
            if position != self.start and not grid.is_goal(position)
        ]
        return Plan(grid.painted(cells, code), self.start)

    def inverted(self) -> Plan:
        """A copy with walls and open cells swapped. The ends stay open."""
        swap = byte_table({OPEN: WALL, WALL: OPEN, GOAL: GOAL})
        grid = Grid.from_rows(
            self.grid.rows_of(self.grid.cells.translate(swap))
        )
        if self.start is not None and grid.is_wall(self.start):
            grid = grid.painted([grid.cell_at(self.start)], OPEN)
        return Plan(grid, self.start)

    def problem(self, diagonal: bool = False) -> Problem:
        """Prepare the maze for a solver."""
        if self.start is None:
            raise SpamdeskError(
                "the maze marks no start, so one must be given"
            )
        grid, start = self.grid, self.grid.cell_at(self.start)
        if self.to_edge:
            grid = grid.painted(set(grid.open_rim()) - {start}, GOAL)
        return Problem(grid, start, diagonal)

    def destination_words(self) -> str:
        """Name the destination, as in "from (1, 1) to any edge"."""
        count = self.grid.cells.count(GOAL)
        if count == 1:
            return str(self.grid.position_of(next(self.grid.goals())))
        return f"any of {count:,} destinations" if count else "any edge"

    def ends_words(self) -> str:
        return f"from {self.start} to {self.destination_words()}"

    def _check_open(self, position: Position, what: str) -> None:
        rows, cols, _ = self.grid
        check_inside(position, rows, cols, what)
        if self.grid.is_wall(position):
            raise SpamdeskError(
                f"{what} {tuple(position)} is in a wall; "
                f"{valid_range(rows, cols)}"
            )
