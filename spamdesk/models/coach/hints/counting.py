"""Deductions from the number of cans left."""

from spamdesk.models.basics.wording import plural
from spamdesk.models.coach.hints.hint import Hint, Rule, Speaker
from spamdesk.models.coach.odds import Odds
from spamdesk.models.coach.visible_board import VisibleBoard


def cans_left_words(visible: VisibleBoard) -> str:
    left = visible.cans_left
    return f"{plural(left, 'can')} {'is' if left == 1 else 'are'} left"


def from_totals(visible: VisibleBoard, odds: Odds) -> Hint | None:
    """Settle the cells away from the numbers, if the count of cans can."""
    if not (odds.untouched and visible.has_count):
        return None
    say, left = Speaker(visible), cans_left_words(visible)
    fewest, most = odds.touched_cans
    clues = set().union(*(part.clues for part in odds.parts))
    touched = frozenset().union(*(clue.hidden for clue in clues))
    groups = (
        ("the numbers", touched),
        ("away from the numbers", frozenset(odds.untouched)),
    )
    if visible.cans_left == fewest:
        reason = (
            f"only {left}, and the numbers need at least {fewest} between "
            "them, so no can lies away from the numbers"
            if clues
            else f"{left}, so every hidden cell is free"
        )
        hint = say.hint(Rule.CANS_LEFT, reason, odds.untouched, (), clues)
        return hint._replace(groups=groups)
    if visible.cans_left - most == len(odds.untouched):
        reason = (
            f"{left}, and the numbers can take at most {most} of them, so "
            "the rest fill every cell away from the numbers"
            if clues
            else f"{left}, which is just as many as there are hidden cells"
        )
        hint = say.hint(Rule.CANS_LEFT, reason, (), odds.untouched, clues)
        return hint._replace(groups=groups)
    return None
