"""Mazes and routes as text."""

from spamdesk.models.maze.grid import GOAL, WALL, Grid, byte_table
from spamdesk.models.maze.route import Route, route_cells
from spamdesk.models.position import Position
from spamdesk.models.wording import plural

WALL_SYMBOL, OPEN_SYMBOL, ABANDONED_SYMBOL = b"* ."
START_SYMBOL, GOAL_SYMBOL = b"SD"
NOT_SOLVABLE = "Maze not solvable!"

_SYMBOLS = byte_table({WALL: WALL_SYMBOL, GOAL: GOAL_SYMBOL}, OPEN_SYMBOL)


def draw(
    grid: Grid,
    start: Position | None,
    route: Route | None = None,
    mark: str = "",
    visited: bytes | bytearray = b"",
) -> str:
    """Dot the visited cells, and put `mark` between the ends of the route."""
    symbols = bytearray(grid.cells.translate(_SYMBOLS))
    for cell, was_visited in enumerate(visited):
        if was_visited and symbols[cell] == OPEN_SYMBOL:
            symbols[cell] = ABANDONED_SYMBOL
    if route is not None:
        for cell in route_cells(grid, route):
            symbols[cell] = ord(mark)
        symbols[grid.cell_at(route.end)] = GOAL_SYMBOL
    if start is not None:
        symbols[grid.cell_at(start)] = START_SYMBOL
    return b"\n".join(grid.rows_of(symbols)).decode()


def draw_route(
    grid: Grid, route: Route, mark: str, visited: bytes | bytearray = b""
) -> str:
    """Draw a route. Goals other than the one it reaches are left out."""
    return draw(grid.with_goals([]), route.start, route, mark, visited)


def numbered(drawing: str) -> str:
    """Add row numbers, and column numbers that read downwards."""
    rows = drawing.split("\n")
    margin, digits = len(str(len(rows) - 1)), len(str(len(rows[0]) - 1))
    labels = [str(col).rjust(digits) for col in range(len(rows[0]))]
    lines = [("", "".join(place)) for place in zip(*labels, strict=True)]
    lines += [(str(row), text) for row, text in enumerate(rows)]
    return "\n".join(f"{label:>{margin}} {text}" for label, text in lines)


def destination_words(grid: Grid) -> str:
    count = grid.cells.count(GOAL)
    if count == 1:
        return str(grid.position_of(next(grid.goals())))
    return f"any of {count:,} destinations" if count else "any edge"


def ends_words(grid: Grid, start: Position | None) -> str:
    return f"from {start} to {destination_words(grid)}"


def measures(route: Route) -> str:
    words = f"{plural(route.moves, 'move')}, {plural(route.turns, 'turn')}"
    if route.distance != route.moves:
        words += f", distance {route.distance:.5f}"
    return words


def listed_route(grid: Grid, route: Route, mark: str, number: int) -> str:
    """One route of many, under its heading."""
    heading = f"Route {number}: {measures(route)}"
    return f"\n{heading}\n{draw_route(grid, route, mark)}"
