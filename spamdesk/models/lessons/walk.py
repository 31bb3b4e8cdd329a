"""A person's own attempt at a maze."""

from spamdesk.models.basics.wording import amount, listing, plural
from spamdesk.models.grid.cells import GOAL
from spamdesk.models.grid.route import Route
from spamdesk.models.maze import Maze
from spamdesk.models.solvers.table import DIJKSTRA, TURNS


class Walk:
    """The cells walked so far, and the best routes to compare them with."""

    def __init__(self, maze: Maze, diagonal: bool) -> None:
        self.straightest = self.cheapest = maze.solve(TURNS, diagonal=diagonal)
        if maze.grid.terrain or diagonal:
            self.cheapest = maze.solve(DIJKSTRA, diagonal=diagonal)
        self._problem = problem = maze.problem(diagonal)
        self._cell, self._headings = problem.start, bytearray()
        self.positions = [problem.grid.position_of(problem.start)]
        _ = problem.exits  # Slow on a large maze, so not left to the window.

    @property
    def route(self) -> Route:
        return self._problem.route(self._headings)

    @property
    def is_diagonal(self) -> bool:
        return self._problem.diagonal

    @property
    def has_arrived(self) -> bool:
        return self._problem.grid.cells[self._cell] == GOAL

    def step(self, heading: int) -> None:
        """Move one cell, unless a wall is in the way."""
        problem = self._problem
        if problem.exits[self._cell] & heading and not self.has_arrived:
            self._cell += problem.grid.steps[heading]
            self._headings.append(heading)
            self.positions.append(problem.grid.position_of(self._cell))

    def scores(self) -> dict[str, tuple[str, str]]:
        """Each measure of the walk, and of the best route if there is one."""
        ours, best, cheapest = self.route, self.straightest, self.cheapest
        least_cost = amount(cheapest.cost) if cheapest else ""
        scores = {
            "Moves": (f"{ours.moves:,}", f"{best.moves:,}" if best else ""),
            "Turns": (f"{ours.turns:,}", f"{best.turns:,}" if best else ""),
        }
        if self._problem.grid.terrain or self.is_diagonal:
            scores["Cost"] = amount(ours.cost), least_cost
        return scores

    def verdict(self) -> str:
        """Compare a finished walk with the best."""
        ours, best, cheapest = self.route, self.straightest, self.cheapest
        assert best and cheapest
        walked = f"You arrived in {plural(ours.moves, 'move')}"
        extra = ours.moves - best.moves
        merits = {
            "shorter": not extra,
            "as short and straighter": not extra and ours.turns == best.turns,
            "cheaper": best is not cheapest
            and amount(ours.cost) == amount(cheapest.cost),
        }
        unbeaten = [merit for merit, holds in merits.items() if holds]
        walked += f", {extra:,} more than the best." if extra else "."
        return walked + (
            f" No route is {listing(unbeaten, 'or')}." if unbeaten else ""
        )
