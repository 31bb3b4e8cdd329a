"""A mouse that feels its way through a maze, depth first."""

from collections.abc import Iterator

from spamdesk.models.basics.errors import WrongTypeError
from spamdesk.models.basics.position import Position
from spamdesk.models.grid.route import Route
from spamdesk.models.maze import End, Maze
from spamdesk.models.solvers.table import STACK


class Mouse:
    """Runs the two depth-first solvers in a maze."""

    def __init__(self, maze: Maze) -> None:
        if not hasattr(maze, "solve"):
            raise WrongTypeError.about("maze", "a Maze", maze)
        self.maze = maze

    def find_path(
        self, start: Position | None = None, end: End | None = None
    ) -> Route | None:
        """Find one route with an explicit stack, or None."""
        return self.maze.solve(STACK, start, end)

    def all_paths(
        self, start: Position | None = None, end: End | None = None
    ) -> Iterator[Route]:
        """Yield every route, by recursion."""
        return self.maze.all_paths(start, end)
