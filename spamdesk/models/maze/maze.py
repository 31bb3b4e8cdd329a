"""The maze class that programs and course material use."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from spamdesk.models.errors import SpamdeskError
from spamdesk.models.maze.counting import count_routes
from spamdesk.models.maze.formats import read_maze
from spamdesk.models.maze.plan import End, Plan
from spamdesk.models.maze.printing import NOT_SOLVABLE, Drawing, route_drawing
from spamdesk.models.maze.problem import Frontiers, Problem
from spamdesk.models.maze.route import Route
from spamdesk.models.maze.solvers import BFS, SOLVERS, find_solver
from spamdesk.models.maze.solvers.all_paths import AllPaths
from spamdesk.models.position import Position


@dataclass(frozen=True)
class MazeCell:
    """One place in a maze, and the character that is printed there."""

    row: int
    col: int
    char: str


class Maze:
    """A rectangle of walls and open cells. Make one with `Maze.parse`.

    Wherever a method takes `start` and `end`, they replace the maze's own
    for that call. `end` is a (row, column) or "edge".
    """

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._drawing = Drawing(*plan)

    @classmethod
    def parse(cls, text: str) -> Maze:
        """Read a maze in any text format, or raise SpamdeskError."""
        return cls(read_maze(text).plan)

    @property
    def rows(self) -> int:
        return self._plan.grid.rows

    @property
    def cols(self) -> int:
        return self._plan.grid.cols

    @property
    def start(self) -> Position | None:
        """The start, or None if the maze has none."""
        return self._plan.start

    @property
    def destinations(self) -> list[Position]:
        """The marked destinations. With none, a route ends at the edge."""
        return self._plan.destinations()

    def solve(
        self,
        solver: str = BFS,
        start: Position | None = None,
        end: End | None = None,
        *,
        diagonal: bool = False,
    ) -> Route | None:
        """Find a route, or None. The maze does not change."""
        search = find_solver(solver).search
        return search(self._problem(start, end, diagonal), Frontiers()).route

    def all_paths(
        self,
        start: Position | None = None,
        end: End | None = None,
        *,
        diagonal: bool = False,
    ) -> Iterator[Route]:
        """Yield every route that repeats no cell, each only when asked."""
        return iter(AllPaths(self._problem(start, end, diagonal)))

    def count_paths(
        self,
        start: Position | None = None,
        end: End | None = None,
        *,
        diagonal: bool = False,
    ) -> int:
        """Count the routes of `all_paths` without listing them."""
        return count_routes(self._problem(start, end, diagonal))

    def findMazeCell(self, char: str) -> MazeCell | None:
        """Return the first cell that prints as `char`, or None."""
        for row, text in enumerate(repr(self).split("\n")):
            if len(char) == 1 and char in text:
                return MazeCell(row, text.index(char), char)
        return None

    def BFS(
        self, start: MazeCell | None, destination: MazeCell | None
    ) -> None:
        """Mark a shortest route for `repr`, or print that there is none."""
        if start is None or destination is None:
            raise SpamdeskError("BFS needs two cells, but one was not found")
        route = self.solve(
            BFS, (start.row, start.col), (destination.row, destination.col)
        )
        if route is None:
            print(NOT_SOLVABLE)
        else:
            mark = SOLVERS[BFS].mark
            self._drawing = route_drawing(self._plan.grid, route, mark)

    def __repr__(self) -> str:
        return str(self._drawing)

    def _problem(
        self, start: Position | None, end: End | None, diagonal: bool
    ) -> Problem:
        return self._plan.with_ends(start, end).problem(diagonal)
