"""Deductions that suppose the opposite, and find that it cannot be."""

from collections.abc import Iterator

from spamdesk.models.basics.errors import Budget
from spamdesk.models.coach.arrangements import Arrangements
from spamdesk.models.coach.deduction import knowing, simplest_deductions
from spamdesk.models.coach.hints.counting import cans_left_words
from spamdesk.models.coach.hints.hint import Hint, Rule, Speaker
from spamdesk.models.coach.odds import Odds, exact_odds, fits, work_budget
from spamdesk.models.coach.visible_board import (
    KNOWN_CAN,
    KNOWN_FREE,
    NO_COUNT,
    Clue,
    VisibleBoard,
)

CELLS_TO_COMPARE = 6


def from_cases(
    visible: VisibleBoard, odds: Odds, certain: list[int], steps: int
) -> Hint:
    """Explain one of these cells."""
    forced = set().union(*map(_forced_by_numbers, odds.parts))
    if by_count := [cell for cell in certain if cell not in forced]:
        return _by_count(visible, odds, by_count[0])
    clues, budget, say = visible.clues(), work_budget(steps), Speaker(visible)
    proofs = {
        cell: _witnesses(clues, cell, cell in odds.free, budget)
        for cell in certain[:CELLS_TO_COMPARE]
    }
    cell = min(proofs, key=lambda cell: len(proofs[cell]))
    clues, is_free = proofs[cell], cell in odds.free
    trouble = f"no placing of cans could satisfy {say.numbers(clues)} together"
    hint = _suppose(visible, Rule.CASES, cell, is_free, trouble, clues)
    story = _followed_through(say, clues, hint)
    return hint._replace(reason="\n".join([hint.reason, *story]))


def _followed_through(
    say: Speaker, clues: list[Clue], truth: Hint
) -> Iterator[str]:
    """Tell a case analysis: "Suppose that ... Then ... But ..."."""
    free, cans = truth.cans, truth.free
    yield f"Suppose that {say.claims(free, cans)}"
    while True:
        clues = knowing(clues, free, cans)
        for clue in clues:
            if not 0 <= clue.need <= len(clue.hidden):
                amount = "many" if clue.need < 0 else "few"
                yield f"But {say.number(clue)} then has too {amount} cans."
                return
        if not (found := simplest_deductions(clues)):
            yield f"But nothing then suits {say.numbers(clues)} at once."
            return
        used, free, cans = found[0]
        claims = say.claims(free, cans).replace(". ", " and ").rstrip(".")
        yield f"Then {claims}, by {say.numbers(used)}."


def _forced_by_numbers(part: Arrangements) -> set[int]:
    """The cells that would be certain even if any total of cans would do."""
    ways = sum(part.by_total.values())
    sums = part.weighted_cans(dict.fromkeys(part.by_total, 1))
    return {
        cell
        for group, cans in zip(part.groups, sums, strict=True)
        if cans in (0, ways * len(group.cells))
        for cell in group.cells
    }


def _by_count(visible: VisibleBoard, odds: Odds, cell: int) -> Hint:
    clues = [
        clue
        for part in odds.parts
        if any(cell in group.cells for group in part.groups)
        for clue in part.clues
    ]
    trouble = (
        "every way to satisfy the numbers would give the wrong count of "
        f"cans, since exactly {cans_left_words(visible)}"
    )
    is_free = cell in odds.free
    hint = _suppose(visible, Rule.CANS_LEFT, cell, is_free, trouble, clues)
    return hint._replace(
        reason=hint.reason + _wrong_count(visible, cell, is_free)
    )


def _wrong_count(visible: VisibleBoard, cell: int, is_free: bool) -> str:
    supposed = visible.showing([cell], KNOWN_CAN if is_free else KNOWN_FREE)
    odds = exact_odds(
        supposed._replace(size=visible.size._replace(cans=NO_COUNT))
    )
    fewest, most = (n + len(odds.cans) + is_free for n in odds.touched_cans)
    if fewest > visible.cans_left:
        return f"\nIt would take at least {fewest:,}."
    if (most := most + len(odds.untouched)) < visible.cans_left:
        return f"\nThere would be room for at most {most:,}."
    return ""


def _suppose(
    visible: VisibleBoard,
    rule: Rule,
    cell: int,
    is_free: bool,
    trouble: str,
    clues: list[Clue],
) -> Hint:
    say = Speaker(visible)
    opposite = "held a can" if is_free else "were free"
    reason = f"if {say.cells([cell])} {opposite}, {trouble}"
    free, cans = ([cell], []) if is_free else ([], [cell])
    touched = frozenset().union(*(clue.hidden for clue in clues))
    group = "placing of cans" if rule is Rule.CASES else "the numbers", touched
    return say.hint(rule, reason, free, cans, clues)._replace(groups=(group,))


def _witnesses(
    clues: list[Clue], cell: int, is_free: bool, budget: Budget
) -> list[Clue]:
    """Find a few clues that together rule out the opposite of the truth."""

    def rules_it_out(chosen: list[Clue]) -> bool:
        supposed = Clue(cell, frozenset([cell]), need=int(is_free))
        return not fits([supposed, *chosen], budget)

    chosen: list[Clue] = []
    reach = {cell}
    while not rules_it_out(chosen):  # Take in ever more distant clues.
        ring = [c for c in clues if c.hidden & reach and c not in chosen]
        reach.update(*(clue.hidden for clue in ring))
        chosen += ring
    for clue in chosen[::-1]:  # Then drop each one that is not needed.
        fewer = [other for other in chosen if other != clue]
        if rules_it_out(fewer):
            chosen = fewer
    return chosen
