"""Mazes and routes as text."""

from spamdesk.models.basics.position import Position
from spamdesk.models.basics.wording import amount, plural
from spamdesk.models.grid.cells import (
    GOAL,
    MOST_COST,
    OPEN,
    PLAIN,
    ROUGHEST,
    WALL,
    Grid,
    byte_table,
)
from spamdesk.models.grid.route import Route, route_cells

WALL_SYMBOL, OPEN_SYMBOL, ABANDONED_SYMBOL = b"* ."
START_SYMBOL, GOAL_SYMBOL = b"SD"
NOT_SOLVABLE = "Maze not solvable!"

_SYMBOLS = byte_table({WALL: WALL_SYMBOL, GOAL: GOAL_SYMBOL}, OPEN_SYMBOL)
LONG_COST_SYMBOL = ord("~")
TERRAIN_SYMBOLS = {
    cost: ord(str(cost)) if cost <= ROUGHEST else LONG_COST_SYMBOL
    for cost in range(PLAIN + 1, MOST_COST + 1)
}


def draw(
    grid: Grid,
    start: Position | None,
    route: Route | None = None,
    mark: str = "",
    visited: bytes | bytearray = b"",
) -> str:
    """Dot the visited cells, and put `mark` between the ends of the route."""
    symbols = _symbols(grid)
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


def _symbols(grid: Grid) -> bytearray:
    symbols = grid.cells.translate(_SYMBOLS)
    if not grid.terrain:
        return bytearray(symbols)
    # Each symbol has every bit of a space, so one `|` lays them on open cells.
    digits = int.from_bytes(
        grid.terrain.translate(byte_table(TERRAIN_SYMBOLS))
    )
    is_open = int.from_bytes(grid.cells.translate(byte_table({OPEN: 0xFF})))
    both = int.from_bytes(symbols) | digits & is_open
    return bytearray(both.to_bytes(len(symbols)))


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


def outcome_words(route: Route | None, gave_up: bool, grid: Grid) -> str:
    if route is None:
        return "gave up" if gave_up else NOT_SOLVABLE
    return _moves_and_turns(route) + _cost(route, grid)


def measures(route: Route, grid: Grid) -> str:
    words = _moves_and_turns(route)
    if route.distance != route.moves:
        words += f", distance {route.distance:.5f}"
    return words + _cost(route, grid)


def _moves_and_turns(route: Route) -> str:
    return f"{plural(route.moves, 'move')}, {plural(route.turns, 'turn')}"


def _cost(route: Route, grid: Grid) -> str:
    return f", cost {amount(route.cost)}" if grid.terrain else ""


def listed_route(grid: Grid, route: Route, mark: str, number: int) -> str:
    """One route of many, under its heading."""
    heading = f"Route {number}: {measures(route, grid)}"
    return f"\n{heading}\n{draw_route(grid, route, mark)}"
