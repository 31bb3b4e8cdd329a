"""The workloads that search real mazes."""

from functools import lru_cache, partial
from math import isqrt

from spamdesk.models.basics.wording import plural
from spamdesk.models.benchmark.entrants import Entrants, Setup
from spamdesk.models.benchmark.timing import TimedWork
from spamdesk.models.generators.recipes import Recipe, generate
from spamdesk.models.maze import Maze
from spamdesk.models.queues import DequeQ
from spamdesk.models.solvers.breadth_first import breadth_first
from spamdesk.models.solvers.problem import Problem
from spamdesk.models.solvers.table import RACED, SOLVERS

GENERATED_MAZE = Recipe(451, 451, "kruskal", loops=10)
# A search is timed at these fractions of its length.
DIVISORS = (100, 30, 10, 3, 1)
FEWEST_CELLS = 20
# How far a search may go, as a multiple of the effort's largest size.
REACH = 5
# Whether a solver is lucky in one maze should not decide the race.
MAZES_PER_SIZE = 3


class _Probe(DequeQ[int]):
    """Watches a search, and ends it after a given number of cells."""

    def __init__(self, cells: int) -> None:
        super().__init__()
        self._most = cells
        self.dequeued = self.enqueued = self.longest = self.last = 0

    def enqueue(self, item: int) -> None:
        super().enqueue(item)
        self.enqueued += 1
        self.longest = max(self.longest, self.enqueued - self.dequeued)

    def dequeue(self) -> int:
        self.dequeued += 1
        self.last = super().dequeue()
        return self.last

    def empty(self) -> bool:
        return super().empty() or self.dequeued == self._most


def _probed(problem: Problem, cells: int) -> _Probe:
    probe = _Probe(cells)
    breadth_first(problem, lambda: probe)
    return probe


def queues_in_a_maze(setup: Setup) -> Entrants:
    """Run the one real breadth-first search with each queue in turn."""
    whole = (setup.maze or generate(GENERATED_MAZE)).problem()
    full = _probed(whole, REACH * setup.effort.sizes[-1])
    parts = {full.dequeued // divisor for divisor in DIVISORS}
    sizes = {size for size in parts if size >= FEWEST_CELLS} | {full.dequeued}

    @lru_cache(maxsize=1)
    def shortened(cells: int) -> tuple[Problem, _Probe]:
        """Move the goal to the last of so many cells."""
        grid = whole.grid.with_goals([_probed(whole, cells).last])
        problem = Problem(grid, whole.start, diagonal=False)
        return problem, _probed(problem, cells)

    def prepare(name: str, size: int) -> TimedWork | None:
        problem, probe = shortened(size)
        if probe.longest > setup.capacity(name):
            return None
        search = partial(breadth_first, new_queue=setup.queues[name])
        operations = probe.enqueued + probe.dequeued
        return TimedWork(lambda _: map(search, [problem]), operations)

    note = (
        f"The queue never held more than {plural(full.longest, 'cell')} in "
        "this search. The times include the search's own work."
    )
    return Entrants(tuple(setup.queues), tuple(sorted(sizes)), prepare, note)


def solvers_in_mazes(setup: Setup) -> Entrants:
    """Time each solver from grid to route, in square mazes."""
    names = {SOLVERS[name].title: name for name in RACED}

    @lru_cache(maxsize=1)
    def mazes_of(size: int) -> list[Maze]:
        side = isqrt(size)
        return [
            generate(Recipe(side, side, "kruskal", seed=seed))
            for seed in range(MAZES_PER_SIZE)
        ]

    def prepare(title: str, size: int) -> TimedWork:
        mazes = mazes_of(size)
        return TimedWork(
            lambda _: (maze.solve(names[title]) for maze in mazes),
            operations=size * len(mazes),
        )

    sizes = tuple((isqrt(size) | 1) ** 2 for size in setup.effort.sizes)
    note = "All paths is timed up to its first route."
    return Entrants(tuple(names), sizes, prepare, note)
