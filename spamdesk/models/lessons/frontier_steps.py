"""The steps of any search, noted by a frontier that watches it run.

The real queue or stack holds numbered tickets in place of the cells. One
*step* of the search is one take.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Iterator
from itertools import count, islice
from operator import sub
from typing import Any

from spamdesk.models.lessons.layers import (
    SHADES,
    WAITING_BIT,
    GrowingLayer,
    Layer,
)
from spamdesk.models.lessons.steps import Steps
from spamdesk.models.solvers.problem import Problem, Solution
from spamdesk.models.solvers.table import Solver

# A search may use this many at once. It empties the older one first.
MOST_CONTAINERS = 2
BLOCK = 512


class FrontierSteps(Steps):
    """A search's frontier and explored cells, from step 0 to `count`."""

    def __init__(self, problem: Problem, solver: Solver) -> None:
        super().__init__(problem.grid, solver.algorithm_for(problem).lesson)
        self.cells = array("i")  # By ticket.
        self.put_at = array("i")  # By ticket: the step that put it in.
        self.taken = taken = array("i")  # The tickets, in the order they left.
        self.count = self._watch(problem, solver)
        self.peak_frontier = max(map(sub, count(1), self.put_at))
        size = len(problem.grid.cells)
        explored = array("i", map(self.cells.__getitem__, taken[: self.count]))
        self._layers = [
            GrowingLayer(size, self.cells, self.put_at, WAITING_BIT),
            GrowingLayer(size, explored, range(1, self.count + 1), SHADES),
        ]
        # Lets `frontier` leap over the long stretches that were put in later.
        self._oldest_in_block = [
            min(taken[first : first + BLOCK])
            for first in range(0, len(taken), BLOCK)
        ]

    def layers(self, step: int) -> list[Layer]:
        return [layer.at(step) for layer in self._layers]

    def frontier_size(self, step: int) -> int:
        return bisect_right(self.put_at, step) - step

    def frontier(self, step: int, most: int) -> list[int]:
        return [self.cells[ticket] for ticket in self.waiting(step, most)]

    def waiting(self, step: int, most: int) -> list[int]:
        """The tickets that would leave first."""
        most = min(most, self.frontier_size(step))
        return list(islice(self._waiting(step), most))

    def put_in(self, step: int) -> range:
        """The tickets that this step issued."""
        return range(
            bisect_left(self.put_at, step), bisect_right(self.put_at, step)
        )

    def watched(self, container: object) -> "Watched":
        return Watched(container, self)

    def study(self, problem: Problem, solver: Solver, found: Solution) -> None:
        """The search has ended, and what it left is still waiting."""

    def _watch(self, problem: Problem, solver: Solver) -> int:
        """Run the search, and count its steps. Then take what it left."""
        in_use: deque[Watched] = deque(maxlen=MOST_CONTAINERS)
        new_container = solver.algorithm_for(problem).new_container

        def new_frontier() -> Watched:
            in_use.append(self.watched(new_container()))
            return in_use[-1]

        self.study(
            problem, solver, next(solver.solutions(problem, new_frontier))
        )
        steps = len(self.taken)
        for frontier in in_use:
            while frontier:
                frontier.take()
        return steps

    def _waiting(self, step: int) -> Iterator[int]:
        """Yield what was put in by this step and is taken out after it."""
        issued = bisect_right(self.put_at, step)
        for block in range(step // BLOCK, len(self._oldest_in_block)):
            if self._oldest_in_block[block] < issued:
                first = max(step, block * BLOCK)
                for ticket in self.taken[first : (block + 1) * BLOCK]:
                    if ticket < issued:
                        yield ticket


class Watched:
    """Stands in for a queue, a stack, a list or a priority queue."""

    def __init__(self, real: object, steps: FrontierSteps) -> None:
        self._put = _method(real, "enqueue", "push", "append", "put")
        self._take = _method(real, "dequeue", "pop", "take")
        self._steps, self._length = steps, 0

    def put(self, cell: int, *priority: int) -> None:
        steps = self._steps
        self._put(len(steps.cells), *priority)
        steps.cells.append(cell)
        steps.put_at.append(len(steps.taken))
        self._length += 1

    def take(self) -> int:
        ticket: int = self._take()
        self._steps.taken.append(ticket)
        self._length -= 1
        return self._steps.cells[ticket]

    def empty(self) -> bool:
        return not self._length

    def __len__(self) -> int:
        return self._length

    enqueue = push = append = put
    dequeue = pop = take


def _method(real: object, *names: str) -> Any:
    return next(getattr(real, name) for name in names if hasattr(real, name))
