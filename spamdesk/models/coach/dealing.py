"""Deal boards, by default ones that can be won without a guess.

Lay the cans at random and play the game by logic. Wherever that sticks, move a
few cans so that it can go on. That may spoil earlier deductions, so play
again from the first click, until a trial game needs no repair.
"""

from contextlib import suppress
from random import Random

from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.coach.layout import Layout, Size
from spamdesk.models.coach.logic_solver import LogicSolver
from spamdesk.models.coach.move_cans import CanMover

Seed = int | float | str | bytes | bytearray | None

# The effort is bounded in trials, so a seed means the same everywhere.
MOST_TRIALS = 300
FEWEST_TRIALS = 30
CELLS_TO_PLAY = 2_000_000
# Repairs grow steeply with the cans beyond this share of the cells. Past
# this many they take minutes, unless hardly a cell is free.
EASY_SHARE, MOST_CANS_BEYOND, HARDLY_ANY_FREE = 0.35, 6_000, 20
MOST_REDEALS = 10


class TooDenseError(SpamdeskError):
    """No board without a guess was found within the bounded effort."""


def deal(size: Size, first: int | None, seed: Seed, no_guess: bool) -> Layout:
    """Lay the cans. A seed and a first clear always give the same board.

    With no seed, a board that the first clear would win is dealt again.
    """
    random = Random(seed)
    spared = set() if first is None else spared_cells(size, first)
    places = [cell for cell in range(size.cell_count) if cell not in spared]

    def lay(cans: list[int]) -> Layout:
        laid = set(cans)
        if no_guess and first is not None:
            _make_fair(size, first, laid, random)
        return Layout(size.rows, size.cols, laid, first)

    layout = lay(random.sample(places, size.cans))
    has_a_choice = seed is None and spared and len(places) > size.cans
    for _ in range(MOST_REDEALS if has_a_choice else 0):
        if not opens_at_once(layout):
            break
        with suppress(TooDenseError):
            layout = lay(_sheltering_a_corner(size, places, random))
    return layout


def spared_cells(size: Size, first: int) -> set[int]:
    """The cells that a first clear keeps free: an area, if there is room."""
    area = {first, *size.neighbours[first]}
    return area if size.cell_count - len(area) >= size.cans else {first}


def is_hopeless(size: Size) -> bool:
    return (
        size.cans > EASY_SHARE * size.cell_count + MOST_CANS_BEYOND
        and size.cell_count - size.cans > HARDLY_ANY_FREE
    )


def opens_at_once(layout: Layout) -> bool:
    """Say whether one click would clear the whole board."""
    size, cans = layout.size, layout.cans

    def is_by_a_zero(cell: int) -> bool:
        around = {cell, *size.neighbours[cell]} - cans
        return not all(layout.counts[other] for other in around)

    free = (cell for cell in range(size.cell_count) if cell not in cans)
    return all(map(is_by_a_zero, free)) and layout.three_bv() == 1


def _sheltering_a_corner(
    size: Size, places: list[int], random: Random
) -> list[int]:
    """Lay cans, one of them beside a corner, which no opening then reaches.

    Chance alone would hardly ever do that on a large and nearly empty board.
    """
    last_row, last_col = size.rows - 1, size.cols - 1
    shelters = [
        cell
        for cell in places
        for row, col in [size.position_of(cell)]
        if min(row, last_row - row) + min(col, last_col - col) == 1
    ]
    cans = random.sample(places, size.cans)
    if shelters and (shelter := random.choice(shelters)) not in cans:
        cans[0] = shelter
    return cans


def _make_fair(size: Size, first: int, cans: set[int], random: Random) -> None:
    spared = spared_cells(size, first)
    affordable = max(FEWEST_TRIALS, CELLS_TO_PLAY // size.cell_count)
    trials = 0 if is_hopeless(size) else min(MOST_TRIALS, affordable)
    for _ in range(trials):
        solver = LogicSolver(size, cans)
        solver.settle([first])
        if solver.solve():
            return
        mover = CanMover(solver, spared, random)
        for _ in range(size.cell_count):
            if not mover.mend() or solver.solve():
                break
    raise TooDenseError(
        f"found no way to deal {size} that needs no guess from this first cell"
    )
