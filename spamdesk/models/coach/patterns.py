"""The names that players give to the logic beyond one number."""

from enum import StrEnum

from spamdesk.models.coach.deduction import Deduction
from spamdesk.models.coach.hints.hint import Rule
from spamdesk.models.coach.hints.proof import Prover
from spamdesk.models.coach.visible_board import VisibleBoard


class Pattern(StrEnum):
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    TWO_TWO = "2-2"
    PAIR = "pair"
    REDUCED = "reduced"
    COUNT = "count"
    CASES = "cases"

    @property
    def caption(self) -> str:
        return _CAPTIONS.get(self, f"the {self} pattern")


_CAPTIONS = {
    Pattern.PAIR: "comparing larger numbers",
    Pattern.REDUCED: "subtracting known cans",
    Pattern.COUNT: "counting the cans left",
    Pattern.CASES: "case analysis",
}
LESSONS = {
    Pattern.ONE_ONE: "When a 1 shares all its hidden cells with another 1, "
    "one can serves both. The other 1's own cells are free.",
    Pattern.ONE_TWO: "A 1 allows only one can in the cells that it shares "
    "with a 2. The 2 must find its other can elsewhere.",
    Pattern.ONE_TWO_ONE: "Along a wall of hidden cells, the cans lie beside "
    "the two 1s, and the cell beside the 2 is free.",
    Pattern.ONE_TWO_TWO_ONE: "Along a wall of hidden cells, the cans lie "
    "beside the two 2s, and the cells beside the 1s are free.",
    Pattern.TWO_TWO: "When a 2 shares all its hidden cells with another 2, "
    "two cans serve both. The other 2's own cells are free.",
    Pattern.PAIR: "The smaller number limits the cans in the cells that both "
    "touch. The larger must find the rest elsewhere.",
    Pattern.REDUCED: "Take from each number the known cans that it touches. "
    "Then compare what two neighbours still need.",
    Pattern.COUNT: "See how many cans the numbers need between them, and "
    "compare that with the cans that are left.",
    Pattern.CASES: "Suppose that a cell holds a can, and follow the numbers. "
    "If one of them breaks, the cell is free.",
}
_IN_A_ROW = (
    Pattern.ONE_TWO_TWO_ONE,
    Pattern.ONE_TWO_ONE,
    Pattern.ONE_TWO,
    Pattern.ONE_ONE,
    Pattern.TWO_TWO,
)


def pattern_for(prover: Prover, cell: int) -> Pattern | None:
    """Name the pattern that proves a cell, or None if one number does."""
    rule = prover.rule(cell)
    if rule is not Rule.TWO_NUMBERS:
        harder = {Rule.CANS_LEFT: Pattern.COUNT, Rule.CASES: Pattern.CASES}
        return harder.get(rule)
    *_, pair = (step for step in prover.chain(cell) if len(step.clues) > 1)
    greater, lesser = pair.clues
    apart = (
        f"{lesser.need}-{greater.need}"  # They need not stand side by side.
    )
    return exact_pattern(prover.visible, pair) or Pattern(apart)


def exact_pattern(visible: VisibleBoard, pair: Deduction) -> Pattern | None:
    greater, lesser = pair.clues
    if any(visible.faces[clue.cell] != clue.need for clue in pair.clues):
        return Pattern.REDUCED
    if f"{lesser.need}-{greater.need}" not in _IN_A_ROW:
        return Pattern.PAIR
    digits = _digits_in_line(visible, lesser.cell, greater.cell)
    return next((each for each in _IN_A_ROW if digits.startswith(each)), None)


def _digits_in_line(visible: VisibleBoard, first: int, second: int) -> str:
    """Give such as "1-2-1", for numbers side by side that know of no can."""
    (row, col), beside = map(visible.size.position_of, (first, second))
    down, right = beside[0] - row, beside[1] - col
    whole = {
        visible.size.position_of(clue.cell): clue.need
        for clue in visible.clues()
        if clue.need == visible.faces[clue.cell]
    }
    digits = []
    while abs(down) + abs(right) == 1 and (row, col) in whole:
        digits.append(str(whole[row, col]))
        row, col = row + down, col + right
    return "-".join(digits)
