"""The few easy mazes on which a guess is confirmed."""

import math
from collections.abc import Iterable
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

from spamdesk.check import rules
from spamdesk.check.mazes.case import Case, walls_around
from spamdesk.models.basics.position import Position

COMBS, MOST_FIXED_SIZES, FEWEST_INSIDE = 3, 2, 4


class Frame(NamedTuple):
    """A maze's size, with the rim of wall that is part of it."""

    rows: int
    cols: int
    rim: int = 0

    @property
    def ends(self) -> tuple[Position, Position]:
        last = self.rows - 1 - self.rim, self.cols - 1 - self.rim
        return (self.rim, self.rim), last

    @property
    def inside(self) -> list[Position]:
        spans = (
            range(self.rim, it - self.rim) for it in (self.rows, self.cols)
        )
        return list(product(*spans))  # type: ignore[arg-type]

    def case(self, floor: Iterable[Position]) -> Case:
        start, end = self.ends
        return Case(
            walls_around(self.rows, self.cols, {*floor, start, end}),
            start,
            (end,),
        )


def frames(assume: rules.Words, sizes: list[int]) -> list[Frame]:
    """Give usual sizes to try, and those that the code may be built for."""
    least = 1 if rules.WALLED in assume else 0
    if (size := rules.size_in(assume) or 0) >= FEWEST_INSIDE + 2 * least:
        every = [Frame(size, size), Frame(size, size, 1)]
    else:
        fixed = (
            Frame(it, it, rim)
            for it in sizes[:MOST_FIXED_SIZES]
            for rim in (0, 1)
        )
        every = [Frame(5, 5), Frame(7, 7, 1), Frame(4, 4), *fixed]
        if rules.SQUARE not in assume:
            every += [Frame(4, 6), Frame(6, 4), Frame(6, 8, 1)]
    return [
        it
        for it in dict.fromkeys(every)
        if it.rim >= least and it.rows >= 2 * it.rim + FEWEST_INSIDE
    ]


@cache
def corridor(frame: Frame, number: int, has_ends: bool) -> Case:
    """It goes only right and down, so that even faulty code gets through.

    One cell that nothing leads to tells a route from all open cells.
    """
    (start, corner), goes_right = frame.ends, number % 2 == 0
    route = [start]
    while (here := route[-1]) != corner:
        prefers_right = goes_right == (
            (len(route) - 1) // (2 - number % 2) % 2 == 0
        )
        is_right = here[1] < corner[1] and (
            prefers_right or here[0] == corner[0]
        )
        row, col = here
        route.append((row, col + 1) if is_right else (row + 1, col))
    if has_ends and not goes_right:
        # Off the diagonal, (x, y) differs from (row, column).
        route = route[2:-1]
    pocket = (corner[0], start[1]) if goes_right else (start[0], corner[1])
    is_apart = all(math.dist(it, pocket) >= 2 for it in route)
    floor = [*route, pocket] if is_apart else route
    walls = walls_around(frame.rows, frame.cols, floor)
    return Case(walls, route[0], (route[-1],))


@cache
def blocked(case: Case) -> Case:
    """The same corridor, with its goal walled in."""
    row, col = case.end
    cut = set(product(range(row - 1, row + 2), range(col - 1, col + 2)))
    return case.with_floor((case.floor - cut) | {case.start, case.end})


def combs(frame: Frame) -> list[Case]:
    """Corridors with dead ends, which tell a route from a search's visits."""
    (start, corner), found = frame.ends, []
    for number in range(COMBS):
        bend = (start[0], corner[1]) if number % 2 else (corner[0], start[1])
        along = (
            it for it in frame.inside if it[0] == bend[0] or it[1] == bend[1]
        )
        case = (
            corridor(frame, 0, False)
            if number == COMBS - 1
            else frame.case(along)
        )
        case = case.with_floor(case.shortest)
        for cell in Random(number).sample(frame.inside, len(frame.inside)) * 3:
            around = list(case.neighbours(cell))
            if len(around) == 1 and around != [case.end]:
                case = case.with_floor(case.floor | {cell})
        found.append(case)
    return found


def ring(frame: Frame) -> Case:
    """It has two routes, both of them right and down."""
    (top, left), (bottom, right) = frame.ends
    return frame.case(
        it
        for it in frame.inside
        if it[0] in (top, bottom) or it[1] in (left, right)
    )


def stairs(frame: Frame) -> Case:
    """Only a move that cuts between two walls gets through."""
    case = corridor(frame, 1, False)
    return case.with_floor(set(case.shortest) - {case.shortest[1]})


def shut_in(frame: Frame) -> Case:
    """All is open, but for the cells around the start."""
    return frame.case(it for it in frame.inside if max(it) > frame.rim + 1)


def room(frame: Frame) -> Case:
    return frame.case(frame.inside)
