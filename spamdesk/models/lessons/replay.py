"""Runs solvers for the window: first for their answers, then step by step."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from spamdesk.models.grid.route import Route, instructions
from spamdesk.models.lessons.call_stack_steps import CallStackSteps
from spamdesk.models.lessons.frontier_steps import FrontierSteps, NoStepsError
from spamdesk.models.lessons.path_steps import PathSteps, watch_path
from spamdesk.models.lessons.route_layer import RouteLayer
from spamdesk.models.lessons.search_steps import SearchSteps
from spamdesk.models.lessons.steps import Steps
from spamdesk.models.maze import Maze
from spamdesk.models.solvers.problem import Problem
from spamdesk.models.solvers.table import WATCHABLE, Solver

# The steps take about 20 bytes for each cell explored, and words far more.
MOST_REPLAYED_CELLS, MOST_EXPLAINED_CELLS = 4_200_000, 20_000
MOST_LISTED_INSTRUCTIONS = 200


class Replay:
    """A solver's route of this index, ready to draw. `steps` comes later."""

    def __init__(
        self,
        problem: Problem,
        solver: Solver,
        index: int,
    ) -> None:
        solutions = solver.solutions(problem)
        self.index = index if solver.lists_routes else 0
        self.route_before: Route | None = None
        if self.index:
            self.route_before = next(islice(solutions, index - 1, None)).route
        found = next(solutions)
        self.route = route = found.route
        self.explored, self.reached = found.explored, bytes(found.reached)
        self.failure = solver.failure if found.gave_up else ""
        self.has_next = any(later.route for later in solutions)
        if route:
            _ = route.turns, route.cost  # They are kept, for the window.
        self.route_layer = RouteLayer(problem.grid, route) if route else None
        lines = instructions(route) if route else ()
        self.instructions = list(islice(lines, MOST_LISTED_INSTRUCTIONS))
        self.steps: Steps | None = None

    @property
    def step_count(self) -> int:
        return self.steps.count if self.steps else 0


def record(
    maze: Maze,
    solvers: Sequence[str],
    diagonal: bool,
    order: str,
    index: int,
) -> Iterator[tuple[str, Replay | Steps | None]]:
    """Yield every answer first, and then the steps, which take longer."""
    problem = maze.problem(diagonal, order)
    replays = {}
    for name in solvers:
        replays[name] = Replay(problem, WATCHABLE[name], index)
        yield name, replays[name]
    for name, replay in replays.items():
        yield name, steps_to(replay, problem, WATCHABLE[name])


def replay_of(
    maze: Maze, name: str, order: str, diagonal: bool = False
) -> Replay:
    """Give a solver's answer and its steps at once."""
    problem, solver = maze.problem(diagonal, order), WATCHABLE[name]
    replay = Replay(problem, solver, 0)
    replay.steps = steps_to(replay, problem, solver)
    return replay


def steps_to(replay: Replay, problem: Problem, solver: Solver) -> Steps | None:
    """Note a search's steps. Give None if only its answer can be shown."""
    solver = solver.for_problem(problem)
    is_short = replay.explored <= MOST_EXPLAINED_CELLS
    if replay.explored > MOST_REPLAYED_CELLS:
        return None
    if solver.new_container is not bytearray:
        with suppress(NoStepsError):
            return (SearchSteps if is_short else FrontierSteps)(
                problem, solver
            )
        return None
    if not solver.plain_view:
        return watch_path(problem, solver, replay.index) if is_short else None
    if replay.route is None:
        return None
    grid, lesson = problem.grid, solver.lesson
    calls = CallStackSteps(grid, lesson, replay.route_before, replay.route)
    return PathSteps(grid, lesson, *calls.walk()) if is_short else calls
