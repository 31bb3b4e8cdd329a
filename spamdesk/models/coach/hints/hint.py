"""A hint, the words that hints share, and the stages of telling one."""

from collections.abc import Collection, Iterable
from enum import Enum, IntEnum
from typing import NamedTuple

from spamdesk.models.basics.wording import listing, plural, sentence
from spamdesk.models.coach.visible_board import Clue, VisibleBoard

MOST_NAMED = 5


class Rule(Enum):
    ONE_NUMBER = "One number"
    TWO_NUMBERS = "Two numbers"
    CANS_LEFT = "The cans left"
    CASES = "Case analysis"
    GUESS = "A guess"


class Hint(NamedTuple):
    """A conclusion, the reason for it, and the cells that matter."""

    rule: Rule
    headline: str
    reason: str
    free: frozenset[int] = frozenset()
    cans: frozenset[int] = frozenset()
    numbers: frozenset[int] = frozenset()
    guess: int | None = None
    premises: frozenset[int] = frozenset()  # Cans proved on the way.
    # Hidden cells that the reason speaks of, each group by its words there.
    groups: tuple[tuple[str, frozenset[int]], ...] = ()

    def __str__(self) -> str:
        return self.told().replace("\n", " ")

    def told(self) -> str:
        """Give the hint with a line for each step."""
        return "\n".join([self.headline, self.reason])


def _some(all_names: Iterable[str], more: str) -> str:
    """List a few names, and count the rest."""
    names = list(all_names)
    if (rest := len(names) - MOST_NAMED + 1) > 1:
        names[MOST_NAMED - 1 :] = [f"{rest:,} {more}"]
    return listing(names)


class Speaker:
    """Puts cells and clues into words."""

    def __init__(self, visible: VisibleBoard) -> None:
        self._visible = visible

    def cells(self, cells: Collection[int]) -> str:
        return _some(map(self._visible.size.name_of, sorted(cells)), "more")

    def number(self, clue: Clue) -> str:
        face = self._visible.faces[clue.cell]
        return f"the {face} at {self.cells([clue.cell])}"

    def need(self, clue: Clue) -> str:
        """Give "1 can", or "1 more can" if the number has some already."""
        has_some = clue.need < self._visible.faces[clue.cell]
        return plural(clue.need, "more can" if has_some else "can")

    def numbers(self, clues: Iterable[Clue]) -> str:
        return _some(map(self.number, clues), "more numbers")

    def claims(self, free: Collection[int], cans: Collection[int]) -> str:
        claims = []
        if free:
            verb = "is" if len(free) == 1 else "are"
            claims.append(f"{self.cells(free)} {verb} free.")
        if cans:
            verb = "is a can" if len(cans) == 1 else "are cans"
            claims.append(f"{self.cells(cans)} {verb}.")
        return " ".join(claims)

    def hint(
        self,
        rule: Rule,
        reason: str,
        free: Collection[int] = (),
        cans: Collection[int] = (),
        clues: Iterable[Clue] = (),
    ) -> Hint:
        numbers = frozenset(clue.cell for clue in clues)
        words = self.claims(free, cans), sentence(reason)
        return Hint(rule, *words, frozenset(free), frozenset(cans), numbers)


LOOK_FOR = {
    Rule.ONE_NUMBER: "Each number says enough by itself.",
    Rule.TWO_NUMBERS: "Compare two numbers that share hidden cells.",
    Rule.CANS_LEFT: "Compare them with what the numbers still need.",
    Rule.CASES: "Suppose something of one cell, and follow it through.",
}


class Stage(IntEnum):
    """A hint comes in three parts, so that the player can stop it early."""

    WHERE = 1
    WHY = 2
    MOVE = 3


def next_stage(hint: Hint, stage: Stage | None) -> Stage:
    """Give the stage to tell next. A guess is told all at once."""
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
    headline, text = f"Look at {where}.", LOOK_FOR[hint.rule]
    look = Hint(hint.rule, headline, text, numbers=hint.numbers)
    if stage is Stage.WHERE:
        return look
    return look._replace(
        reason=hint.reason, premises=hint.premises, groups=hint.groups
    )
