"""Everything the window shows of one search, prepared in one go."""

from array import array
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from spamdesk.models.maze.grid import Grid
from spamdesk.models.maze.journal import Journal
from spamdesk.models.maze.plan import Plan
from spamdesk.models.maze.problem import (
    Frontiers,
    Problem,
    Search,
    route_cells,
)
from spamdesk.models.maze.replay import CallStackReplay, FrontierReplay, Replay
from spamdesk.models.maze.route import Leg, Route, instructions
from spamdesk.models.maze.solvers import ALL, SOLVERS
from spamdesk.models.maze.solvers.all_paths import AllPaths
from spamdesk.models.maze.trail import Trail

# A replay takes about 20 bytes for each cell explored.
MOST_REPLAYED_CELLS = 4_200_000
MOST_LISTED_INSTRUCTIONS = 2_000


class Request(NamedTuple):
    """What to solve. `route_index` picks one of all paths, from 0."""

    plan: Plan
    solvers: Sequence[str]
    diagonal: bool = False
    route_index: int = 0


class Solution(NamedTuple):
    """One solver's answer. `has_next` says that all-paths has more."""

    solver: str
    search: Search
    seconds: float
    has_next: bool
    turns: int
    trail: Trail | None
    instructions: list[tuple[str, Leg | None]]


class Recording(NamedTuple):
    solver: str
    replay: Replay


def solve_and_record(
    request: Request, clock: Callable[[], float]
) -> Iterator[Solution | Recording]:
    """Yield every answer first, and then the replays, which take longer."""
    problem = request.plan.problem(request.diagonal)
    searches = []
    for solver in request.solvers:
        began = clock()
        if solver == ALL:
            previous, search, later = _nth_path(problem, request.route_index)
        else:
            previous, later = None, iter(())
            search = SOLVERS[solver].search(problem, Frontiers())
        seconds = clock() - began
        has_next = next(later, None) is not None
        yield _solution(solver, problem.grid, search, seconds, has_next)
        searches.append((solver, previous, search))
    for solver, previous, search in searches:
        if search.explored > MOST_REPLAYED_CELLS:
            continue
        if solver != ALL:
            yield Recording(solver, record(problem, solver))
        elif search.route is not None:
            yield Recording(
                solver, _calls(problem.grid, previous, search.route)
            )


def record(problem: Problem, solver: str) -> FrontierReplay:
    """Run a search again, with a frontier that takes notes."""
    journal = Journal()
    SOLVERS[solver].search(problem, journal.frontiers())
    return FrontierReplay(len(problem.exits), journal)


def _nth_path(
    problem: Problem, index: int
) -> tuple[Route | None, Search, Iterator[Route]]:
    """Give the route before, the search for this one, and those after."""
    paths = AllPaths(problem)
    routes = iter(paths)
    previous = next(islice(routes, index - 1, None), None) if index else None
    search = paths.outcome(next(routes, None))
    return previous, search._replace(reached=bytes(search.reached)), routes


def _calls(grid: Grid, previous: Route | None, route: Route) -> Replay:
    before = array("i", route_cells(grid, previous) if previous else ())
    return CallStackReplay(
        len(grid.cells), before, array("i", route_cells(grid, route))
    )


def _solution(
    solver: str, grid: Grid, search: Search, seconds: float, has_next: bool
) -> Solution:
    route = search.route
    if route is None:
        return Solution(solver, search, seconds, has_next, 0, None, [])
    listed = list(islice(instructions(route), MOST_LISTED_INSTRUCTIONS))
    trail = Trail(grid, route)
    return Solution(
        solver, search, seconds, has_next, route.turns, trail, listed
    )
