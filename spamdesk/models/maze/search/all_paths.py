"""Every route that repeats no cell, by recursion, one after another."""

from collections.abc import Iterator

from spamdesk.models.maze.grid import GOAL
from spamdesk.models.maze.route import Route
from spamdesk.models.maze.search.problem import Problem, Solution
from spamdesk.models.maze.search.scout import Scout
from spamdesk.models.recursion import Recursion, recurse


def all_paths(problem: Problem) -> Iterator[Solution]:
    """Backtrack: step to a neighbour, list the routes from there, step back.

    The last solution has no route, and tells that there are no more.
    """
    cells, start = problem.grid.cells, problem.grid.position_of(problem.start)
    on_route = bytearray(len(cells))
    headings = bytearray()
    scout = Scout(problem, on_route)

    def routes_from(cell: int) -> "Recursion[Route]":
        if cells[cell] == GOAL:
            yield Route(start, bytes(headings))
            return
        on_route[cell] = True
        for heading, step in scout.moves_from(cell):
            neighbour = cell + step
            if not on_route[neighbour] and scout.leads_to_goal(neighbour):
                headings.append(heading)
                yield routes_from(neighbour)
                headings.pop()
        on_route[cell] = False

    if scout.leads_to_goal(problem.start):
        for route in recurse(routes_from(problem.start)):
            yield Solution(route, scout.explored, scout.reached)
    yield Solution(None, scout.explored, scout.reached)
