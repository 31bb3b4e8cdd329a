"""A board's level: the least logic that wins it from its first click."""

from enum import StrEnum

from spamdesk.models.errors import SpamdeskError
from spamdesk.models.sweeper.layout import Layout
from spamdesk.models.sweeper.odds import (
    WORK_BUDGET,
    as_far_as_it_goes,
    exact_odds,
)
from spamdesk.models.sweeper.rehearsal import Rehearsal
from spamdesk.models.wording import listing


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    RANDOM = "random"  # As the level of a given board: it needs a guess.


NEEDS = {
    Level.EASY: "needs one number at a time, and never a guess",
    Level.MEDIUM: "needs two numbers at a time, and never a guess",
    Level.HARD: "needs three or more numbers, or the count of cans, "
    "but never a guess",
    Level.RANDOM: "may need a guess",
}


def level_named(name: object) -> Level:
    if name not in list(Level):
        raise SpamdeskError(
            f"level must be {listing(list(Level), 'or')}, not {name!r:.40}"
        )
    return Level(str(name))


def grade(
    layout: Layout, first: int | None, steps: int = WORK_BUDGET
) -> Level:
    """With no safe first click, or past the odds' budget, it is random."""
    if first is None or first in layout.cans:
        return Level.RANDOM
    rehearsal = Rehearsal(layout.size, set(layout.cans))
    rehearsal.settle([first])
    if rehearsal.solve(with_pairs=False):
        return Level.EASY
    if rehearsal.solve():
        return Level.MEDIUM
    with as_far_as_it_goes(steps):
        while take_a_hard_step(rehearsal, steps):
            if rehearsal.solve():
                return Level.HARD
    return Level.RANDOM


def take_a_hard_step(rehearsal: Rehearsal, steps: int) -> bool:
    """Settle whatever is certain, by any logic. Say whether anything was."""
    odds = exact_odds(rehearsal.sight(), steps)
    rehearsal.settle(sorted(odds.free | odds.cans))
    return bool(odds.free or odds.cans)
