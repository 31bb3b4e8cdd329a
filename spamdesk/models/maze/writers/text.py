"""Spamdesk's own format: a size line, and then the rows."""

from collections.abc import Iterator, Sequence

from spamdesk.models.maze.maze import Maze
from spamdesk.models.maze.printing import draw, listed_route
from spamdesk.models.maze.route import Route
from spamdesk.models.maze.search import Solver


def write(maze: Maze, route: Route | None = None, mark: str = "") -> str:
    header = [(maze.rows, maze.cols)]
    if maze.start is not None and maze.grid.is_goal(maze.start):
        header += [maze.start, maze.start]  # One cell cannot show S and D.
    lines = [f"{first} {second}" for first, second in header]
    return "\n".join([*lines, draw(maze.grid, maze.start, route, mark), ""])


def with_routes(
    maze: Maze, routes: Sequence[Route], solver: Solver
) -> Iterator[str]:
    """The maze with its first route, then the directions or the others."""
    yield write(maze, routes[0] if routes else None, solver.mark)
    if routes and solver.gives_directions:
        yield f"\n{routes[0].directions()}\n"
    for number, route in enumerate(routes[1:], 2):
        yield listed_route(maze.grid, route, solver.mark, number) + "\n"
