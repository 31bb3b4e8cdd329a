"""The guess with the best chance of winning the game, not only the move.

A guess that is a little less safe is often better, because what it shows
lets logic go on. A small endgame is searched whole. Otherwise each good cell
is tried with every number that it might show.
"""

import sys
from heapq import nlargest
from typing import NamedTuple

from spamdesk.models.basics.errors import (
    Budget,
    OverBudgetError,
    SpamdeskError,
)
from spamdesk.models.coach.endgame import Endgame
from spamdesk.models.coach.odds import (
    WORK_BUDGET,
    Odds,
    PartCache,
    as_far_as_it_goes,
    exact_odds,
    odds_of,
    work_budget,
)
from spamdesk.models.coach.visible_board import (
    HIDDEN,
    KNOWN_CAN,
    Clue,
    VisibleBoard,
)

ALWAYS_EXACT, MOST_LAYOUTS, ENDGAME_STEPS = 12, 2_000, 400_000
MOST_ENDGAME_CELLS = 120
# Which cells are tried: those nearly as safe as the safest, and so many.
NEARLY_AS_SAFE, MOST_BY_NUMBERS, MOST_UNTOUCHED = 0.88, 8, 3
# What it is worth that logic can go on, and that a second guess is safe too.
PROGRESS, SECOND_SAFEST = 0.05, 0.2


class BestGuess(NamedTuple):
    """A cell to clear, and its chance of winning if that is known."""

    cell: int
    wins: float | None = None


def best_guess(
    visible: VisibleBoard, odds: Odds, steps: int = WORK_BUDGET
) -> BestGuess:
    """Choose a cell to clear when none is certainly free."""
    if odds.cans:
        visible = visible.showing(odds.cans, KNOWN_CAN)
        odds = exact_odds(visible, steps)
    if found := _by_endgame(visible, odds, steps):
        return found
    lookahead = _Lookahead(visible, odds, work_budget(steps))
    candidates = lookahead.candidates()
    cell, best = candidates[0], 0.0
    with as_far_as_it_goes(steps):
        for each in candidates:
            if (worth := lookahead.worth(each, best)) > best:
                cell, best = each, worth
    return BestGuess(cell)


def _by_endgame(
    visible: VisibleBoard, odds: Odds, steps: int
) -> BestGuess | None:
    hidden = len(odds.chances)
    if hidden > MOST_ENDGAME_CELLS or odds.layouts > MOST_LAYOUTS:
        return None
    most = sys.maxsize if hidden <= ALWAYS_EXACT else ENDGAME_STEPS
    with as_far_as_it_goes(steps):
        budget = work_budget(most if steps >= WORK_BUDGET else steps)
        cell, wins = Endgame(visible, odds, budget).best()
        return BestGuess(cell, wins)
    return None


class _Lookahead:
    def __init__(
        self, visible: VisibleBoard, odds: Odds, budget: Budget
    ) -> None:
        self._visible, self._odds, self._budget = visible, odds, budget
        self._clues, self._layouts = visible.clues(), odds.layouts
        self._cache: PartCache = {}

    def candidates(self) -> list[int]:
        """List the cells worth trying, the safest first."""
        chances, untouched = self._odds.chances, set(self._odds.untouched)
        by_numbers = sorted(
            chances.keys() - untouched, key=lambda c: (chances[c], c)
        )

        def strangers(cell: int) -> tuple[float, int]:
            around = self._hidden_around(cell)
            return len(around & untouched) + len(around) / 2, cell

        cells = by_numbers[:MOST_BY_NUMBERS]
        cells += sorted(untouched, key=strangers)[:MOST_UNTOUCHED]
        least = NEARLY_AS_SAFE * (1 - min(chances.values()))
        good = [cell for cell in cells if 1 - chances[cell] >= least]
        return sorted(good, key=chances.__getitem__)

    def worth(self, cell: int, to_beat: float) -> float:
        """Score a cell: the chance to survive this move and the next."""
        # A way in which the next move needs no guess adds a little.
        unseen, worth = 1 - self._odds.chances[cell], 0.0
        around = self._hidden_around(cell)
        for need in range(len(around) + 1):
            if worth + unseen * (1 + PROGRESS) <= to_beat or unseen < 1e-9:
                break
            if after := self._after(cell, Clue(cell, around, need)):
                chance = after.layouts / self._layouts
                unseen -= chance
                worth += chance * _outlook(after)
        return worth

    def _after(self, cell: int, shown: Clue) -> Odds | None:
        """Give the odds once a cell shows this, or None if it cannot."""
        clues = [
            clue._replace(hidden=clue.hidden - {cell})
            if cell in clue.hidden
            else clue
            for clue in self._clues
        ]
        seen = {cell, *shown.hidden}
        untouched = [each for each in self._odds.untouched if each not in seen]
        self._budget.spend(len(clues) + len(untouched))
        left, budget = self._visible.cans_left, self._budget
        try:
            return odds_of(
                [*clues, shown], untouched, left, budget, self._cache
            )
        except OverBudgetError:
            raise
        except SpamdeskError:
            return None

    def _hidden_around(self, cell: int) -> frozenset[int]:
        (size, faces) = self._visible
        around = size.neighbours[cell]
        return frozenset(each for each in around if faces[each] == HIDDEN)


def _outlook(odds: Odds) -> float:
    if odds.free or len(odds.cans) == len(odds.chances):
        return 1 + PROGRESS
    first, *others = nlargest(2, (1 - each for each in odds.chances.values()))
    return first - SECOND_SAFEST * (first - min(others, default=first))
