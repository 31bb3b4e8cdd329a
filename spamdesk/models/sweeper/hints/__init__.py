"""Find what is certain in a position, and say why.

The order is: one number, two overlapping numbers, the count of cans left,
and then a case analysis.
"""

from collections.abc import Set

from spamdesk.models.sweeper.deduction import simplest_deductions
from spamdesk.models.sweeper.hints import cases, counting, guesses, numbers
from spamdesk.models.sweeper.hints.hint import Hint
from spamdesk.models.sweeper.hints.proof import Prover
from spamdesk.models.sweeper.odds import WORK_BUDGET, exact_odds
from spamdesk.models.sweeper.sight import Sight


def find_hint(
    sight: Sight, marked: Set[int] = frozenset(), steps: int = WORK_BUDGET
) -> Hint:
    """Go on to a cell that can be cleared, or else name the best guess."""
    prover = Prover(sight, steps)
    if cells := prover.clearable():
        return prover.hint(cells, marked)
    odds = exact_odds(sight, steps)
    if odds.chances.keys() - odds.cans:
        return guesses.best(sight, odds, steps)
    return first_step(sight, steps)


def first_step(sight: Sight, steps: int = WORK_BUDGET) -> Hint:
    """The simplest single deduction, even if it only finds a can."""
    if found := simplest_deductions(sight.clues()):
        step = max(found, key=lambda each: bool(each.free))
        return numbers.explained(sight, step)
    odds = exact_odds(sight, steps)
    if by_totals := counting.from_totals(sight, odds):
        return by_totals
    if certain := [*sorted(odds.free), *sorted(odds.cans)]:
        return cases.from_cases(sight, odds, certain, steps)
    return guesses.safest(sight, odds)
