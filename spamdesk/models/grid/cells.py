"""A maze's cells, as one flat run of bytes inside a border of wall.

A cell is an index into that run. A move is then a single addition, and the
border stops every search without a bounds check.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.position import (
    Position,
    check_sides,
    position_inside,
    valid_range,
)
from spamdesk.models.grid.headings import HEADINGS

OPEN, WALL, GOAL = 0, 1, 2
MAX_SIDE = 4096
# What a cell can cost to enter. A wall is PLAIN. Up to ROUGHEST, a cost is
# one digit and has a shade of its own.
PLAIN, ROUGHEST, MOST_COST = 1, 9, 250


def check_size(rows: int, cols: int) -> None:
    check_sides(rows, cols, "maze", MAX_SIDE)


def byte_table(changes: Mapping[int, int], default: int = 0) -> bytes:
    """Make a table for `bytes.translate`, which recodes all cells at once."""
    return bytes(changes.get(code, default) for code in range(256))


def find_all(data: bytes | bytearray, code: int) -> Iterator[int]:
    """Yield the index of each byte that equals `code`."""
    index = data.find(code)
    while index >= 0:
        yield index
        index = data.find(code, index + 1)


class Grid(NamedTuple):
    """Which cells are OPEN, WALL or GOAL (an open cell that ends a route).

    `terrain` gives each cell's cost, and is empty if all are PLAIN.
    """

    rows: int
    cols: int
    cells: bytes
    terrain: bytes = b""

    @classmethod
    def from_rows(cls, rows: Sequence[bytes | bytearray]) -> Grid:
        """Put a border around rows of equal length."""
        check_size(len(rows), len(rows[0]))
        wall = bytes([WALL])
        border = wall * len(rows[0])
        inside = (wall * 2).join([border, *rows, border])
        return cls(len(rows), len(rows[0]), wall + inside + wall)

    @property
    def cell_count(self) -> int:
        return self.rows * self.cols

    @property
    def has_one_goal(self) -> bool:
        return self.cells.find(GOAL) == self.cells.rfind(GOAL) > 0

    @property
    def costs(self) -> bytes:
        """What each cell costs to enter."""
        return self.terrain or bytes([PLAIN]) * len(self.cells)

    @property
    def has_long_costs(self) -> bool:
        return bool(self.terrain.translate(None, bytes(range(ROUGHEST + 1))))

    @property
    def stride(self) -> int:
        """The distance from a cell to the one below it."""
        return self.cols + 2

    @property
    def steps(self) -> dict[int, int]:
        """What to add to a cell to move it, for each heading."""
        return {
            heading: down * self.stride + right
            for heading, (_, down, right) in HEADINGS.items()
        }

    def cell_at(self, position: Position) -> int:
        row, col = position
        return (row + 1) * self.stride + col + 1

    def position_of(self, cell: int) -> Position:
        row, col = divmod(cell, self.stride)
        return row - 1, col - 1

    def open_cell(self, given: object, what: str) -> int:
        """The cell at a position that was given for one of the ends."""
        position = position_inside(given, self.rows, self.cols, what)
        if self.is_wall(position):
            raise SpamdeskError(
                f"{what} {position} is in a wall; "
                f"{valid_range(self.rows, self.cols)}"
            )
        return self.cell_at(position)

    def is_wall(self, position: Position) -> bool:
        return self.cells[self.cell_at(position)] == WALL

    def is_goal(self, position: Position) -> bool:
        return self.cells[self.cell_at(position)] == GOAL

    def goals(self) -> Iterator[int]:
        return find_all(self.cells, GOAL)

    def open_rim(self) -> list[int]:
        """The open cells of the outer rows and columns, in reading order."""
        rim = {
            *product((0, self.rows - 1), range(self.cols)),
            *product(range(self.rows), (0, self.cols - 1)),
        }
        cells = sorted(map(self.cell_at, rim))
        return [cell for cell in cells if self.cells[cell] != WALL]

    def rows_of(self, layer: bytes | bytearray) -> list[bytes]:
        """Cut anything laid out like `cells` into rows, with no border."""
        starts = (self.cell_at((row, 0)) for row in range(self.rows))
        return [bytes(layer[start : start + self.cols]) for start in starts]

    def painted(self, cells: Iterable[int], code: int) -> Grid:
        """A copy in which these cells hold `code`."""
        changed = bytearray(self.cells)
        for cell in cells:
            changed[cell] = code
        return self._replace(cells=bytes(changed))

    def with_costs(self, costs: bytes | bytearray) -> Grid:
        is_plain = costs.count(PLAIN) == len(costs)
        return self._replace(terrain=b"" if is_plain else bytes(costs))

    def roughened(self, costs: Mapping[int, int]) -> Grid:
        """A copy in which these cells have these costs."""
        if not self.terrain and set(costs.values()) <= {PLAIN}:
            return self
        changed = bytearray(self.costs)
        for cell, cost in costs.items():
            changed[cell] = cost
        return self.with_costs(changed)

    def with_goals(self, goals: Iterable[int]) -> Grid:
        """A copy whose only goals are these cells."""
        cleared = self.cells.replace(bytes([GOAL]), bytes([OPEN]))
        return self._replace(cells=cleared).painted(goals, GOAL)

    def with_goals_of(self, other: Grid) -> Grid:
        """A copy with the goals of another grid, wherever it has no wall.

        Each code is one bit, so one `|` of two huge numbers marks them all.
        """
        goals = other.cells.translate(byte_table({GOAL: GOAL}))
        both = int.from_bytes(self.cells) | int.from_bytes(goals)
        kept = byte_table({OPEN: OPEN, GOAL: GOAL}, default=WALL)
        return self._replace(cells=both.to_bytes(len(goals)).translate(kept))
