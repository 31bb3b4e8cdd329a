"""Rooms at odd rows and columns, with walls between them to knock through."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from spamdesk.models.grid.cells import OPEN, WALL, Grid
from spamdesk.models.maze import Maze

# A maze with a shorter side has no cells to spare for a rim.
SMALLEST_WITH_RIM = 5
JOIN, PASS, LOOP = "join", "pass", "loop"

Carving = Iterator[tuple[str, int, int, Sequence[Any]]]


class Lattice:
    """A grid of solid rock, in which every second cell is a room to be."""

    def __init__(self, room_rows: int, room_cols: int) -> None:
        self.room_rows, self.room_cols = room_rows, room_cols
        self.width = 2 * room_cols + 1
        self.cells = bytearray([WALL]) * (self.width * (2 * room_rows + 1))
        # A spare row at the end takes the steps off the top and the bottom.
        self._is_room = bytearray(len(self.cells) + self.width)
        for room in self.rooms():
            self._is_room[room] = True
        self._steps = (2, -2, 2 * self.width, -2 * self.width)

    def room_at(self, row: int, col: int) -> int:
        return (2 * row + 1) * self.width + 2 * col + 1

    def random_room(self, random: Random) -> int:
        return self.room_at(
            random.randrange(self.room_rows), random.randrange(self.room_cols)
        )

    def rooms(self) -> Iterator[int]:
        for row in range(self.room_rows):
            yield from range(
                self.room_at(row, 0), self.room_at(row, self.room_cols), 2
            )

    def neighbours(self, room: int) -> list[int]:
        return [
            room + step for step in self._steps if self._is_room[room + step]
        ]

    def uncarved_neighbours(self, room: int) -> list[int]:
        cells, is_room = self.cells, self._is_room
        return [
            other
            for step in self._steps
            if is_room[other := room + step] and cells[other] != OPEN
        ]

    def doors(self) -> Iterator[int]:
        """Yield each cell that lies between two rooms."""
        for room in self.rooms():
            for step in (1, self.width):
                if self._is_room[room + 2 * step]:
                    yield room + step

    def rooms_beside(self, door: int) -> tuple[int, int]:
        step = 1 if self._is_room[door + 1] else self.width
        return door - step, door + step

    def join(self, room: int, other: int) -> None:
        """Open two neighbouring rooms and the door between them."""
        cells = self.cells
        cells[room] = cells[other] = cells[(room + other) // 2] = OPEN


class Site:
    """A lattice, and which of its lines each row and column will show."""

    def __init__(self, rows: int, cols: int, random: Random) -> None:
        has_rim = min(rows, cols) >= SMALLEST_WITH_RIM
        self.row_lines = _lines(rows, has_rim, random)
        self.col_lines = _lines(cols, has_rim, random)
        self.lattice = Lattice(
            (max(self.row_lines) + 1) // 2, (max(self.col_lines) + 1) // 2
        )


def knock_through(lattice: Lattice, loops: float, random: Random) -> Carving:
    lattice.cells[lattice.room_at(0, 0)] = OPEN  # It may be the only room.
    for door in lattice.doors() if loops else ():
        if random.random() < loops and lattice.cells[door] != OPEN:
            lattice.cells[door] = OPEN
            yield LOOP, *lattice.rooms_beside(door), ()


def carved_maze(
    carve: Callable[[Lattice, Random], Carving],
    rows: int,
    cols: int,
    loops: float,
    random: Random,
) -> Maze:
    """Carve a maze with one route, add loops, and fit it to the size."""
    site = Site(rows, cols, random)
    deque(carve(site.lattice, random), maxlen=0)
    deque(knock_through(site.lattice, loops, random), maxlen=0)
    grid = _stretched(site.lattice, site.row_lines, site.col_lines)
    if rows * cols > 1 and max(rows, cols) <= 2:  # One room, but two ends.
        grid = grid.painted([grid.cell_at((0, cols - 1))], OPEN)
        grid = grid.painted([grid.cell_at((rows - 1, cols - 1))], OPEN)
    first, last = grid.cells.find(OPEN), grid.cells.rfind(OPEN)
    return Maze(grid.with_goals([last]), grid.position_of(first))


def _lines(size: int, has_rim: bool, random: Random) -> list[int]:
    """Which line of the lattice each row (or column) of the maze shows.

    A lattice has an odd size. For an even one, a line of walls is shown
    twice, which makes its doors longer and adds no loop.
    """
    odd_size = size - 1 + size % 2
    first = 0 if has_rim else 1
    lines = list(range(first, first + odd_size))
    if size > odd_size:
        inner_walls = [line for line in lines[1:-1] if line % 2 == 0]
        lines.append(random.choice(inner_walls or [2]))
    return sorted(lines)


def _stretched(
    lattice: Lattice, row_lines: list[int], col_lines: list[int]
) -> Grid:
    width = lattice.width
    rows = (
        lattice.cells[line * width : (line + 1) * width] for line in row_lines
    )
    return Grid.from_rows(
        [bytes(map(row.__getitem__, col_lines)) for row in rows]
    )
