"""Find what is certain in a position, and say why.

The order is: one number, two overlapping numbers, the count of cans left,
and then a case analysis.
"""

from collections.abc import Set

from spamdesk.models.coach.deduction import simplest_deductions
from spamdesk.models.coach.hints import cases, counting, guesses, numbers
from spamdesk.models.coach.hints.hint import Hint
from spamdesk.models.coach.hints.proof import Prover
from spamdesk.models.coach.odds import WORK_BUDGET, exact_odds
from spamdesk.models.coach.visible_board import VisibleBoard


def find_hint(
    visible: VisibleBoard,
    marked: Set[int] = frozenset(),
    steps: int = WORK_BUDGET,
) -> Hint:
    """Go on to a cell that can be cleared, or else name the best guess."""
    prover = Prover(visible, steps)
    if cells := prover.clearable():
        return prover.hint(cells, marked)
    odds = exact_odds(visible, steps)
    if odds.chances.keys() - odds.cans:
        return guesses.best(visible, odds, steps)
    return first_step(visible, steps)


def first_step(visible: VisibleBoard, steps: int = WORK_BUDGET) -> Hint:
    """The simplest single deduction, even if it only finds a can."""
    if found := simplest_deductions(visible.clues()):
        step = max(found, key=lambda each: bool(each.free))
        return numbers.explained(visible, step)
    odds = exact_odds(visible, steps)
    if by_totals := counting.from_totals(visible, odds):
        return by_totals
    if certain := [*sorted(odds.free), *sorted(odds.cans)]:
        return cases.from_cases(visible, odds, certain, steps)
    return guesses.safest(visible, odds)
