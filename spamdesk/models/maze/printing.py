"""Mazes as text."""

from spamdesk.models.maze.grid import GOAL, WALL, Grid, byte_table
from spamdesk.models.maze.problem import route_cells
from spamdesk.models.maze.route import Route
from spamdesk.models.position import Position

WALL_SYMBOL, OPEN_SYMBOL, ABANDONED_SYMBOL = "*", " ", "."
START_SYMBOL, GOAL_SYMBOL = "S", "D"
NOT_SOLVABLE = "Maze not solvable!"

_SYMBOLS = byte_table(
    {WALL: ord(WALL_SYMBOL), GOAL: ord(GOAL_SYMBOL)}, ord(OPEN_SYMBOL)
)


class Drawing:
    """A maze in symbols, onto which a search can be marked."""

    def __init__(self, grid: Grid, start: Position | None) -> None:
        self._grid = grid
        self.symbols = bytearray(grid.cells.translate(_SYMBOLS))
        if start is not None:
            self.symbols[grid.cell_at(start)] = ord(START_SYMBOL)

    def mark_abandoned(self, visited: bytes | bytearray) -> None:
        """Dot the visited cells. A route marked afterwards covers its own."""
        for cell, was_visited in enumerate(visited):
            if was_visited and self.symbols[cell] == ord(OPEN_SYMBOL):
                self.symbols[cell] = ord(ABANDONED_SYMBOL)

    def mark_route(self, route: Route, mark: str) -> None:
        """Put S and D on the ends of a route, and `mark` between them."""
        for cell in route_cells(self._grid, route):
            self.symbols[cell] = ord(mark)
        self.symbols[self._grid.cell_at(route.end)] = ord(GOAL_SYMBOL)
        self.symbols[self._grid.cell_at(route.start)] = ord(START_SYMBOL)

    def __str__(self) -> str:
        return b"\n".join(self._grid.rows_of(self.symbols)).decode()

    def numbered(self) -> str:
        """Add row numbers, and column numbers that read downwards."""
        margin = len(str(self._grid.rows - 1))
        digits = len(str(self._grid.cols - 1))
        labels = [str(col).rjust(digits) for col in range(self._grid.cols)]
        lines = [("", "".join(place)) for place in zip(*labels, strict=True)]
        lines += [
            (str(row), text) for row, text in enumerate(str(self).split("\n"))
        ]
        return "\n".join(f"{label:>{margin}} {text}" for label, text in lines)


def route_drawing(
    grid: Grid, route: Route, mark: str, visited: bytes | bytearray = b""
) -> Drawing:
    """Draw a route. Goals other than the one it reaches are left out."""
    drawing = Drawing(grid.with_goals([]), route.start)
    drawing.mark_abandoned(visited)
    drawing.mark_route(route, mark)
    return drawing
