"""What every solver is given, and what it gives back."""

from functools import cached_property
from typing import NamedTuple

from spamdesk.models.grid.cells import GOAL, OPEN, Grid, byte_table
from spamdesk.models.grid.headings import (
    ANY_HEADING,
    DIAGONAL,
    HEADINGS,
    STRAIGHT,
    USUAL_ORDER,
    first_of,
    read_order,
)
from spamdesk.models.grid.route import Route, route_on

# Each is a heading, and what to add to a cell to move it that way.
Moves = tuple[tuple[int, int], ...]


class Solution(NamedTuple):
    """What a search found. `reached` is non-zero at the cells it came to.

    If it `gave_up`, there may be a route all the same.
    """

    route: Route | None
    explored: int
    reached: bytes | bytearray
    gave_up: bool = False


class Problem:
    """A grid with goals, a start, and the moves that are allowed.

    `moves[exits[cell]]` lists (heading, step) for each open neighbour.
    """

    def __init__(
        self, grid: Grid, start: int, diagonal: bool, order: str = USUAL_ORDER
    ) -> None:
        self.grid = grid
        self.start = start
        self.diagonal = diagonal
        self.headings = read_order(order) + (DIAGONAL if diagonal else ())

    @cached_property
    def exits(self) -> bytes:
        return _find_exits(self.grid, self.diagonal)

    @cached_property
    def moves(self) -> list[Moves]:
        table: list[Moves] = [()] * 2 ** len(self.headings)
        steps, known = self.grid.steps, [0]
        for heading in self.headings:
            move = heading, steps[heading]
            for others in known:
                table[others | heading] = (*table[others], move)
            known += [others | heading for others in known]
        return table

    def new_links(self) -> bytearray:
        """Parent links: the heading that reached each cell, or 0 if none."""
        came_by = bytearray(len(self.grid.cells))
        came_by[self.start] = ANY_HEADING
        return came_by

    def route_to(self, end: int, came_by: bytearray) -> Route:
        """Follow parent links back from `end` to the start.

        A cell may have several equally good links. Keeping the current
        heading wherever it is one of them saves a turn.
        """
        steps = self.grid.steps
        headings = bytearray()
        cell, heading = end, 0
        while cell != self.start:
            if not came_by[cell] & heading:
                heading = first_of(came_by[cell])
            headings.append(heading)
            cell -= steps[heading]
        return self.route(headings[::-1])

    def route(self, headings: bytes | bytearray) -> Route:
        return route_on(self.grid, self.start, headings)


def _find_exits(grid: Grid, diagonal: bool) -> bytes:
    """For each cell, the set of headings that lead to an open neighbour.

    The grid is read as one huge number, a byte a cell. Shifting it lines
    every cell up with its neighbour, so there is no loop over cells.
    """
    ones = grid.cells.translate(byte_table({OPEN: 1, GOAL: 1}))
    is_open = int.from_bytes(ones, "little")

    def open_at(down: int, right: int) -> int:
        bits = 8 * (down * grid.stride + right)
        return is_open >> bits if bits > 0 else is_open << -bits

    exits = 0
    for heading in HEADINGS if diagonal else STRAIGHT:
        _, down, right = HEADINGS[heading]
        allowed = is_open & open_at(down, right)
        if heading in DIAGONAL:  # It may not cut the corner of a wall.
            allowed &= open_at(down, 0) & open_at(0, right)
        exits |= allowed * heading
    return exits.to_bytes(len(ones), "little")
