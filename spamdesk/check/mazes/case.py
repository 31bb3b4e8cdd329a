"""One small maze to try, and the right answers to it."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from heapq import heappop, heappush
from itertools import pairwise

from spamdesk.check.rules import CUT_CORNERS, DIAGONAL
from spamdesk.models.basics.position import Position
from spamdesk.models.grid.cells import GOAL, OPEN, WALL, Grid
from spamdesk.models.maze import Maze

WALL_SYMBOL, OPEN_SYMBOL = "*."
STRAIGHT = (0, 1), (1, 0), (0, -1), (-1, 0)
SLANTED = (1, 1), (1, -1), (-1, 1), (-1, -1)


class Moves(Enum):
    FOUR = ""
    EIGHT_CUTTING = CUT_CORNERS
    EIGHT = DIAGONAL


@dataclass(frozen=True)
class Case:
    """It is simpler than a `Maze`, and can follow other courses' moves.

    `terrain` has rows of digits: what it costs to step on each cell.
    """

    walls: tuple[str, ...]
    start: Position
    ends: tuple[Position, ...]
    moves: Moves = Moves.FOUR
    terrain: tuple[str, ...] = ()

    @classmethod
    def of(cls, maze: Maze) -> "Case":
        problem = maze.problem()
        grid, symbols = (
            problem.grid,
            {WALL: WALL_SYMBOL, OPEN: OPEN_SYMBOL, GOAL: OPEN_SYMBOL},
        )
        walls = (
            row.decode().translate(symbols) for row in grid.rows_of(grid.cells)
        )
        ends = map(grid.position_of, grid.goals())
        return cls(tuple(walls), grid.position_of(problem.start), tuple(ends))

    @property
    def rows(self) -> int:
        return len(self.walls)

    @property
    def cols(self) -> int:
        return len(self.walls[0])

    @property
    def end(self) -> Position:
        return self.ends[0]

    @cached_property
    def floor(self) -> frozenset[Position]:
        return frozenset(
            (row, col)
            for row, text in enumerate(self.walls)
            for col, symbol in enumerate(text)
            if symbol == OPEN_SYMBOL
        )

    @cached_property
    def maze(self) -> Maze:
        codes = {ord(WALL_SYMBOL): WALL, ord(OPEN_SYMBOL): OPEN}
        grid = Grid.from_rows(
            [row.translate(codes).encode() for row in self.walls]
        )
        return Maze(grid.with_goals(map(grid.cell_at, self.ends)), self.start)

    def with_floor(self, floor: Iterable[Position]) -> "Case":
        return replace(self, walls=walls_around(self.rows, self.cols, floor))

    def holds(self, cell: Position) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def is_on_the_rim(self, cell: Position) -> bool:
        return cell[0] in (0, self.rows - 1) or cell[1] in (0, self.cols - 1)

    def cost(self, cell: Position) -> int:
        return int(self.terrain[cell[0]][cell[1]]) if self.terrain else 1

    def neighbours(self, cell: Position) -> Iterator[Position]:
        (row, col), floor = cell, self.floor
        for down, right in STRAIGHT:
            if (other := (row + down, col + right)) in floor:
                yield other
        for down, right in () if self.moves is Moves.FOUR else SLANTED:
            is_clear = {(row + down, col), (row, col + right)} <= floor
            if (other := (row + down, col + right)) in floor and (
                is_clear or self.moves is Moves.EIGHT_CUTTING
            ):
                yield other

    @cached_property
    def parents(self) -> dict[Position, Position]:
        """Every cell that can be reached, nearest first."""
        parents, waiting = {self.start: self.start}, [self.start]
        floor, is_plain = self.floor, self.moves is Moves.FOUR
        for cell in waiting:
            row, col = cell
            near = (
                (row, col + 1),
                (row + 1, col),
                (row, col - 1),
                (row - 1, col),
            )
            for other in near if is_plain else self.neighbours(cell):
                if other in floor and other not in parents:
                    parents[other] = cell
                    waiting.append(other)
        return parents

    @cached_property
    def shortest(self) -> list[Position]:
        """A route of the fewest moves, or nothing if there is none."""
        ends = set(self.ends)
        route = [cell for cell in self.parents if cell in ends][:1]
        while route and route[-1] != self.start:
            route.append(self.parents[route[-1]])
        return route[::-1]

    def least(self, price: Callable[[Position, Position], float]) -> float:
        """The lowest total that a route can have, by the price of a step."""
        waiting, done = [(0.0, self.start)], set()
        while (nearest := heappop(waiting))[1] not in self.ends:
            so_far, cell = nearest
            if cell not in done:
                done.add(cell)
                for other in self.neighbours(cell):
                    heappush(waiting, (so_far + price(cell, other), other))
        return nearest[0]

    def routes(self) -> Iterator[tuple[Position, ...]]:
        """Every route that comes to no cell twice."""
        route = {self.start: self.neighbours(self.start)}
        while route:
            cell = next(route[next(reversed(route))], None)
            if cell is None:
                route.popitem()
            elif cell in self.ends:
                yield (*route, cell)
            elif cell not in route:
                route[cell] = self.neighbours(cell)

    @cached_property
    def loops(self) -> int:
        """Each one may double the time that backtracking takes."""
        exits = sum(1 for cell in self.parents for _ in self.neighbours(cell))
        return exits // 2 - len(self.parents) + 1

    def drawn(self, floor: str = OPEN_SYMBOL) -> list[str]:
        rows = [list(row.replace(OPEN_SYMBOL, floor)) for row in self.walls]
        for row, col in self.floor if self.terrain else ():
            rows[row][col] = self.terrain[row][col]
        for row, col in self.ends:
            rows[row][col] = "D"
        rows[self.start[0]][self.start[1]] = "S"
        return list(map("".join, rows))


def walls_around(
    rows: int, cols: int, floor: Iterable[Position]
) -> tuple[str, ...]:
    symbols = [[WALL_SYMBOL] * cols for _ in range(rows)]
    for row, col in floor:
        symbols[row][col] = OPEN_SYMBOL
    return tuple(map("".join, symbols))


def distance(route: Sequence[Position]) -> float:
    return sum(math.dist(*pair) for pair in pairwise(route))


def turns_back(route: Sequence[Position]) -> bool:
    return any(b[0] < a[0] or b[1] < a[1] for a, b in pairwise(route))


def turns(route: Sequence[Position]) -> int:
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(route)]
    return sum(one != other for one, other in pairwise(steps))
