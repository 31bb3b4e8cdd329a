"""The maze: its cells and its ends, and all that can be asked of it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Final, Literal
from warnings import warn

from spamdesk.models.basics.errors import (
    SpamdeskError,
    WrongTypeError,
    check_type,
)
from spamdesk.models.basics.position import Position
from spamdesk.models.grid.cells import (
    GOAL,
    OPEN,
    PLAIN,
    WALL,
    Grid,
    byte_table,
)
from spamdesk.models.grid.headings import USUAL_ORDER
from spamdesk.models.grid.printing import NOT_SOLVABLE, draw, draw_route
from spamdesk.models.grid.route import Route
from spamdesk.models.solvers.counting import count_routes
from spamdesk.models.solvers.problem import Problem, Solution
from spamdesk.models.solvers.table import ALL, BFS, SOLVERS, find_solver

EDGE: Final = "edge"
End = Position | Literal["edge"]


@dataclass(frozen=True)
class MazeCell:
    """One place in a maze, and the character that is printed there."""

    row: int
    col: int
    char: str


class Maze:
    """A rectangle of walls and open cells. Make one with `Maze.parse`.

    A maze never changes: each edit gives a new one. Wherever a method takes
    `start` and `end`, they replace the maze's own for that call.
    """

    def __init__(
        self,
        grid: Grid,
        start: Position | None = None,
        origin: str = "",
        warnings: Sequence[str] = (),
    ) -> None:
        """Take a grid. `origin` names the format or generator it came from.

        `warnings` say what was passed over in its file.
        """
        check_type(grid, Grid, "grid", "a Grid (for text, use Maze.parse)")
        self.grid, self.start, self.origin = grid, start, origin
        self.warnings = list(warnings)
        self._marked_route: Route | None = None

    @classmethod
    def parse(
        cls,
        text: str | Iterable[Iterable[object]],
        *,
        wall: object = None,
        start_mark: object = None,
        end_mark: object = None,
        weights: bool = False,
        start: Position | None = None,
        end: Position | None = None,
    ) -> Maze:
        """Read text in any layout, or a list of rows, or raise SpamdeskError.

        The keywords overrule the guess at what the symbols mean.
        """
        from spamdesk.files.maze_files import parse  # A layer above.

        maze = parse(text, wall, start_mark, end_mark, weights, start, end)
        for warning in maze.warnings:
            warn(warning, stacklevel=2)
        return maze

    @property
    def rows(self) -> int:
        return self.grid.rows

    @property
    def cols(self) -> int:
        return self.grid.cols

    @property
    def destinations(self) -> list[Position]:
        """The marked destinations. With none, a route ends at the edge."""
        return [self.grid.position_of(goal) for goal in self.grid.goals()]

    @property
    def ends_at_edge(self) -> bool:
        return GOAL not in self.grid.cells

    def solve(
        self,
        solver: str = BFS,
        start: Position | None = None,
        end: End | None = None,
        *,
        diagonal: bool = False,
        order: str = USUAL_ORDER,
    ) -> Route | None:
        """Find a route, or None. Neighbours are tried in `order`."""
        maze = self.with_ends(start, end)
        return next(maze.search(solver, diagonal, order)).route

    def all_paths(
        self,
        start: Position | None = None,
        end: End | None = None,
        *,
        diagonal: bool = False,
        order: str = USUAL_ORDER,
    ) -> Iterator[Route]:
        """Yield every route that repeats no cell, each only when asked."""
        solutions = self.with_ends(start, end).search(ALL, diagonal, order)
        return (solution.route for solution in solutions if solution.route)

    def count_paths(
        self,
        start: Position | None = None,
        end: End | None = None,
        *,
        diagonal: bool = False,
    ) -> int:
        """Count the routes of `all_paths` without listing them."""
        return count_routes(self.with_ends(start, end).problem(diagonal))

    def search(
        self, solver: str, diagonal: bool = False, order: str = USUAL_ORDER
    ) -> Iterator[Solution]:
        """Run a solver, and give what it explored beside what it found."""
        return find_solver(solver).solutions(self.problem(diagonal, order))

    def problem(
        self, diagonal: bool = False, order: str = USUAL_ORDER
    ) -> Problem:
        """Prepare the maze for a solver."""
        if self.start is None:
            raise SpamdeskError(
                "the maze marks no start, so one must be given"
            )
        grid, start = self.grid, self.grid.cell_at(self.start)
        if self.ends_at_edge:
            grid = grid.painted(set(grid.open_rim()) - {start}, GOAL)
        return Problem(grid, start, diagonal, order)

    def with_ends(
        self, start: Position | None = None, end: End | None = None
    ) -> Maze:
        """A copy with another start or destination. None keeps the old."""
        grid = self.grid
        if start is not None:
            start = grid.position_of(grid.open_cell(start, "the start"))
        if isinstance(end, str):
            if end != EDGE:
                raise SpamdeskError(
                    f"the destination is (row, column) or {EDGE!r}, "
                    f"not {end!r}"
                )
            grid = grid.with_goals([])
        elif end is not None:
            grid = grid.with_goals([grid.open_cell(end, "the destination")])
        return Maze(grid, start or self.start, self.origin, self.warnings)

    def with_cells(
        self, positions: Iterable[Position], code: int, cost: int = PLAIN
    ) -> Maze:
        """A copy with walls or terrain drawn. The ends are never covered."""
        cells = [
            self.grid.cell_at(position)
            for position in positions
            if position != self.start and not self.grid.is_goal(position)
        ]
        grid = self.grid.painted(cells, code)
        grid = grid.roughened(dict.fromkeys(cells, cost))
        return Maze(grid, self.start, self.origin)

    def inverted(self) -> Maze:
        """A copy with walls and open cells swapped, and no terrain."""
        swap = byte_table({OPEN: WALL, WALL: OPEN, GOAL: GOAL})
        swapped = self.grid.cells.translate(swap)
        grid = Grid.from_rows(self.grid.rows_of(swapped))
        if self.start is not None and grid.is_wall(self.start):
            grid = grid.painted([grid.cell_at(self.start)], OPEN)
        return Maze(grid, self.start, self.origin)

    def findMazeCell(self, char: str) -> MazeCell | None:
        """Return the first cell that prints as `char`, or None."""
        check_type(char, str, "char", "a character")
        for row, text in enumerate(repr(self).split("\n")):
            if len(char) == 1 and char in text:
                return MazeCell(row, text.index(char), char)
        return None

    def BFS(
        self, start: MazeCell | None, destination: MazeCell | None
    ) -> None:
        """Mark a shortest route for `repr`, or print that there is none."""
        ends = _position(start, "start"), _position(destination, "destination")
        self._marked_route = self.solve(BFS, *ends)
        if self._marked_route is None:
            print(NOT_SOLVABLE)

    def __repr__(self) -> str:
        if self._marked_route is None:
            return draw(self.grid, self.start)
        return draw_route(self.grid, self._marked_route, SOLVERS[BFS].mark)


def _position(cell: Any, name: str) -> Position:
    try:
        return cell.row, cell.col
    except AttributeError:
        wanted = "a cell that findMazeCell found"
        raise WrongTypeError.about(name, wanted, cell) from None
