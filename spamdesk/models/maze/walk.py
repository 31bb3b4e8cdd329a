"""A person's own attempt at a maze."""

from spamdesk.models.maze.grid import GOAL
from spamdesk.models.maze.plan import Plan
from spamdesk.models.maze.problem import Frontiers, Problem
from spamdesk.models.maze.solvers.breadth_first import breadth_first
from spamdesk.models.wording import plural


class Walk:
    """The cells walked so far, and the fewest moves that would do."""

    def __init__(self, problem: Problem, best: int | None) -> None:
        self._problem = problem
        self._cells = [problem.start]
        self.best, self.is_diagonal = best, problem.diagonal
        self.positions = [problem.grid.position_of(problem.start)]

    @property
    def moves(self) -> int:
        return len(self._cells) - 1

    @property
    def has_arrived(self) -> bool:
        return self._problem.grid.cells[self._cells[-1]] == GOAL

    def step(self, heading: int) -> None:
        """Move one cell, unless a wall is in the way."""
        problem, here = self._problem, self._cells[-1]
        if problem.exits[here] & heading and not self.has_arrived:
            self._cells.append(here + problem.grid.steps[heading])
            self.positions.append(problem.grid.position_of(self._cells[-1]))

    def verdict(self) -> str:
        """Compare a finished walk with the best."""
        walked = f"You arrived in {plural(self.moves, 'move')}"
        extra = self.moves - (self.best or 0)
        if extra == 0:
            return f"{walked}. No route is shorter."
        return f"{walked}, {extra:,} more than the best."


def start_walk(plan: Plan, diagonal: bool) -> Walk:
    problem = plan.problem(diagonal)
    route = breadth_first(problem, Frontiers()).route
    return Walk(problem, route.moves if route else None)
