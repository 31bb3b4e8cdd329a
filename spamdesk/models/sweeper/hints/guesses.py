"""What to say when no cell can be cleared for certain."""

from spamdesk.models.sweeper.best_guess import BestGuess, best_guess
from spamdesk.models.sweeper.hints.hint import Hint, Rule
from spamdesk.models.sweeper.odds import Odds
from spamdesk.models.sweeper.sight import Sight
from spamdesk.models.wording import percent

NOTHING_CERTAIN = "Nothing is certain."
NEEDS_COUNT = "The count of cans may settle more, and gives the odds."


def failing(chance: float) -> str:
    return f"fails {percent(chance)} of the time"


def best(sight: Sight, odds: Odds, steps: int) -> Hint:
    guess = best_guess(sight, odds, steps)
    return Hint(
        Rule.GUESS,
        "No cell is certainly free.",
        described(sight, odds, guess),
        guess=guess.cell,
    )


def described(sight: Sight, odds: Odds, guess: BestGuess) -> str:
    name, risk = sight.size.name_of, odds.chances[guess.cell]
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


def safest(sight: Sight, odds: Odds) -> Hint:
    """The move that is likeliest to be right, be it to clear or to defuse."""
    if not odds.chances:
        reason = NEEDS_COUNT if sight.hidden_cells() else "No cell is hidden."
        return Hint(Rule.GUESS, NOTHING_CERTAIN, reason)
    risk, cell = min(
        (min(chance, 1 - chance), cell)
        for cell, chance in odds.chances.items()
    )
    move = "clear" if odds.chances[cell] == risk else "defuse"
    return Hint(
        Rule.GUESS,
        NOTHING_CERTAIN,
        f"The safest move is to {move} {sight.size.name_of(cell)}, "
        f"which {failing(risk)}.",
        guess=cell,
    )
