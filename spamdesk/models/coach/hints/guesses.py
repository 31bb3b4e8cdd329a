"""What to say when no cell can be cleared for certain."""

from spamdesk.models.basics.wording import percent
from spamdesk.models.coach.best_guess import BestGuess, best_guess
from spamdesk.models.coach.hints.hint import Hint, Rule
from spamdesk.models.coach.odds import Odds
from spamdesk.models.coach.visible_board import VisibleBoard

NOTHING_CERTAIN = "Nothing is certain."
NOTHING_FREE = "No cell is certainly free."
NEEDS_COUNT = "The count of cans may settle more, and gives the odds."


def failing(chance: float) -> str:
    return f"fails {percent(chance)} of the time"


def best(visible: VisibleBoard, odds: Odds, steps: int) -> Hint:
    guess = best_guess(visible, odds, steps)
    reason = described(visible, odds, guess)
    return Hint(Rule.GUESS, NOTHING_FREE, reason, guess=guess.cell)


def described(visible: VisibleBoard, odds: Odds, guess: BestGuess) -> str:
    name, risk = visible.size.name_of, odds.chances[guess.cell]
    words = f"The best guess is {name(guess.cell)}, which {failing(risk)}."
    safer = min(odds.chances, key=odds.chances.__getitem__)
    if percent(odds.chances[safer]) != percent(risk):
        words += (
            f" {name(safer)} is safer, at {percent(odds.chances[safer])}, "
            "but its number would tell you less."
        )
    if guess.wins is not None:
        words += f" The best play wins {percent(guess.wins)} of such games."
    return words


def safest(visible: VisibleBoard, odds: Odds) -> Hint:
    """The move that is likeliest to be right, be it to clear or to defuse."""
    if not odds.chances:
        reason = (
            NEEDS_COUNT if visible.hidden_cells() else "No cell is hidden."
        )
        return Hint(Rule.GUESS, NOTHING_CERTAIN, reason)
    risk, cell = min(
        (min(chance, 1 - chance), cell)
        for cell, chance in odds.chances.items()
    )
    move = "clear" if odds.chances[cell] == risk else "defuse"
    name = visible.size.name_of(cell)
    reason = f"The safest move is to {move} {name}, which {failing(risk)}."
    return Hint(Rule.GUESS, NOTHING_CERTAIN, reason, guess=cell)
