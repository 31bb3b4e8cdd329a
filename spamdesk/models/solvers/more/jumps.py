"""How far each jump of a jump point search goes.

A straight run must stop at a wall, at a goal, and where a wall beside it
ends. Those stops are marked for the whole grid at once. A jump is then one
`str.find`: along the marks for east and west, and along one column of them
for north and south.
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
from spamdesk.models.solvers.more.distances import LENGTHS
from spamdesk.models.solvers.problem import Problem

# Gives the moves from a cell to the next jump point, or 0 for a wall first.
Jump = Callable[[int], int]
# A heading, its jump, and the step and the length of one move.
Way = tuple[int, Jump, int, int]
Ways = tuple[Way, ...]
# If there is a wall at the first step and none at the second, try these too.
Turn = tuple[int, int, Ways]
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
        walls, goals = _binary(grid.cells, WALL), _binary(grid.cells, GOAL)
        self._east, self._west = _stops(walls, goals, 1, grid.stride)
        towards: dict[int, Jump] = {
            each: self._sideways(each) for each in (EAST, WEST)
        }
        if problem.diagonal:
            self._south, self._north = (
                [stops[col :: grid.stride] for col in range(grid.stride)]
                for stops in _stops(walls, goals, grid.stride, 1)
            )
            towards |= {it: self._diagonal(it) for it in DIAGONAL}
        upright = self._upright if problem.diagonal else self._looking_aside
        towards |= {each: upright(each) for each in (NORTH, SOUTH)}
        steps = grid.steps
        ways = {
            it: (it, towards[it], steps[it], LENGTHS[it]) for it in towards
        }
        self._onward = {it: _onward(problem, it, ways) for it in (0, *ways)}

    def onward(self, cell: int, arrival: int) -> Ways:
        """The ways worth trying from a cell that was reached by `arrival`."""
        (ways, turns), cells = self._onward[arrival], self._cells
        for behind, beside, more in turns:
            if cells[cell + behind] == WALL != cells[cell + beside]:
                ways += more
        return ways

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
        cells, stride = self._cells, self._stride
        south, north = self._south, self._north

        def southwards(cell: int) -> int:
            row = cell // stride
            moves = south[cell % stride].find(STOP, row + 1) - row
            return 0 if cells[cell + moves * stride] == WALL else moves

        def northwards(cell: int) -> int:
            row = cell // stride
            moves = row - north[cell % stride].rfind(STOP, 0, row)
            return 0 if cells[cell - moves * stride] == WALL else moves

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
        cells, stride = self._cells, self._stride
        east, west = self._east, self._west
        south, north = self._south, self._north
        _, down, right = HEADINGS[heading]
        below, is_east, is_south = down * stride, right > 0, down > 0
        step = below + right

        def jump(cell: int) -> int:
            moves, row, col = 0, cell // stride, cell % stride
            while cells[cell + right] != WALL != cells[cell + below]:
                cell += step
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
                row += down
                col += right
                along = (
                    south[col].find(STOP, row + 1)
                    if is_south
                    else north[col].rfind(STOP, 0, row)
                )
                if cells[along * stride + col] != WALL:
                    return moves
            return 0

        return jump


def _onward(
    problem: Problem, arrival: int, ways: dict[int, Way]
) -> tuple[Ways, list[Turn]]:
    """Give the ways that are always tried, and the turns that may be."""

    def going(*headings: int) -> Ways:
        return tuple(ways[each] for each in headings)

    if not arrival:
        return going(*problem.headings), []
    if arrival in PARTS:
        return going(*PARTS[arrival], arrival), []
    if arrival in (NORTH, SOUTH) and not problem.diagonal:
        return going(*SIDES[arrival], arrival), []
    steps, turns = problem.grid.steps, list[Turn]()
    for side in SIDES[arrival]:
        more = (side, BETWEEN[side | arrival]) if problem.diagonal else (side,)
        turns.append((steps[side] - steps[arrival], steps[side], going(*more)))
    return going(arrival), turns


def _stops(walls: int, goals: int, step: int, side: int) -> tuple[str, str]:
    """Mark where a run by `step` must stop: forwards, and backwards.

    The grid is one huge binary number, a digit a cell. Shifting it lines
    every cell up with a neighbour, so there is no loop over cells.
    """
    floor = ((1 << walls.bit_length()) - 1) ^ walls

    def stops(wall_behind: int) -> str:
        wall_ends = wall_behind & floor
        return f"{walls | goals | wall_ends << side | wall_ends >> side:b}"

    return stops(walls >> step), stops(walls << step)


def _binary(cells: bytes, code: int) -> int:
    first, last = cells.find(code), cells.rfind(code)
    digits = cells[first : last + 1].translate(DIGITS[code])
    return int(digits or b"0", 2) << len(cells) - 1 - last
