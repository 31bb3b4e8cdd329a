"""Every route that repeats no cell, by recursion, one after another."""

from collections import deque
from collections.abc import Iterator

from spamdesk.models.maze.grid import GOAL
from spamdesk.models.maze.headings import ANY_HEADING
from spamdesk.models.maze.problem import Frontiers, Problem, Search
from spamdesk.models.maze.route import Route
from spamdesk.models.recursion import Recursion, recurse


class AllPaths:
    """Backtracking that never walks into a dead end.

    Plain backtracking can spend years in a room with no way on. Here a scout
    first checks that a branch still leads to a goal. The way it found is the
    *guide*, which the recursion follows without asking again.
    """

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._steps = problem.grid.steps
        self._headings = bytearray()
        # Non-zero on the route so far and, while it looks, behind the scout.
        self._taken = bytearray(len(problem.exits))
        self.reached = bytearray(len(problem.exits))

    def __iter__(self) -> Iterator[Route]:
        guide = self._scout(self._problem.start)
        if guide is not None:
            yield from recurse(self._extend(self._problem.start, guide))

    def _extend(self, cell: int, guide: bytearray) -> "Recursion[Route]":
        """Yield every route that goes on from `cell`."""
        problem = self._problem
        if problem.grid.cells[cell] == GOAL:
            start = problem.grid.position_of(problem.start)
            yield Route(start, bytes(self._headings))
            return
        self._taken[cell] = ANY_HEADING
        guided = guide.pop()
        self._headings.append(guided)
        yield self._extend(cell + self._steps[guided], guide)
        for heading, step in problem.moves[problem.exits[cell]]:
            if heading == guided or self._taken[cell + step]:
                continue
            if (other_guide := self._scout(cell + step)) is not None:
                self._headings[-1] = heading
                yield self._extend(cell + step, other_guide)
        self._headings.pop()
        self._taken[cell] = 0

    def _scout(self, origin: int) -> bytearray | None:
        """Find a way to a goal that avoids the route, last move first."""
        problem, came_by = self._problem, self._taken
        came_by[origin] = ANY_HEADING
        waiting, seen = deque([origin]), [origin]
        while waiting and problem.grid.cells[waiting[0]] != GOAL:
            cell = waiting.popleft()
            for heading, step in problem.moves[problem.exits[cell]]:
                if not came_by[neighbour := cell + step]:
                    came_by[neighbour] = heading
                    waiting.append(neighbour)
                    seen.append(neighbour)
        guide = self._way_back(waiting[0], origin) if waiting else None
        for cell in seen:
            came_by[cell] = 0
            self.reached[cell] = True
        return guide

    def _way_back(self, cell: int, origin: int) -> bytearray:
        headings = bytearray()
        while cell != origin:
            headings.append(self._taken[cell])
            cell -= self._steps[headings[-1]]
        return headings

    def outcome(self, route: Route | None) -> Search:
        """Report a route together with all the looking done so far."""
        return Search(route, self.reached.count(True), self.reached)


def first_path(problem: Problem, frontiers: Frontiers) -> Search:
    """The first of all paths. Its frontier is the call stack."""
    paths = AllPaths(problem)
    return paths.outcome(next(iter(paths), None))
