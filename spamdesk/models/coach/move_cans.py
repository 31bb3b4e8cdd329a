"""Moves cans so that a logic solver that is stuck can go on."""

from random import Random

from spamdesk.models.coach.logic_solver import FLAGGED, OPENED, LogicSolver

# How often to draw at random before listing all the cells that would do.
BLIND_DRAWS = 40
# A repair that spreads the cans less evenly costs as many more moves.
NUMBERS_COMPARED, UNEVEN = 4, 1.5


class CanMover:
    def __init__(
        self, solver: LogicSolver, spared: set[int], random: Random
    ) -> None:
        self._solver, self._spared, self._random = solver, spared, random
        self.cells_searched = 0

    def mend(self) -> bool:
        """Make one number decisive. Say whether that was possible."""
        solver = self._solver
        numbers = solver.open_numbers()
        if not numbers:
            return self._breach_wall()
        cells = solver.unknown_around(self._random.choice(numbers))
        cans = [cell for cell in cells if cell in solver.cans]
        free = [cell for cell in cells if cell not in solver.cans]
        # Take all its cans away, or fill all its cells: whichever is less.
        fill = len(free) + self._random.random() < len(cans) + 0.5
        return self._swap(free if fill else cans, keep=set(cells))

    def _breach_wall(self) -> bool:
        """Remove one of the cans that seal off the unknown cells."""
        solver = self._solver
        self.cells_searched += len(solver.unknown)
        wall = {
            other
            for cell in solver.unknown
            for other in solver.neighbours[cell]
            if solver.state[other] == FLAGGED
        }
        return self._swap([self._random.choice(sorted(wall))], keep=set())

    def _swap(self, cells: list[int], keep: set[int]) -> bool:
        """Swap the content of each cell with an opposite one elsewhere."""
        keep = keep | self._spared
        for cell in cells:
            partner = self._partner(cell not in self._solver.cans, keep)
            if partner is None:
                return False
            self._solver.toggle_can(cell)
            self._solver.toggle_can(partner)
        return True

    def _partner(self, is_can: bool, keep: set[int]) -> int | None:
        """Prefer a cell that no deduction so far has relied on."""
        solver = self._solver

        def suits(cell: int) -> bool:
            return (cell in solver.cans) == is_can and cell not in keep

        def is_unseen(cell: int) -> bool:
            around = map(solver.state.__getitem__, solver.neighbours[cell])
            return cell in solver.unknown and OPENED not in around

        everywhere = range(len(solver.state))
        for _ in range(BLIND_DRAWS):
            cell = self._random.choice(everywhere)
            if suits(cell) and is_unseen(cell):
                return cell
        self.cells_searched += len(everywhere)
        unseen = filter(is_unseen, filter(suits, solver.unknown))
        choices = sorted(unseen) or list(filter(suits, everywhere))
        return self._random.choice(choices) if choices else None


class GentleCanMover(CanMover):
    """Moves as few cans as it can, and keeps them spread as chance would.

    Cans that are only ever taken from the edge pile up in a block.
    """

    def mend(self) -> bool:
        solver = self._solver
        numbers = sorted(solver.open_numbers())
        if not numbers:
            return self._breach_wall()
        self.cells_searched += len(numbers)
        share = len(solver.cans) / len(solver.state)
        is_crowded = solver.cans_unknown > share * len(solver.unknown)
        repairs: list[tuple[float, int, list[int], list[int]]] = []
        for _ in range(NUMBERS_COMPARED):
            cells = solver.unknown_around(self._random.choice(numbers))
            for fills in (False, True):
                moved = [c for c in cells if (c in solver.cans) != fills]
                cost = len(moved) + (0 if fills == is_crowded else UNEVEN)
                repairs.append((cost, len(repairs), moved, cells))
        *_, moved, cells = min(repairs)
        return self._swap(moved, keep=set(cells))
