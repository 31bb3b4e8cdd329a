"""How far each jump of a jump point search goes.

A straight run must stop at a wall, at a goal, and where a wall beside it
ends. Those stops are marked for the whole grid at once. A jump is then one
`str.find`, on a transposed copy for north and south.
"""

from spamdesk.models.grid.cells import GOAL, WALL, byte_table
from spamdesk.models.grid.headings import (
    DIAGONAL,
    EAST,
    HEADING_OF,
    HEADINGS,
    NORTH,
    SOUTH,
    WEST,
)
from spamdesk.models.solvers.problem import Problem

STOP = "1"
SIDES = {
    EAST: (NORTH, SOUTH),
    WEST: (NORTH, SOUTH),
    NORTH: (EAST, WEST),
    SOUTH: (EAST, WEST),
}
# The straight headings that make up each diagonal, and the other way round.
PARTS = {
    each: (
        HEADING_OF[0, HEADINGS[each].right],
        HEADING_OF[HEADINGS[each].down, 0],
    )
    for each in DIAGONAL
}
BETWEEN = {across | down: each for each, (across, down) in PARTS.items()}


class Jumps:
    """A diagonal run looks along both of its parts from every cell.

    Without diagonals, runs to the north and south look to both sides.
    """

    def __init__(self, problem: Problem) -> None:
        grid = problem.grid
        self._problem, self._cells = problem, grid.cells
        self._steps, self._stride = grid.steps, grid.stride
        self._height = grid.rows + 2
        self._east, self._west = _stops(grid.cells, grid.stride)
        if problem.diagonal:
            columns = (
                grid.cells[col :: grid.stride] for col in range(grid.stride)
            )
            self._transposed = b"".join(columns)
            self._south, self._north = _stops(self._transposed, self._height)

    def onward(self, cell: int, arrival: int) -> tuple[int, ...]:
        """The headings worth trying from a cell that was reached this way."""
        if not arrival:
            return self._problem.headings
        if arrival in PARTS:
            return *PARTS[arrival], arrival
        is_diagonal = self._problem.diagonal
        if arrival in (NORTH, SOUTH) and not is_diagonal:
            return *SIDES[arrival], arrival
        cells, steps, headings = self._cells, self._steps, [arrival]
        for side in SIDES[arrival]:
            beside = cell + steps[side]
            if cells[beside - steps[arrival]] == WALL != cells[beside]:
                headings.append(side)
                if is_diagonal:
                    headings.append(BETWEEN[side | arrival])
        return tuple(headings)

    def length(self, cell: int, heading: int) -> int:
        """The moves to the next jump point, or 0 if a wall comes first."""
        if heading in PARTS:
            return self._diagonal(cell, heading)
        if heading in (EAST, WEST):
            stop = (
                self._east.find(STOP, cell + 1)
                if heading == EAST
                else self._west.rfind(STOP, 0, cell)
            )
            return 0 if self._cells[stop] == WALL else abs(stop - cell)
        if not self._problem.diagonal:
            return self._upright(cell, self._steps[heading])
        here = self._in_transposed(cell)
        stop = (
            self._south.find(STOP, here + 1)
            if heading == SOUTH
            else self._north.rfind(STOP, 0, here)
        )
        return 0 if self._transposed[stop] == WALL else abs(stop - here)

    def _upright(self, cell: int, step: int) -> int:
        cells, east, west = self._cells, self._east, self._west
        moves = 0
        while cells[cell := cell + step] != WALL:
            moves += 1
            if (
                cells[cell] == GOAL
                or cells[east.find(STOP, cell + 1)] != WALL
                or cells[west.rfind(STOP, 0, cell)] != WALL
            ):
                return moves
        return 0

    def _diagonal(self, cell: int, heading: int) -> int:
        cells, transposed = self._cells, self._transposed
        east, west = self._east, self._west
        south, north = self._south, self._north
        _, down, right = HEADINGS[heading]
        below, here, moves = down * self._stride, self._in_transposed(cell), 0
        while cells[cell + right] != WALL != cells[cell + below]:
            cell += below + right
            here += down + right * self._height
            moves += 1
            if cells[cell]:
                return moves if cells[cell] == GOAL else 0
            across = (
                east.find(STOP, cell + 1)
                if right > 0
                else west.rfind(STOP, 0, cell)
            )
            along = (
                south.find(STOP, here + 1)
                if down > 0
                else north.rfind(STOP, 0, here)
            )
            if cells[across] != WALL or transposed[along] != WALL:
                return moves
        return 0

    def _in_transposed(self, cell: int) -> int:
        row, col = divmod(cell, self._stride)
        return col * self._height + row


def _stops(cells: bytes, stride: int) -> tuple[str, str]:
    """Where a run along a row must stop: forwards, and backwards.

    The grid is one huge binary number, a digit a cell. Shifting it lines
    every cell up with a neighbour, so there is no loop over cells.
    """
    walls, goals = _binary(cells, WALL), _binary(cells, GOAL)

    def stops(wall_behind: int) -> str:
        wall_ends = wall_behind & ~walls
        return f"{walls | goals | wall_ends << stride | wall_ends >> stride:b}"

    return stops(walls >> 1), stops(walls << 1 ^ 1 << len(cells))


def _binary(cells: bytes, code: int) -> int:
    first, last = cells.find(code), cells.rfind(code)
    digits = cells[first : last + 1].translate(
        byte_table({code: ord("1")}, ord("0"))
    )
    return int(digits or b"0", 2) << len(cells) - 1 - last
