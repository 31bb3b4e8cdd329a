"""The `maze` that a part is handed, with ways to write it and read answers."""

from collections.abc import Callable, Iterable
from itertools import accumulate, product
from types import SimpleNamespace
from typing import Any

from spamdesk.check.mazes import values
from spamdesk.check.mazes.case import OPEN_SYMBOL, WALL_SYMBOL, Case
from spamdesk.check.mazes.printed import UNREADABLE, read_printed
from spamdesk.models.basics.position import Position

Route = list[Position]
WIDEST_MARGIN = 6
NOT_COPIED = (
    "it must print the maze unchanged, with only the route marked by {}"
)
COMPASS = {
    "E": (0, -1),
    "W": (0, 1),
    "N": (1, 0),
    "S": (-1, 0),
}  # Upside down.


class HandedMaze:
    """One case. A cell is (row, column), and both count from 0.

    With the assumption `edge`, `exits` is every open cell of the rim, and
    `goal` is the first of them or None.
    """

    def __init__(
        self,
        case: Case,
        save: Callable[[str, str], str] = lambda name, _: name,
    ) -> None:
        """`save` writes a file of that name and text, and gives its name."""
        self._case, self._save = case, save
        self.rows, self.cols, self.start = case.rows, case.cols, case.start
        self.exits = list(case.ends)
        self.goal: Any = next(iter(case.ends), None)

    @property
    def has_route(self) -> bool:
        return bool(self._case.shortest)

    @property
    def walls(self) -> set[Position]:
        return set(self._cells()) - self._case.floor

    def neighbours(self, cell: Position) -> list[Position]:
        """Give the open cells that are one move away."""
        return list(self._case.neighbours(cell))

    def cost(self, cell: Position) -> int:
        """Give the cost of a step on to this cell: 1, but for terrain."""
        return self._case.cost(cell)

    def costs(self, wall: Any) -> list[list[Any]]:
        """Give a list of rows, with its cost in each open cell."""
        grid = self.lists(wall, 1)
        for row, col in self._case.floor:
            grid[row][col] = self.cost((row, col))
        return grid

    def lists(
        self, wall: Any, floor: Any, start: Any = None, goal: Any = None
    ) -> list[list[Any]]:
        """Give a new list of rows, with the ends marked if marks are given."""
        symbol = {WALL_SYMBOL: wall, OPEN_SYMBOL: floor}.__getitem__
        grid = [list(map(symbol, row)) for row in self._case.walls]
        for mark, cells in ((start, [self.start]), (goal, self.exits)):
            for row, col in () if mark is None else cells:
                grid[row][col] = mark
        return grid

    def strings(
        self, *symbols: Any, between: str = "", **named: Any
    ) -> list[str]:
        """Give a string for each row. The symbols are as for `lists`."""
        grid = self.lists(*symbols, **named)
        return [between.join(map(str, row)) for row in grid]

    def text(self, *symbols: Any, head: str = "", **named: Any) -> str:
        """Give those strings as lines, below a head like "{rows} {cols}"."""
        first = head.format(rows=self.rows, cols=self.cols).splitlines()
        return "\n".join([*first, *self.strings(*symbols, **named)])

    def file(self, *symbols: Any, name: str = "maze.txt", **named: Any) -> str:
        """Save that text in the copy of the code's folder. Give its name."""
        return self._save(name, self.text(*symbols, **named) + "\n")

    def route(
        self,
        value: Any,
        xy: bool = False,
        backwards: bool = False,
        lacks: int = 0,
    ) -> Route | None:
        """Read a list of cells, a chain of nodes, or the last route printed.

        If it `lacks` 1 end, that is the start. If 2, it is both.
        """
        if isinstance(value, str):
            value = next(reversed(values.printed_routes(value)), None)
        cells = values.cells_of(value)
        if cells is None or not (cells or lacks > 1):
            return None
        cells = [cell[::-1] if xy else cell for cell in cells]
        inner = cells[::-1] if backwards else cells
        route = [self.start, *inner] if lacks > 0 else inner
        return [*route, self.goal] if lacks > 1 else route

    def walk(self, moves: Any) -> Route | None:
        """Follow moves such as "DDR" or ["down", "right"] from the start."""
        if not (steps := values.steps_of(moves)):
            return None
        return list(accumulate(steps, _stepped, initial=self.start))

    def follow(self, links: Any, backwards: bool = True) -> Route | None:
        """Follow a dictionary of each cell's parent, or else its successor."""
        route = values.linked(links, self.goal if backwards else self.start)
        if route is None or len(route) == 1:
            return None
        return route[::-1] if backwards else route

    def routes(
        self, value: Any, read: Callable[..., Any] | None = None, **how: Any
    ) -> list[Any]:
        """Read each item of a list, or each route printed, with `route`."""
        if isinstance(value, str):
            value = value.split() if read else values.printed_routes(value)
        every = values.items_of(value) or ()
        return list(
            filter(None, ((read or self.route)(it, **how) for it in every))
        )

    def drawings(self, value: Any, mark: Any) -> list[set[Position]]:
        """Give the marked cells of each maze in a text, or of one in lists."""
        return [
            {it for it in self._cells() if _is(grid[it[0]][it[1]], mark)}
            for grid in values.grids_in(value, self.rows, self.cols)
        ]

    def marks(self, value: Any, mark: Any) -> set[Position] | None:
        """Give the marked cells of the last maze, or None if there is none."""
        drawings = self.drawings(value, mark)
        return drawings[-1] if drawings else None

    def copied(self, printed: str, mark: str, *symbols: str) -> set[Position]:
        """Give the marks of the last copy of the maze in a program's output.

        But for the marks, the copy must be exactly `strings(*symbols)`.
        """
        wall, floor = symbols[:2]
        plain = [row.rstrip() for row in self.strings(*symbols)]
        lines = values.COLOUR.sub("", printed).splitlines() + [""] * self.rows
        walls = [_places(row, wall) for row in plain]
        for top in reversed(range(len(lines) - self.rows + 1)):
            block = lines[top : top + self.rows]
            rows = zip(block, plain, strict=True)
            if all(a.replace(mark, floor).rstrip() == b for a, b in rows):
                marks = enumerate(_places(line, mark) for line in block)
                return {(row, col) for row, cols in marks for col in cols}
            # A first copy must not stand in for a last one that is spoilt.
            if all(walls) and [_places(it, wall) for it in block] == walls:
                break
        raise AssertionError(NOT_COPIED.format(mark))

    def aligned(self, text: str, mark: str, wall: str) -> list[set[Position]]:
        """Give the marks of each maze in a text, which its walls show.

        Its rows may be numbered, and its cells may have spaces between them.
        """
        lines, walls, found = text.splitlines(), self.walls, []
        marks, blocks = (
            [_places(line, it) for line in lines] for it in (mark, wall)
        )
        top = 0
        while walls and top + self.rows <= len(lines):
            rows = slice(top, top + self.rows)
            for left, step in product(range(WIDEST_MARGIN), (1, 2, 3)):
                shown = _cells_at(blocks[rows], left, step)
                if shown and shown <= walls:
                    marked = _cells_at(marks[rows], left, step)
                    if walls - marked == shown:
                        found.append(marked)
                        top += self.rows - 1
                        break
            top += 1
        return found

    def answers(self, printed: str) -> list[set[Position]]:
        """Read a program's output as `spamdesk judge` does: marks by maze."""
        answer = read_printed(printed, self._case)
        assert answer is not None, UNREADABLE
        return list(map(set, answer.routes))

    def pyamaze(self) -> Any:
        """Give it as pyamaze would, upside down, so that (1, 1) is the goal.

        Its `route` reads a dictionary of links or a list of its cells.
        """

        def turned(cell: Position) -> Position:
            return self.rows - cell[0], self.cols - cell[1]

        def route(value: Any) -> Route | None:
            start, goal = turned(self.start), turned(self.goal)
            chains = (values.linked(value, end) or [] for end in (start, goal))
            cells = max(chains, key=len) or values.cells_of(value) or []
            cells = cells[::-1] if cells[:1] == [goal] else cells
            return list(map(turned, cells)) or None

        ways = {
            turned(cell): {
                name: int({cell, _stepped(cell, step)} <= self._case.floor)
                for name, step in COMPASS.items()
            }
            for cell in reversed(list(self._cells()))
        }
        size = {"rows": self.rows, "cols": self.cols, "grid": list(ways)}
        goal = turned(self.goal)
        return SimpleNamespace(
            **size, maze_map=ways, _goal=goal, markCells=[], route=route
        )

    def _cells(self) -> Iterable[Position]:
        return product(range(self.rows), range(self.cols))


def _places(line: str, symbol: str) -> list[int]:
    return [col for col, each in enumerate(line) if each == symbol]


def _cells_at(places: list[list[int]], left: int, step: int) -> set[Position]:
    """Turn places in lines into cells. One between cells is off the maze."""
    return {
        (row, -1 if (at - left) % step else (at - left) // step)
        for row, each in enumerate(places)
        for at in each
    }


def _stepped(cell: Position, step: Position) -> Position:
    return cell[0] + step[0], cell[1] + step[1]


def _is(symbol: Any, mark: Any) -> bool:
    """A printed 1 is the mark 1."""
    return bool(str(symbol) == str(mark) or symbol == mark)
