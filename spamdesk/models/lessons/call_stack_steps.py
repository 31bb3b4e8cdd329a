"""The steps of a recursion, on its way from one route to the next."""

from array import array

from spamdesk.models.grid.cells import Grid
from spamdesk.models.grid.route import Route, route_cells
from spamdesk.models.lessons.layers import (
    CALLED_BIT,
    SHADES,
    WAITING_BIT,
    GrowingLayer,
    Layer,
)
from spamdesk.models.lessons.steps import Steps
from spamdesk.models.solvers.lesson import Lesson


class CallStackSteps(Steps):
    """The call stack is the route so far, and no call is ever made in vain.

    So the calls return to where the two routes part, and go down the new one.
    """

    def __init__(
        self, grid: Grid, lesson: Lesson, before: Route | None, route: Route
    ) -> None:
        super().__init__(grid, lesson)
        old_cells = route_cells(grid, before) if before else ()
        self._old = old = array("i", old_cells)
        self._new = new = array("i", route_cells(grid, route))
        pairs = enumerate(zip(old, new, strict=False))
        self._shared = shared = next(
            (index for index, (one, other) in pairs if one != other), 0
        )
        self._returns = returns = len(old) - shared
        self.count = returns + len(new) - shared
        self.peak_frontier = max(len(old), len(new))
        size, calls = len(grid.cells), range(returns + 1, self.count + 1)
        returned = old[shared:][::-1]
        self._layers = [
            GrowingLayer(size, old, bytes(len(old)), WAITING_BIT),
            GrowingLayer(size, returned, range(1, returns + 1), SHADES),
            GrowingLayer(size, new[shared:], calls, CALLED_BIT),
        ]

    def walk(self) -> tuple[list[int], int]:
        """Each cell in turn, and how many of its moves come before step 0."""
        old, shared = self._old, self._shared
        returns = old[max(shared - 1, 0) : -1][::-1]
        return [*old, *returns, *self._new[shared:]], max(len(old) - 1, 0)

    def layers(self, step: int) -> list[Layer]:
        return [layer.at(step) for layer in self._layers]

    def frontier_size(self, step: int) -> int:
        return self._shared + abs(step - self._returns)

    def frontier(self, step: int, most: int) -> list[int]:
        """The cells of the newest calls."""
        cells = self._old if step < self._returns else self._new
        depth = self.frontier_size(step)
        return list(cells[max(0, depth - most) : depth][::-1])
