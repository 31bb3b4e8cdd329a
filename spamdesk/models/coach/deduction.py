"""The two simple rules: one number, and two numbers that overlap."""

from collections.abc import Iterator, Set
from typing import NamedTuple

from spamdesk.models.coach.visible_board import Clue, clues_by_cell

NO_CELLS: frozenset[int] = frozenset()


class Deduction(NamedTuple):
    """What some clues settle. Of two, the one that needs more comes first."""

    clues: tuple[Clue, ...]
    free: frozenset[int]
    cans: frozenset[int]


def simplest_deductions(clues: list[Clue]) -> list[Deduction]:
    return from_one(clues) or from_two(clues)


def from_one(clues: list[Clue]) -> list[Deduction]:
    """Find the numbers that need no more cans, or all their hidden cells."""
    return [
        Deduction((clue,), NO_CELLS, clue.hidden)
        if clue.need
        else Deduction((clue,), clue.hidden, NO_CELLS)
        for clue in clues
        if clue.need in (0, len(clue.hidden))
    ]


def from_two(clues: list[Clue]) -> list[Deduction]:
    """Find the pairs of numbers that settle cells between them."""
    # One needs so many more cans that they fill the cells only it touches.
    found = [
        Deduction((greater, lesser), lesser.hidden - greater.hidden, own)
        for greater, lesser in _overlapping_pairs(clues)
        for own in [greater.hidden - lesser.hidden]
        if greater.hidden != lesser.hidden
        and greater.need - lesser.need == len(own)
    ]
    # One number lying wholly within another is the easier case to see.
    return sorted(found, key=lambda each: bool(each.free and each.cans))


def knowing(clues: list[Clue], free: Set[int], cans: Set[int]) -> list[Clue]:
    """The clues that are not yet satisfied once these cells are settled."""
    settled = {*free, *cans}
    reduced = (
        Clue(cell, hidden - settled, need - len(hidden & cans))
        for cell, hidden, need in clues
    )
    return [clue for clue in reduced if clue.hidden or clue.need]


def _overlapping_pairs(clues: list[Clue]) -> Iterator[tuple[Clue, Clue]]:
    touching = clues_by_cell(clues)
    for clue in clues:
        others = {other for cell in clue.hidden for other in touching[cell]}
        for other in sorted(others):
            yield clue, other
