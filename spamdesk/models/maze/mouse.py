"""A mouse that feels its way through a maze, depth first."""

from collections.abc import Iterator

from spamdesk.models.arguments import WrongTypeError
from spamdesk.models.maze.maze import End, Maze
from spamdesk.models.maze.route import Route
from spamdesk.models.maze.search.solvers import STACK
from spamdesk.models.position import Position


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
