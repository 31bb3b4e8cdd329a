"""Spamdesk's own format: a size line, and then the rows."""

from collections.abc import Iterator, Sequence

from spamdesk.files.readers import costs, native
from spamdesk.models.grid.cells import PLAIN, Grid
from spamdesk.models.grid.printing import (
    OPEN_SYMBOL,
    TERRAIN_SYMBOLS,
    draw,
    listed_route,
)
from spamdesk.models.grid.route import Route, route_cells
from spamdesk.models.maze import Maze
from spamdesk.models.solvers.table import Solver


def write(maze: Maze, route: Route | None = None, mark: str = "") -> str:
    header = [(maze.rows, maze.cols)]
    if maze.start is not None and maze.grid.is_goal(maze.start):
        header += [maze.start, maze.start]  # One cell cannot show S and D.
    lines = [f"{first} {second}" for first, second in header]
    drawing = draw(maze.grid, maze.start, route, mark)
    if maze.grid.has_long_costs:
        lines[0] += f" {native.WEIGHTS}"
        drawing = _separated(drawing, maze.grid)
    lines.append(drawing)
    return "\n".join([*lines, *_covered_costs(maze, route), ""])


def _separated(drawing: str, grid: Grid) -> str:
    """Cells between commas, where a cost needs more than one digit."""
    uncovered = set(map(chr, [OPEN_SYMBOL, *TERRAIN_SYMBOLS.values()]))
    rows = zip(drawing.split("\n"), grid.rows_of(grid.costs), strict=True)
    return "\n".join(
        ",".join(
            str(cost) if symbol in uncovered else symbol
            for symbol, cost in zip(*row, strict=True)
        )
        for row in rows
    )


def _covered_costs(maze: Maze, route: Route | None) -> Iterator[str]:
    grid = maze.grid
    if not grid.terrain:
        return
    covered = {*grid.goals(), *(route_cells(grid, route) if route else ())}
    covered |= {grid.cell_at(maze.start)} if maze.start else set()
    for cell in sorted(covered):
        if grid.terrain[cell] != PLAIN:
            yield costs.LINE.format(
                *grid.position_of(cell), grid.terrain[cell]
            )


def with_routes(
    maze: Maze, routes: Sequence[Route], solver: Solver
) -> Iterator[str]:
    """The maze with its first route, then the directions or the others."""
    yield write(maze, routes[0] if routes else None, solver.mark)
    if routes and solver.gives_directions:
        yield f"\n{routes[0].directions()}\n"
    for number, route in enumerate(routes[1:], 2):
        yield listed_route(maze.grid, route, solver.mark, number) + "\n"
