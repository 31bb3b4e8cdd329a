"""Keeps backtracking out of dead ends."""

from functools import cache

from spamdesk.models.grid.cells import GOAL
from spamdesk.models.grid.headings import ANY_HEADING
from spamdesk.models.solvers.problem import Moves, Problem

MOST_PLAIN_CALLS = 20_000


class DeadEndCheck:
    """Checks that a branch leads to a goal, before the recursion enters it.

    Plain backtracking can spend years in a room with no way on. This check
    remembers the way that it found, and need not look again along it.
    """

    gave_up = False

    def __init__(self, problem: Problem, on_route: bytearray) -> None:
        self._problem, self._on_route = problem, on_route
        self._steps = problem.grid.steps
        self._way: list[int] = []  # Its cells, with the next one last.
        self.reached = bytearray(len(on_route))
        self.explored = 0

    def moves_from(self, cell: int) -> Moves:
        """The moves from a cell on the way, beginning with the way on."""
        problem = self._problem
        moves = problem.moves[problem.exits[cell]]
        return _with_step_first(moves, self._way[-1] - cell)

    def leads_to_goal(self, cell: int) -> bool:
        """Say whether it does so without crossing the route."""
        if not self._way:
            self._look_from(cell)
        return bool(self._way and self._way.pop())

    def _look_from(self, origin: int) -> None:
        """Search breadth-first. The parent links borrow the route's bytes."""
        problem, came_by, reached = self._problem, self._on_route, self.reached
        cells, exits, moves = problem.grid.cells, problem.exits, problem.moves
        came_by[origin] = ANY_HEADING
        found = [origin]
        for cell in found:  # The list grows at its end, like a queue.
            if cells[cell] == GOAL:
                self._note_way(origin, cell)
                break
            for heading, step in moves[exits[cell]]:
                if not came_by[neighbour := cell + step]:
                    came_by[neighbour] = heading
                    found.append(neighbour)
        self.explored += len(found) - sum(map(reached.__getitem__, found))
        for cell in found:
            came_by[cell], reached[cell] = 0, True

    def _note_way(self, origin: int, cell: int) -> None:
        way, came_by, steps = self._way, self._on_route, self._steps
        while cell != origin:
            way.append(cell)
            cell -= steps[came_by[cell]]
        way.append(origin)


class NoCheck:
    """Lets the recursion try everything, until it has made too many calls."""

    def __init__(self, problem: Problem, on_route: bytearray) -> None:
        self._problem, self._calls = problem, 0
        self.reached = bytearray(len(on_route))
        self.explored, self.gave_up = 0, False

    def moves_from(self, cell: int) -> Moves:
        return self._problem.moves[self._problem.exits[cell]]

    def leads_to_goal(self, cell: int) -> bool:
        self._calls += 1
        self.gave_up = self._calls > MOST_PLAIN_CALLS
        if not (self.gave_up or self.reached[cell]):
            self.reached[cell] = True
            self.explored += 1
        return not self.gave_up


@cache
def _with_step_first(moves: Moves, step: int) -> Moves:
    return tuple(sorted(moves, key=lambda move: move[1] != step))
