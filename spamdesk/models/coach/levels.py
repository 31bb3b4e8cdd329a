"""A board's level: the least logic that wins it from its first click."""

from enum import StrEnum

from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.wording import listing
from spamdesk.models.coach.layout import Layout
from spamdesk.models.coach.logic_solver import LogicSolver
from spamdesk.models.coach.odds import (
    WORK_BUDGET,
    as_far_as_it_goes,
    exact_odds,
)


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    RANDOM = "random"  # As the level of a given board: it needs a guess.


NEEDS = {
    Level.EASY: "needs one number at a time, and never a guess",
    Level.MEDIUM: "needs you to compare two numbers, and never a guess",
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
    """Find a board's level. One that cannot be proved fair is random."""
    if first is None or first in layout.cans:
        return Level.RANDOM
    solver = LogicSolver(layout.size, set(layout.cans))
    solver.settle([first])
    if solver.solve(with_pairs=False):
        return Level.EASY
    if solver.solve():
        return Level.MEDIUM
    with as_far_as_it_goes(steps):
        while take_a_hard_step(solver, steps):
            if solver.solve():
                return Level.HARD
    return Level.RANDOM


def take_a_hard_step(solver: LogicSolver, steps: int) -> bool:
    """Settle whatever is certain, by any logic. Say whether anything was."""
    odds = exact_odds(solver.visible(), steps)
    solver.settle(sorted(odds.free | odds.cans))
    return bool(odds.free or odds.cans)
