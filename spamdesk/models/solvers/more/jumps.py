"""How far each jump of a jump point search goes.

A straight run must stop at a wall, at a goal, and where a wall beside it
ends. Those stops are marked for the whole grid at once. A jump is then one
`str.find`, on a transposed copy for north and south.
"""

from collections.abc import Callable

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

# Gives the moves from a cell to the next jump point, or 0 for a wall first.
Jump = Callable[[int], int]
Headings = tuple[int, ...]
# If there is a wall at the first step and none at the second, try these too.
Turn = tuple[int, int, Headings]
STOP = "1"
DIGITS = {it: byte_table({it: ord("1")}, ord("0")) for it in (WALL, GOAL)}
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

    Without diagonals, runs to the north and south look to both sides. Each
    heading gets a function of its own, so that a jump has nothing to look up.
    """

    def __init__(self, problem: Problem) -> None:
        grid = problem.grid
        self._cells, self._stride = grid.cells, grid.stride
        self._east, self._west = _stops(grid.cells, grid.stride)
        self.towards: dict[int, Jump] = {
            each: self._sideways(each) for each in (EAST, WEST)
        }
        if problem.diagonal:
            self._height, stride = grid.rows + 2, grid.stride
            columns = [grid.cells[col::stride] for col in range(stride)]
            self._transposed = b"".join(columns)
            self._south, self._north = _stops(self._transposed, self._height)
            self.towards |= {it: self._diagonal(it) for it in DIAGONAL}
        upright = self._upright if problem.diagonal else self._looking_aside
        self.towards |= {each: upright(each) for each in (NORTH, SOUTH)}
        self._ways = {it: _ways(problem, it) for it in (0, *problem.headings)}

    def onward(self, cell: int, arrival: int) -> Headings:
        """The headings worth trying from a cell that was reached this way."""
        (headings, turns), cells = self._ways[arrival], self._cells
        for behind, beside, more in turns:
            if cells[cell + behind] == WALL != cells[cell + beside]:
                headings += more
        return headings

    def _sideways(self, heading: int) -> Jump:
        cells, east, west = self._cells, self._east, self._west

        def eastwards(cell: int) -> int:
            stop = east.find(STOP, cell + 1)
            return 0 if cells[stop] == WALL else stop - cell

        def westwards(cell: int) -> int:
            stop = west.rfind(STOP, 0, cell)
            return 0 if cells[stop] == WALL else cell - stop

        return eastwards if heading == EAST else westwards

    def _upright(self, heading: int) -> Jump:
        cells, south, north = self._transposed, self._south, self._north
        stride, height = self._stride, self._height

        def southwards(cell: int) -> int:
            here = cell % stride * height + cell // stride
            stop = south.find(STOP, here + 1)
            return 0 if cells[stop] == WALL else stop - here

        def northwards(cell: int) -> int:
            here = cell % stride * height + cell // stride
            stop = north.rfind(STOP, 0, here)
            return 0 if cells[stop] == WALL else here - stop

        return southwards if heading == SOUTH else northwards

    def _looking_aside(self, heading: int) -> Jump:
        cells, east, west = self._cells, self._east, self._west
        step = HEADINGS[heading].down * self._stride

        def jump(cell: int) -> int:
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

        return jump

    def _diagonal(self, heading: int) -> Jump:
        cells, transposed = self._cells, self._transposed
        east, west = self._east, self._west
        south, north = self._south, self._north
        stride, height = self._stride, self._height
        _, down, right = HEADINGS[heading]
        below, is_east, is_south = down * stride, right > 0, down > 0
        step, transposed_step = below + right, down + right * height

        def jump(cell: int) -> int:
            here, moves = cell % stride * height + cell // stride, 0
            while cells[cell + right] != WALL != cells[cell + below]:
                cell += step
                here += transposed_step
                moves += 1
                if cells[cell]:
                    return moves if cells[cell] == GOAL else 0
                across = (
                    east.find(STOP, cell + 1)
                    if is_east
                    else west.rfind(STOP, 0, cell)
                )
                if cells[across] != WALL:
                    return moves
                along = (
                    south.find(STOP, here + 1)
                    if is_south
                    else north.rfind(STOP, 0, here)
                )
                if transposed[along] != WALL:
                    return moves
            return 0

        return jump


def _ways(problem: Problem, arrival: int) -> tuple[Headings, list[Turn]]:
    """Give the headings that are always tried, and the turns that may be."""
    if not arrival:
        return problem.headings, []
    if arrival in PARTS:
        return (*PARTS[arrival], arrival), []
    if arrival in (NORTH, SOUTH) and not problem.diagonal:
        return (*SIDES[arrival], arrival), []
    steps, turns = problem.grid.steps, list[Turn]()
    for side in SIDES[arrival]:
        more = (side, BETWEEN[side | arrival]) if problem.diagonal else (side,)
        turns.append((steps[side] - steps[arrival], steps[side], more))
    return (arrival,), turns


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
    digits = cells[first : last + 1].translate(DIGITS[code])
    return int(digits or b"0", 2) << len(cells) - 1 - last
