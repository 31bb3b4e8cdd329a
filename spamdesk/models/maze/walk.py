"""A person's own attempt at a maze."""

from spamdesk.models.maze.grid import GOAL
from spamdesk.models.maze.maze import Maze
from spamdesk.models.wording import plural


class Walk:
    """The cells walked so far, and the fewest moves that would do."""

    def __init__(self, maze: Maze, diagonal: bool) -> None:
        route = maze.solve(diagonal=diagonal)
        self.best = route.moves if route else None
        self.is_diagonal = diagonal
        self._problem = problem = maze.problem(diagonal)
        self._cell = problem.start
        self.positions = [problem.grid.position_of(problem.start)]

    @property
    def moves(self) -> int:
        return len(self.positions) - 1

    @property
    def has_arrived(self) -> bool:
        return self._problem.grid.cells[self._cell] == GOAL

    def step(self, heading: int) -> None:
        """Move one cell, unless a wall is in the way."""
        problem = self._problem
        if problem.exits[self._cell] & heading and not self.has_arrived:
            self._cell += problem.grid.steps[heading]
            self.positions.append(problem.grid.position_of(self._cell))

    def verdict(self) -> str:
        """Compare a finished walk with the best."""
        walked = f"You arrived in {plural(self.moves, 'move')}"
        extra = self.moves - (self.best or 0)
        if extra == 0:
            return f"{walked}. No route is shorter."
        return f"{walked}, {extra:,} more than the best."
