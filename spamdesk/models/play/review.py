"""Grades each move on what could be seen when it was made."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from spamdesk.models.coach.best_guess import best_guess
from spamdesk.models.coach.hints import guesses
from spamdesk.models.coach.hints.hint import Hint, Rule, Speaker
from spamdesk.models.coach.hints.proof import Prover
from spamdesk.models.coach.odds import (
    WORK_BUDGET,
    as_far_as_it_goes,
    exact_odds,
)
from spamdesk.models.coach.patterns import Pattern, pattern_for
from spamdesk.models.play.game import Claim, Game


class Grade(Enum):
    """How sound a move was, from the plainest to the worst."""

    ONE_NUMBER = "certain from one number"
    TWO_NUMBERS = "certain from two numbers"
    CANS_LEFT = "certain from the cans left"
    CASES = "certain by cases"
    FORCED_GUESS = "a forced guess"
    NEEDLESS_GUESS = "a needless guess"
    MISTAKE = "a mistake"

    @property
    def is_certain(self) -> bool:
        return self.name in Rule.__members__

    @property
    def was_avoidable(self) -> bool:
        return self in (Grade.NEEDLESS_GUESS, Grade.MISTAKE)


BLAME = {
    Grade.FORCED_GUESS: "but you had to guess",
    Grade.NEEDLESS_GUESS: "and you did not have to guess",
    Grade.MISTAKE: "and you could have known",
}


class Graded(NamedTuple):
    """A move's grade, the cell that earned it, and any pattern missed."""

    number: int  # How many moves came before, pencil marks included.
    cell: int
    grade: Grade
    missed: Pattern | None = None


class Judgement(NamedTuple):
    move: Graded
    hint: Hint
    on_losing: str  # What to say first, if the move lost the game.


def review(game: Game, steps: int = WORK_BUDGET) -> list[Graded]:
    """Grade every move, but for any that passes the whole budget."""
    graded = []
    for claim in game.claims():
        with as_far_as_it_goes(steps):
            graded.append(_graded(claim, Prover(claim.visible, steps)))
    return graded


def mistakes_in(moves: Sequence[Graded]) -> int:
    return sum(move.grade.was_avoidable for move in moves)


def explain(claim: Claim, steps: int = WORK_BUDGET) -> Judgement:
    prover = Prover(claim.visible, steps)
    move = _graded(claim, prover)
    if move.grade is Grade.FORCED_GUESS:
        hint = _beside_the_best(claim, move.cell, steps)
    elif move.grade is Grade.NEEDLESS_GUESS:
        hint = _beside_the_certain(claim, move.cell, prover)
    else:
        hint = prover.hint([move.cell])
    if claim.wrong_marks:
        marks = Speaker(claim.visible).cells(claim.wrong_marks)
        cause = f"You cleared around a number, and had marked {marks} wrongly."
        hint = hint._replace(reason=f"{cause}\n{hint.reason}")
    name = claim.visible.size.name_of(move.cell)
    truth = "was free" if claim.is_can else "held a can"
    return Judgement(move, hint, f"{name} {truth}, {BLAME.get(move.grade)}.")


def _graded(claim: Claim, prover: Prover) -> Graded:
    """Grade a move by the worst of the cells that it clears."""
    grades = {cell: _grade(prover, cell, claim.is_can) for cell in claim.cells}
    cell = max(grades, key=lambda each: list(Grade).index(grades[each]))
    missed = None
    if grades[cell] is Grade.MISTAKE:
        missed = pattern_for(prover, cell)
    elif grades[cell] is Grade.NEEDLESS_GUESS:
        missed = pattern_for(prover, prover.clearable()[0])
    return Graded(claim.number, cell, grades[cell], missed)


def _grade(prover: Prover, cell: int, is_can: bool) -> Grade:
    """Grade one cell. A guess is needless only if a free cell was known."""
    truth = prover.is_can(cell)
    if truth is None:
        is_needless = prover.clearable()
        return Grade.NEEDLESS_GUESS if is_needless else Grade.FORCED_GUESS
    return Grade[prover.rule(cell).name] if truth == is_can else Grade.MISTAKE


def _risk_of(claim: Claim, cell: int, chance: float) -> str:
    deed = "Defusing" if claim.is_can else "Clearing"
    risk = guesses.failing(1 - chance if claim.is_can else chance)
    return f"{deed} {claim.visible.size.name_of(cell)} {risk}."


def _beside_the_certain(claim: Claim, cell: int, prover: Prover) -> Hint:
    hint = prover.hint(prover.clearable())
    risk = _risk_of(claim, cell, prover.odds.chances[cell])
    return hint._replace(headline=f"{risk} But {hint.headline}", guess=cell)


def _beside_the_best(claim: Claim, cell: int, steps: int) -> Hint:
    visible = claim.visible
    odds = exact_odds(visible, steps)
    best = best_guess(visible, odds, steps)
    risk = _risk_of(claim, cell, odds.chances[cell])
    why = (
        f"No cell was certainly free. {guesses.described(visible, odds, best)}"
    )
    return Hint(Rule.GUESS, risk, why, guess=best.cell)
