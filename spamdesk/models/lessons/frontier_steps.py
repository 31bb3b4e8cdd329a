"""The steps of any search, noted by a frontier that watches it run.

Each cell that is put in makes an *entry*, and the real queue or stack holds
the entries' numbers in place of the cells. One *step* is one take.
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


class NoStepsError(Exception):
    """A search does more than put bare cells in and take them out, once."""


class FrontierSteps(Steps):
    """A search's frontier and explored cells, from step 0 to `count`."""

    def __init__(self, problem: Problem, solver: Solver) -> None:
        super().__init__(problem.grid, solver.for_problem(problem).lesson)
        self.cells = array("i")  # By entry.
        self.put_at = array("i")  # By entry: the step that put it in.
        self.container_of = array("i")  # By entry: which one it went into.
        self.taken = taken = array("i")  # The entries, in the order they left.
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
        return [self.cells[entry] for entry in self.waiting(step, most)]

    def waiting(self, step: int, most: int) -> list[int]:
        """The entries that would leave first."""
        most = min(most, self.frontier_size(step))
        return list(islice(self._waiting(step), most))

    def put_in(self, step: int) -> range:
        """The entries that this step made."""
        return range(
            bisect_left(self.put_at, step), bisect_right(self.put_at, step)
        )

    def study(self, problem: Problem, solver: Solver, found: Solution) -> None:
        """Look at a search that has ended, while what it left still waits."""

    def _watch(self, problem: Problem, solver: Solver) -> int:
        """Run the search, and count its steps. Then take what it left."""
        in_use: deque[Watched] = deque(maxlen=MOST_CONTAINERS)
        solver, numbers = solver.for_problem(problem), count()

        def new_frontier() -> Watched:
            number, lesson = next(numbers), self.lesson
            if number >= len(lesson.containers) and not lesson.is_relay:
                raise NoStepsError
            in_use.append(Watched(solver.new_container(), number, self))
            return in_use[-1]

        found = next(solver.solutions(problem, new_frontier))
        # A search that begins again would be told as if it were one search.
        if not self.taken or self.cells.count(problem.start) != 1:
            raise NoStepsError
        self.study(problem, solver, found)
        steps = len(self.taken)
        for frontier in in_use:
            while frontier:
                frontier.take()
        return steps

    def _waiting(self, step: int) -> Iterator[int]:
        """Yield what was put in by this step and is taken out after it."""
        made = bisect_right(self.put_at, step)
        for block in range(step // BLOCK, len(self._oldest_in_block)):
            if self._oldest_in_block[block] < made:
                first = max(step, block * BLOCK)
                for entry in self.taken[first : (block + 1) * BLOCK]:
                    if entry < made:
                        yield entry


class Watched:
    """Stands in for a queue, a stack, a list or a priority queue."""

    def __init__(
        self, real: object, number: int, steps: FrontierSteps
    ) -> None:
        self._put = _method(real, "enqueue", "push", "append", "put")
        self._take = _method(real, "dequeue", "pop", "take")
        self._cells, self._put_at = steps.cells, steps.put_at
        self._taken, self._container_of = steps.taken, steps.container_of
        self._number, self._length = number, 0

    def put(self, cell: int, *priority: int) -> None:
        self._put(len(self._cells), *priority)
        try:
            self._cells.append(cell)
        except TypeError:  # It is more than a cell, such as one with a depth.
            raise NoStepsError from None
        self._put_at.append(len(self._taken))
        self._container_of.append(self._number)
        self._length += 1

    def take(self) -> int:
        entry: int = self._take()
        self._taken.append(entry)
        self._length -= 1
        return self._cells[entry]

    def empty(self) -> bool:
        return not self._length

    def __len__(self) -> int:
        return self._length

    enqueue = push = append = put
    dequeue = pop = take


def _method(real: object, *names: str) -> Any:
    return next(getattr(real, name) for name in names if hasattr(real, name))
