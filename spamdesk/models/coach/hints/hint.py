"""A hint, and the words that hints share."""

from collections.abc import Collection, Iterable
from enum import Enum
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

    def __str__(self) -> str:
        return self.told().replace("\n", " ")

    def told(self) -> str:
        """With a line for each step."""
        return "\n".join([self.headline, self.reason])


class Speaker:
    """Puts cells and clues into words."""

    def __init__(self, visible: VisibleBoard) -> None:
        self._visible = visible

    def cells(self, cells: Collection[int]) -> str:
        names = [
            self._visible.size.name_of(cell)
            for cell in sorted(cells)[:MOST_NAMED]
        ]
        if len(cells) > MOST_NAMED:
            names[-1] = f"{len(cells) - MOST_NAMED + 1:,} more"
        return listing(names)

    def number(self, clue: Clue) -> str:
        face = self._visible.faces[clue.cell]
        return f"the {face} at {self.cells([clue.cell])}"

    def need(self, clue: Clue) -> str:
        """Give "1 can", or "1 more can" if the number has some already."""
        has_some = clue.need < self._visible.faces[clue.cell]
        return plural(clue.need, "more can" if has_some else "can")

    def numbers(self, clues: Iterable[Clue]) -> str:
        names = list(map(self.number, clues))
        if len(names) > MOST_NAMED:
            more = len(names) - MOST_NAMED + 1
            names[MOST_NAMED - 1 :] = [f"{more} more numbers"]
        return listing(names)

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
        return Hint(
            rule,
            self.claims(free, cans),
            sentence(reason),
            frozenset(free),
            frozenset(cans),
            numbers,
        )
