"""Works out what follows from a position, and keeps how each cell followed."""

from collections.abc import Collection, Set
from functools import cached_property

from spamdesk.models.coach.deduction import (
    Deduction,
    knowing,
    simplest_deductions,
)
from spamdesk.models.coach.hints import cases, counting, numbers
from spamdesk.models.coach.hints.hint import Hint, Rule, Speaker
from spamdesk.models.coach.odds import WORK_BUDGET, Odds, exact_odds
from spamdesk.models.coach.visible_board import (
    KNOWN_CAN,
    KNOWN_FREE,
    VisibleBoard,
)

MOST_STEPS_TOLD = 3


class Prover:
    """Proves cells by the simplest rule, and only as far as it is asked.

    Nothing is exposed on the way, so a proof rests on what could be seen.
    """

    def __init__(
        self, visible: VisibleBoard, steps: int = WORK_BUDGET
    ) -> None:
        self.visible, self._steps = visible, steps
        self._clues = visible.clues()
        self._free: set[int] = set()
        self._cans: set[int] = set()
        self._proofs: dict[int, Deduction] = {}
        self._order: dict[Deduction, int] = {}

    @cached_property
    def odds(self) -> Odds:
        """The odds for the cells that the simple rules leave open."""
        while self._deduce():
            pass
        return exact_odds(self._remainder(), self._steps)

    def is_can(self, cell: int) -> bool | None:
        """Say whether a cell is a can, or give None if that is unknown."""
        while cell not in self._proofs and self._deduce():
            pass
        if cell in self._proofs:
            return cell in self._cans
        odds = self.odds
        return cell in odds.cans if cell in odds.free | odds.cans else None

    def clearable(self) -> list[int]:
        """The cells that are the easiest to prove free."""
        while not self._free and self._deduce():
            pass
        if not self._free:
            return sorted(self.odds.free)
        return [min(sorted(self._free), key=self._difficulty)]

    def chain(self, cell: int) -> list[Deduction]:
        """List the simple steps that prove a cell, if simple ones do."""
        return self._leading_to({cell} & self._proofs.keys())

    def rule(self, cell: int) -> Rule:
        """Give the hardest rule that it takes to prove a certain cell."""
        if not (chain := self.chain(cell)):
            return self._by_harder_logic([cell]).rule
        is_simple = all(len(step.clues) == 1 for step in chain)
        return Rule.ONE_NUMBER if is_simple else Rule.TWO_NUMBERS

    def hint(self, cells: list[int], marked: Set[int] = frozenset()) -> Hint:
        """Explain one of these certain cells, from what can be seen.

        Pencil marks are never believed. But a step that proves only marked
        cans is no news, and is not told.
        """
        if chain := self.chain(cells[0]):
            last = numbers.explained(self.visible, chain.pop())
            last = last._replace(rule=self.rule(cells[0]))
        else:
            last = self._by_harder_logic(cells)
            counted = self._cans if last.rule is Rule.CANS_LEFT else ()
            last = self._with_the_subtraction(last, len(counted))
            used = self._settled_around(last.numbers)
            chain = self._leading_to([*used, *counted])
        news = [each for each in chain if each.free or each.cans - marked]
        return self._after(news, last)

    def _deduce(self) -> bool:
        """Make every deduction of the simplest kind that applies."""
        found = simplest_deductions(self._clues)
        for each in found:
            self._order[each] = len(self._order)
            self._free |= each.free
            self._cans |= each.cans
            for cell in each.free | each.cans:
                self._proofs.setdefault(cell, each)
        if found:
            self._clues = knowing(self._clues, self._free, self._cans)
        return bool(found)

    def _remainder(self) -> VisibleBoard:
        with_cans = self.visible.showing(self._cans, KNOWN_CAN)
        return with_cans.showing(self._free, KNOWN_FREE)

    def _difficulty(self, cell: int) -> tuple[int, int]:
        widths = [len(step.clues) for step in self.chain(cell)]
        return max(widths), len(widths)

    def _leading_to(self, cells: Collection[int]) -> list[Deduction]:
        waiting, needed = list(cells), set()
        while waiting:
            if (step := self._proofs[waiting.pop()]) not in needed:
                needed.add(step)
                waiting += self._premises(step)
        return sorted(needed, key=self._order.__getitem__)

    def _premises(self, step: Deduction) -> set[int]:
        """The cells by its numbers that had been settled before it."""
        cells: set[int] = set()
        for clue in step.clues:
            cells |= self._settled_around([clue.cell]) - clue.hidden
        is_satisfied = len(step.clues) == 1 and step.free
        return cells & self._cans if is_satisfied else cells

    def _settled_around(self, cells: Collection[int]) -> set[int]:
        around = self.visible.size.neighbours
        return {n for cell in cells for n in around[cell] if n in self._proofs}

    def _by_harder_logic(self, cells: list[int]) -> Hint:
        odds, visible = self.odds, self._remainder()
        by_totals = counting.from_totals(visible, odds)
        if by_totals and (by_totals.free | by_totals.cans) & set(cells):
            return by_totals
        return cases.from_cases(visible, odds, cells, self._steps)

    def _with_the_subtraction(self, hint: Hint, placed: int) -> Hint:
        """Show the sum, since the counter knows only of defused cans."""
        if not placed:
            return hint
        left = self.visible.cans_left
        words = (
            f"With {placed:,} of the {left:,} hidden cans placed, "
            f"that leaves {left - placed:,}."
        )
        return hint._replace(reason=f"{words}\n{hint.reason}")

    def _after(self, earlier: list[Deduction], last: Hint) -> Hint:
        """Put the earlier steps before the last. Of many, the first are
        only summed up.
        """
        untold, told = earlier[:-MOST_STEPS_TOLD], earlier[-MOST_STEPS_TOLD:]
        steps = [numbers.explained(self.visible, each) for each in told]
        lines = [f"{step.reason} So {step.headline}" for step in steps]
        free = set().union(*(each.free for each in untold))
        cans = set().union(*(each.cans for each in untold))
        if claims := Speaker(self.visible).claims(
            free.difference(*(step.free for step in steps)),
            cans.difference(*(step.cans for step in steps)),
        ):
            lines.insert(0, f"First, from the numbers beside them: {claims}")
        return last._replace(
            reason="\n".join([*lines, last.reason]),
            numbers=last.numbers.union(*(step.numbers for step in steps)),
            groups=(
                *last.groups,
                *(it for step in steps for it in step.groups),
            ),
            premises=frozenset().union(*(each.cans for each in earlier)),
        )
