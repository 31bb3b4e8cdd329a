"""Solutions as the window shows them: at their end, and at every step."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from spamdesk.models.maze.maze import Maze
from spamdesk.models.maze.replay.call_stack import CallStackSteps
from spamdesk.models.maze.replay.frontier import FrontierSteps
from spamdesk.models.maze.replay.route_layer import RouteLayer
from spamdesk.models.maze.route import Route, instructions
from spamdesk.models.maze.search import SOLVERS, Solver
from spamdesk.models.maze.search.problem import Problem

# The steps take about 20 bytes for each cell explored.
MOST_REPLAYED_CELLS = 4_200_000
MOST_LISTED_INSTRUCTIONS = 2_000

Steps = FrontierSteps | CallStackSteps


class Replay:
    """A solver's route of this index, ready to draw. `steps` comes later."""

    def __init__(
        self,
        problem: Problem,
        solver: Solver,
        index: int,
        clock: Callable[[], float],
    ) -> None:
        began = clock()
        solutions = solver.solutions(problem)
        self.route_before: Route | None = None
        if index and solver.lists_routes:
            self.route_before = next(islice(solutions, index - 1, None)).route
        route, self.explored, reached = next(solutions)
        self.seconds = clock() - began
        self.route, self.reached = route, bytes(reached)
        self.has_next = any(later.route for later in solutions)
        if route:
            _ = route.turns  # It is kept, so the window need not count them.
        self.route_layer = RouteLayer(problem.grid, route) if route else None
        lines = instructions(route) if route else ()
        self.instructions = list(islice(lines, MOST_LISTED_INSTRUCTIONS))
        self.frontier_title = solver.algorithm_for(problem).frontier_title
        self.steps: Steps | None = None


def record(
    maze: Maze,
    solvers: Sequence[str],
    diagonal: bool,
    index: int,
    clock: Callable[[], float],
) -> Iterator[tuple[str, Replay | Steps]]:
    """Yield every answer first, and then the steps, which take longer."""
    problem = maze.problem(diagonal)
    replays = {}
    for name in solvers:
        replays[name] = Replay(problem, SOLVERS[name], index, clock)
        yield name, replays[name]
    for name, replay in replays.items():
        solver, before = SOLVERS[name], replay.route_before
        if replay.explored > MOST_REPLAYED_CELLS:
            continue
        if not solver.lists_routes:
            yield name, FrontierSteps(problem, solver.algorithm_for(problem))
        elif replay.route is not None:
            yield name, CallStackSteps(problem.grid, before, replay.route)
