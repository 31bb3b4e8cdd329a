"""The exact chance of a can on each hidden cell.

Every arrangement of the cans that fits the numbers is equally likely. The
cells beside numbers split into independent parts, and an arrangement of those
counts as often as the other cans can be placed on the untouched cells.
All sums are whole numbers, so "certain" is exact.
"""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from math import comb, prod
from typing import NamedTuple

from spamdesk.models.basics.errors import (
    Budget,
    OverBudgetError,
    SpamdeskError,
)
from spamdesk.models.coach.arrangements import (
    Arrangements,
    Group,
    independent_parts,
)
from spamdesk.models.coach.visible_board import Clue, VisibleBoard

WORK_BUDGET = 3_000_000
IMPOSSIBLE = "no arrangement of the cans fits these numbers"

# Maps a number of cans to a number of ways.
Tally = dict[int, int]


# Parts that were counted before, by their clues.
PartCache = dict[frozenset[Clue], Arrangements]


class Odds(NamedTuple):
    """The chances, what is certain, and what hints need to explain it.

    `parts` leave out the cells that single numbers settle.
    """

    chances: dict[int, float]
    free: set[int]
    cans: set[int]
    untouched: list[int]  # The hidden cells that no number touches.
    parts: list[Arrangements]
    totals: Tally  # Of the parts together.
    cans_left: int  # For the parts and the untouched cells.

    @property
    def touched_cans(self) -> tuple[int, int]:
        """The fewest and the most that the numbers allow."""
        return min(self.totals), max(self.totals)

    @property
    def layouts(self) -> int:
        return sum(
            ways * comb(len(self.untouched), self.cans_left - used)
            for used, ways in self.totals.items()
            if used <= self.cans_left
        )


def work_budget(steps: int = WORK_BUDGET) -> Budget:
    return Budget(steps, "working out exact odds here")


def as_far_as_it_goes(steps: int) -> AbstractContextManager[None]:
    """Let work stop quietly at the whole budget, but not at a smaller one."""
    return suppress(OverBudgetError) if steps >= WORK_BUDGET else nullcontext()


def exact_odds(visible: VisibleBoard, steps: int = WORK_BUDGET) -> Odds:
    """Work out the odds, or raise OverBudgetError."""
    clues = visible.clues()
    touched = set().union(*(clue.hidden for clue in clues))
    untouched = [
        cell for cell in visible.hidden_cells() if cell not in touched
    ]
    cans_left = visible.cans_left if visible.has_count else None
    return odds_of(clues, untouched, cans_left, work_budget(steps), {})


def odds_of(
    clues: list[Clue],
    untouched: list[int],
    cans_left: int | None,
    budget: Budget,
    cache: PartCache,
) -> Odds:
    """Work out the odds, or only what is certain if no count is given."""
    clues, free, cans = _without_single_numbers(clues)
    parts = [
        _counted(part, budget, cache) for part in independent_parts(clues)
    ]
    totals = _running_totals(parts, budget)
    left = (cans_left or 0) - len(cans)
    chances = dict.fromkeys(free, 0.0) | dict.fromkeys(cans, 1.0)
    odds = Odds(chances, free, cans, untouched, parts, totals[-1], left)
    if cans_left is None:
        _weigh_parts(odds, totals, dict.fromkeys(odds.totals, 1))
        return odds._replace(chances={})
    weights = _placings(len(untouched), left, odds.totals)
    whole = _weigh_parts(odds, totals, weights)
    outside_cans = sum(
        ways * weights[used] * (left - used)
        for used, ways in odds.totals.items()
    )
    _share_out(odds, untouched, outside_cans, whole)
    return odds


def _without_single_numbers(
    clues: list[Clue],
) -> tuple[list[Clue], set[int], set[int]]:
    """Settle the easy cells first, which breaks long parts into short ones."""
    free: set[int] = set()
    cans: set[int] = set()
    while True:
        waiting, settled = [], len(free) + len(cans)
        for clue in clues:
            hidden = clue.hidden - free
            need = clue.need - len(hidden & cans)
            hidden -= cans
            if not 0 <= need <= len(hidden):
                raise SpamdeskError(IMPOSSIBLE)
            if need in (0, len(hidden)):
                (cans if need else free).update(hidden)
            else:
                waiting.append(Clue(clue.cell, hidden, need))
        clues = waiting
        if settled == len(free) + len(cans):
            return clues, free, cans


def _counted(
    part: list[Group], budget: Budget, cache: PartCache
) -> Arrangements:
    key = frozenset(clue for group in part for clue in group.clues)
    if key not in cache:
        cache[key] = Arrangements(part, budget)
    return cache[key]


def _weigh_parts(odds: Odds, totals: list[Tally], weights: Tally) -> int:
    """Give each part's cells their chances. Return the weight of all ways."""
    whole = sum(ways * weights[used] for used, ways in odds.totals.items())
    if not whole:
        raise SpamdeskError(IMPOSSIBLE)
    for part, before in zip(odds.parts[::-1], totals[-2::-1], strict=True):
        sums = part.weighted_cans(_slide(before, weights, part.by_total))
        for group, cans in zip(part.groups, sums, strict=True):
            _share_out(odds, group.cells, cans, whole)
        weights = _slide(part.by_total, weights, before)
    return whole


def chances_of_cans(visible: VisibleBoard, steps: int) -> dict[int, float]:
    """The chances alone, which are cheap to send between processes."""
    return exact_odds(visible, steps).chances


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
