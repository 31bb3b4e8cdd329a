"""The exact chance of a can on each hidden cell.

Every arrangement of the cans that fits the numbers is equally likely. The
cells beside numbers split into independent parts, and an arrangement of those
counts as often as the other cans can be placed on the untouched cells.
All sums are whole numbers, so "certain" is exact.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from spamdesk.models.errors import Budget, SpamdeskError
from spamdesk.models.sweeper.arrangements import (
    Arrangements,
    independent_parts,
)
from spamdesk.models.sweeper.sight import Clue, Sight

WORK_BUDGET = 3_000_000
IMPOSSIBLE = "no arrangement of the cans fits these numbers"

# Maps a number of cans to a number of ways.
Tally = dict[int, int]


class Odds(NamedTuple):
    """The chances, what is certain, and what hints need to explain it."""

    chances: dict[int, float]
    free: set[int]
    cans: set[int]
    untouched: list[int]  # The hidden cells that no number touches.
    touched_cans: tuple[int, int]  # The fewest and most the numbers allow.
    parts: list[Arrangements]


def work_budget(steps: int = WORK_BUDGET) -> Budget:
    return Budget(steps, "working out exact odds here")


def exact_odds(sight: Sight, steps: int = WORK_BUDGET) -> Odds:
    """Work out the odds, or raise OverBudgetError.

    With no count of cans there are no chances, but only what is certain.
    """
    budget = work_budget(steps)
    clues = sight.clues()
    touched = set().union(*(clue.hidden for clue in clues))
    untouched = [cell for cell in sight.hidden_cells() if cell not in touched]
    parts = [Arrangements(part, budget) for part in independent_parts(clues)]
    totals = _running_totals(parts, budget)
    cans_left = sight.cans_left
    weights = (
        _placings(len(untouched), cans_left, totals[-1])
        if sight.has_count
        else dict.fromkeys(totals[-1], 1)
    )
    whole = sum(ways * weights[used] for used, ways in totals[-1].items())
    if not whole:
        raise SpamdeskError(IMPOSSIBLE)
    odds = Odds(
        {}, set(), set(), untouched, (min(totals[-1]), max(totals[-1])), parts
    )
    outside_cans = sum(
        ways * weights[used] * (cans_left - used)
        for used, ways in totals[-1].items()
    )
    if sight.has_count:
        _share_out(odds, untouched, outside_cans, whole)
    for part, before in zip(
        reversed(parts), reversed(totals[:-1]), strict=True
    ):
        sums = part.weighted_cans(_slide(before, weights, part.by_total))
        for group, cans in zip(part.groups, sums, strict=True):
            _share_out(odds, group.cells, cans, whole)
        weights = _slide(part.by_total, weights, before)
    return odds if sight.has_count else odds._replace(chances={})


def chances_of_cans(sight: Sight, steps: int) -> dict[int, float]:
    """The chances alone, which are cheap to send between processes."""
    return exact_odds(sight, steps).chances


def fits(clues: Sequence[Clue], budget: Budget) -> bool:
    """Say whether any arrangement of cans satisfies all these clues."""
    if any(not 0 <= clue.need <= len(clue.hidden) for clue in clues):
        return False
    return all(
        Arrangements(part, budget).by_total
        for part in independent_parts(clues)
    )


def _running_totals(parts: list[Arrangements], budget: Budget) -> list[Tally]:
    """Tally the arrangements of no part, the first, the first two, ..."""
    totals = [{0: 1}]
    for part in parts:
        budget.spend(len(totals[-1]) * len(part.by_total))
        combined: Tally = defaultdict(int)
        for used, ways in totals[-1].items():
            for cans, part_ways in part.by_total.items():
                combined[used + cans] += ways * part_ways
        totals.append(combined)
    return totals


def _placings(cells: int, cans_left: int, totals: Tally) -> Tally:
    """For each total beside the numbers, the ways to place the other cans.

    Only their ratios matter. The binomials themselves would have thousands
    of digits on a large board, so their common factor is left out.
    """
    weights = dict.fromkeys(totals, 0)
    possible = [used for used in totals if 0 <= cans_left - used <= cells]
    if possible:
        most, fewest = cans_left - min(possible), cans_left - max(possible)
        weight = prod(range(fewest + 1, most + 1))
        for outside in range(fewest, most + 1):
            weights[cans_left - outside] = weight
            weight = weight * (cells - outside) // (outside + 1)
    return weights


def _slide(others: Tally, weights: Tally, counts: Tally) -> Tally:
    """Weigh each of `counts` by all the ways that `others` can add to it."""
    return {
        count: sum(
            ways * weights[count + cans] for cans, ways in others.items()
        )
        for count in counts
    }


def _share_out(odds: Odds, cells: list[int], cans: int, whole: int) -> None:
    if cells:
        odds.chances.update(dict.fromkeys(cells, cans / (whole * len(cells))))
    if cans == 0:
        odds.free.update(cells)
    elif cans == whole * len(cells):
        odds.cans.update(cells)
