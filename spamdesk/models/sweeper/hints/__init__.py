"""Find the simplest deduction in a position, and say it in a sentence.

The order is: one number, two overlapping numbers, the count of cans left,
and then a case analysis.
"""

from collections.abc import Set

from spamdesk.models.sweeper.hints import cases, counting, numbers
from spamdesk.models.sweeper.hints.hint import Hint, Rule, Speaker
from spamdesk.models.sweeper.odds import WORK_BUDGET, Odds, exact_odds
from spamdesk.models.sweeper.sight import KNOWN_CAN, Sight
from spamdesk.models.wording import percent

NOTHING_CERTAIN = "Nothing is certain."
NEEDS_COUNT = "The count of cans may settle more, and gives the odds."


def find_hint(
    sight: Sight, marked: Set[int] = frozenset(), steps: int = WORK_BUDGET
) -> Hint:
    """Give the simplest thing that the player has not shown they know.

    Pencil marks are never believed. But once a marked can is *proved*, it
    is no news, so the search goes on from there.
    """
    headline = NOTHING_CERTAIN
    while True:
        hints = _simplest_hints(sight, steps)
        news = [hint for hint in hints if hint.free or not hint.cans <= marked]
        if news:
            return max(news, key=lambda hint: bool(hint.free))
        if hints[0].rule is Rule.GUESS:
            return hints[0]._replace(headline=headline)
        headline = "Only cans that you have marked are certain."
        proved = set().union(*(hint.cans for hint in hints))
        sight = sight.showing(proved, KNOWN_CAN)


def _simplest_hints(sight: Sight, steps: int) -> list[Hint]:
    """Every deduction of the simplest kind that applies."""
    clues = sight.clues()
    hints = numbers.from_one(sight, clues) or numbers.from_two(sight, clues)
    if hints:
        return hints
    odds = exact_odds(sight, steps)
    return [
        counting.from_totals(sight, odds)
        or cases.from_cases(sight, clues, odds, steps)
        or _safest_guess(sight, odds)
    ]


def _safest_guess(sight: Sight, odds: Odds) -> Hint:
    if not odds.chances:
        reason = NEEDS_COUNT if sight.hidden_cells() else "No cell is hidden."
        return Hint(Rule.GUESS, NOTHING_CERTAIN, reason)
    # Defusing a likely can may be a better bet than clearing anything.
    cell = min(
        odds.chances, key=lambda cell: (_risk(odds.chances[cell]), cell)
    )
    chance = odds.chances[cell]
    move = "clear" if chance <= 0.5 else "defuse"
    return Hint(
        Rule.GUESS,
        NOTHING_CERTAIN,
        f"The safest move is to {move} {Speaker(sight).cells([cell])}, "
        f"which fails {percent(_risk(chance))} of the time.",
        guess=cell,
    )


def _risk(chance: float) -> float:
    return min(chance, 1 - chance)
