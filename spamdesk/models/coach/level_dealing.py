"""Deals a board of one level.

As in `dealing`, a board is played and mended until it needs no repair.
It is kept if it then needs the logic of its level, and else dealt anew.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from spamdesk.models.basics.errors import Budget, OverBudgetError
from spamdesk.models.coach.dealing import (
    Seed,
    TooDenseError,
    deal,
    is_hopeless,
    opens_at_once,
    spared_cells,
)
from spamdesk.models.coach.layout import Layout, Size
from spamdesk.models.coach.levels import Level, take_a_hard_step
from spamdesk.models.coach.logic_solver import LogicSolver
from spamdesk.models.coach.move_cans import GentleCanMover

# The effort is counted in cells played, so a seed means the same anywhere.
EFFORT, EFFORT_A_TRIAL, EFFORT_A_REPAIR = 1_600_000, 150, 40
FEWEST_TRIALS = 40
SEARCHES_A_CELL = 20  # To look at a cell is that much less work.
MOST_TRIALS, MOST_HARD_STEPS, WORK_A_HARD_STEP = 40, 4, 100_000
# The step that gives a board its level should not be among the last cells.
LAST_FEW, MOST_PASSED_OVER = 12, 12
# Above this share of cans, the 3BV is brought near to a plain board's.
DENSE, LIKE_CHANCE, DRAWS = 0.25, 0.97, 2


class StableRandom(Random):
    """Random choices that are the same in every version of Python."""

    # Only `random()` itself is promised to stay the same.

    def choice(self, seq: Any) -> Any:
        return seq[int(self.random() * len(seq))]

    def some(self, items: Sequence[int], count: int) -> set[int]:
        return set(sorted(items, key=lambda _: self.random())[:count])


def deal_level(size: Size, first: int, seed: Seed, level: Level) -> Layout:
    if level is Level.RANDOM:
        return deal(size, first, seed, no_guess=False)
    dealer = _Dealer(size, first, level, StableRandom(seed))
    found: list[tuple[int, set[int]]] = []
    for cells_left, cans in dealer.boards():
        found.append((cells_left, cans))
        if cells_left > LAST_FEW or len(found) > MOST_PASSED_OVER:
            break
    if not found:
        raise TooDenseError(
            f"found no {level} board of {size} from this first cell"
        )
    return dealer.loosened(*max(found, key=lambda each: each[0]))


class _Dealer:
    def __init__(
        self, size: Size, first: int, level: Level, random: StableRandom
    ) -> None:
        self._size, self._first, self._level = size, first, level
        self._random, self._spared = random, spared_cells(size, first)
        self._places = sorted(set(range(size.cell_count)) - self._spared)
        effort = max(EFFORT, FEWEST_TRIALS * size.cell_count)
        self._budget = Budget(effort, "dealing")

    def boards(self) -> Iterator[tuple[int, set[int]]]:
        """Yield fair boards, each with the cells hidden at its key step."""
        with suppress(OverBudgetError):
            while not is_hopeless(self._size):
                cans = self._by_chance()
                if cells_left := self._make_fair(cans):
                    yield cells_left, cans

    def loosened(self, cells_left: int, cans: set[int]) -> Layout:
        """Spread the cans of a dense board, which repairs leave in blocks.

        Cans are moved from the one to the other, wherever the level holds.
        """
        layout = self._layout(cans)
        if len(cans) <= DENSE * self._size.cell_count:
            return layout
        wanted = LIKE_CHANCE * self._layout(self._by_chance()).three_bv()
        early_enough = min(cells_left, LAST_FEW + 1)
        self._budget = Budget(EFFORT // 2, "dealing")
        with suppress(OverBudgetError):
            while layout.three_bv() < wanted:
                layout = self._with_a_can_moved(layout, early_enough)
        return layout

    def _with_a_can_moved(self, layout: Layout, early_enough: int) -> Layout:
        count_at, choice = layout.counts.__getitem__, self._random.choice
        cans = sorted(layout.cans)
        free = [c for c in self._places if c not in layout.cans] or cans
        while True:
            crowded = max((choice(cans) for _ in range(DRAWS)), key=count_at)
            lonely = min(
                (choice(free) for _ in range(2 * DRAWS)), key=count_at
            )
            moved = set(layout.cans) - {crowded} | {lonely}
            cells_left, is_won = self._play(self._begun(moved))
            is_as_hard = is_won and cells_left >= early_enough
            if is_as_hard and len(moved) == len(cans):
                return self._layout(moved)

    def _by_chance(self) -> set[int]:
        return self._random.some(self._places, self._size.cans)

    def _layout(self, cans: set[int]) -> Layout:
        return Layout(self._size.rows, self._size.cols, cans, self._first)

    def _begun(self, cans: set[int]) -> LogicSolver:
        self._budget.spend(self._size.cell_count + EFFORT_A_TRIAL)
        solver = LogicSolver(self._size, cans)
        solver.settle([self._first])
        return solver

    def _make_fair(self, cans: set[int]) -> int:
        """Give 0 if that fails, or leaves the board below its level."""
        for _ in range(MOST_TRIALS):
            solver = self._begun(cans)
            cells_left, is_won = self._play(solver)
            if is_won:
                return cells_left
            self._mend(solver)
        return 0

    def _play(self, solver: LogicSolver) -> tuple[int, bool]:
        if self._level is Level.EASY:
            is_won = solver.solve(with_pairs=False)
            is_a_game = not opens_at_once(self._layout(solver.cans))
            return self._size.cell_count if is_a_game else 1, is_won
        if solver.solve(with_pairs=self._level is Level.HARD):
            return 0, True
        cells_left = len(solver.unknown)
        if self._level is Level.MEDIUM:
            return cells_left, solver.solve()
        for _ in range(MOST_HARD_STEPS):
            if not self._hard_step(solver):
                break
            if solver.solve():
                return cells_left, True
        return cells_left, False

    def _hard_step(self, solver: LogicSolver) -> bool:
        self._budget.spend(self._size.cell_count)
        with suppress(OverBudgetError):
            return take_a_hard_step(solver, WORK_A_HARD_STEP)
        self._budget.spend(WORK_A_HARD_STEP)
        return False

    def _mend(self, solver: LogicSolver) -> None:
        mover = GentleCanMover(solver, self._spared, self._random)
        with_pairs = self._level is not Level.EASY
        for _ in range(self._size.cell_count):
            searched, mover.cells_searched = mover.cells_searched, 0
            self._budget.spend(EFFORT_A_REPAIR + searched // SEARCHES_A_CELL)
            if not mover.mend() or solver.solve(with_pairs):
                break
