"""Deal boards, by default ones that can be won without a guess.

Lay the cans at random and rehearse the game. Wherever logic sticks, move a
few cans so that it can go on. That may spoil earlier deductions, so rehearse
again from the first click, until a rehearsal needs no repair.
"""

from random import Random

from spamdesk.models.errors import SpamdeskError
from spamdesk.models.sweeper.layout import (
    Layout,
    Size,
    random_cans,
    spared_cells,
)
from spamdesk.models.sweeper.rehearsal import FLAGGED, OPENED, Rehearsal

# The effort is bounded in rehearsals, so a seed means the same everywhere.
MOST_REHEARSALS = 300
FEWEST_REHEARSALS = 30
CELLS_TO_REHEARSE = 2_000_000
# How often to draw at random before listing all the cells that would do.
BLIND_DRAWS = 40


class TooDenseError(SpamdeskError):
    """No board without a guess was found within the bounded effort."""


def deal(
    size: Size, first: int | None, seed: int | None, no_guess: bool
) -> Layout:
    """Lay the cans. A seed and a first clear always give the same board."""
    random = Random(seed)
    cans = set(random_cans(size, first, random))
    if no_guess and first is not None:
        _make_fair(size, first, cans, random)
    return Layout(size.rows, size.cols, cans, first)


def _make_fair(size: Size, first: int, cans: set[int], random: Random) -> None:
    spared = spared_cells(size, first)
    affordable = max(FEWEST_REHEARSALS, CELLS_TO_REHEARSE // size.cell_count)
    for _ in range(min(MOST_REHEARSALS, affordable)):
        rehearsal = Rehearsal(size, cans)
        rehearsal.settle([first])
        if rehearsal.solve():
            return
        mender = _Mender(rehearsal, spared, random)
        for _ in range(size.cell_count):
            if not mender.mend() or rehearsal.solve():
                break
    raise TooDenseError(
        f"found no way to deal {size} that needs no guess from this first cell"
    )


class _Mender:
    """Moves cans so that a stuck rehearsal can go on."""

    def __init__(
        self, rehearsal: Rehearsal, spared: set[int], random: Random
    ) -> None:
        self._rehearsal, self._spared, self._random = rehearsal, spared, random

    def mend(self) -> bool:
        """Make one number decisive. Say whether that was possible."""
        rehearsal = self._rehearsal
        frontier = rehearsal.frontier()
        if not frontier:
            return self._breach_wall()
        cells = rehearsal.unknown_around(self._random.choice(frontier))
        cans = [cell for cell in cells if cell in rehearsal.cans]
        free = [cell for cell in cells if cell not in rehearsal.cans]
        # Take all its cans away, or fill all its cells: whichever is less.
        fill = len(free) + self._random.random() < len(cans) + 0.5
        return self._swap(free if fill else cans, keep=set(cells))

    def _breach_wall(self) -> bool:
        """Remove one of the cans that seal off the unknown cells."""
        rehearsal = self._rehearsal
        wall = {
            other
            for cell in rehearsal.unknown
            for other in rehearsal.neighbours[cell]
            if rehearsal.state[other] == FLAGGED
        }
        return self._swap([self._random.choice(sorted(wall))], keep=set())

    def _swap(self, cells: list[int], keep: set[int]) -> bool:
        """Swap the content of each cell with an opposite one elsewhere."""
        keep = keep | self._spared
        for cell in cells:
            partner = self._partner(cell not in self._rehearsal.cans, keep)
            if partner is None:
                return False
            self._rehearsal.toggle_can(cell)
            self._rehearsal.toggle_can(partner)
        return True

    def _partner(self, is_can: bool, keep: set[int]) -> int | None:
        """Prefer a cell that no deduction so far has relied on."""
        rehearsal = self._rehearsal

        def suits(cell: int) -> bool:
            return (cell in rehearsal.cans) == is_can and cell not in keep

        def is_unseen(cell: int) -> bool:
            around = map(
                rehearsal.state.__getitem__, rehearsal.neighbours[cell]
            )
            return cell in rehearsal.unknown and OPENED not in around

        everywhere = range(len(rehearsal.state))
        for _ in range(BLIND_DRAWS):
            cell = self._random.choice(everywhere)
            if suits(cell) and is_unseen(cell):
                return cell
        unseen = [
            cell
            for cell in rehearsal.unknown
            if suits(cell) and is_unseen(cell)
        ]
        choices = sorted(unseen) or [
            cell for cell in everywhere if suits(cell)
        ]
        return self._random.choice(choices) if choices else None
