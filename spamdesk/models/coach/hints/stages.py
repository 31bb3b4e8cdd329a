"""A hint is given in three parts, so that the player can stop it early."""

from enum import IntEnum

from spamdesk.models.coach.hints.hint import Hint, Rule, Speaker
from spamdesk.models.coach.visible_board import VisibleBoard

LOOK_FOR = {
    Rule.ONE_NUMBER: "One number at a time is enough.",
    Rule.TWO_NUMBERS: "Compare two numbers that share hidden cells.",
    Rule.CANS_LEFT: "Compare them with what the numbers still need.",
    Rule.CASES: "Suppose something of one cell, and follow it through.",
}


class Stage(IntEnum):
    WHERE = 1
    WHY = 2
    MOVE = 3


def next_stage(hint: Hint, stage: Stage | None) -> Stage:
    """A guess has no reasoning to hold back."""
    if hint.rule is Rule.GUESS:
        return Stage.MOVE
    return Stage(min((stage or 0) + 1, Stage.MOVE))


def as_far_as(stage: Stage, hint: Hint, visible: VisibleBoard) -> Hint:
    if stage is Stage.MOVE:
        return hint
    is_counted = hint.rule is Rule.CANS_LEFT
    where = (
        "the cans left" if is_counted else Speaker(visible).cells(hint.numbers)
    )
    look = Hint(
        hint.rule,
        f"Look at {where}.",
        LOOK_FOR[hint.rule],
        numbers=hint.numbers,
    )
    if stage is Stage.WHERE:
        return look
    return look._replace(reason=hint.reason, premises=hint.premises)
