"""Every route that repeats no cell, by recursion, one after another."""

from collections.abc import Callable, Iterator

from spamdesk.models.basics.recursion import Recursion, recurse
from spamdesk.models.grid.cells import GOAL
from spamdesk.models.grid.route import Route
from spamdesk.models.solvers.dead_ends import DeadEndCheck, NoCheck
from spamdesk.models.solvers.lesson import Lesson
from spamdesk.models.solvers.problem import Problem, Solution


def all_paths(
    problem: Problem,
    new_trail: Callable[[], bytearray],
    new_check: type[DeadEndCheck | NoCheck] = DeadEndCheck,
) -> Iterator[Solution]:
    """Backtrack: step to a neighbour, list the routes from there, step back.

    The last solution has no route, and tells that there are no more.
    """
    cells = problem.grid.cells
    on_route = bytearray(len(cells))
    trail = new_trail()
    dead_ends = new_check(problem, on_route)

    def routes_from(cell: int) -> "Recursion[Route]":
        if cells[cell] == GOAL:
            yield problem.route(trail)
            return
        on_route[cell] = True
        for heading, step in dead_ends.moves_from(cell):
            neighbour = cell + step
            if not on_route[neighbour] and dead_ends.leads_to_goal(neighbour):
                trail.append(heading)
                yield routes_from(neighbour)
                trail.pop()
        on_route[cell] = False

    if dead_ends.leads_to_goal(problem.start):
        for route in recurse(routes_from(problem.start)):
            yield Solution(route, dead_ends.explored, dead_ends.reached)
    yield Solution(
        None, dead_ends.explored, dead_ends.reached, dead_ends.gave_up
    )


def plain_recursion(
    problem: Problem, new_trail: Callable[[], bytearray]
) -> Iterator[Solution]:
    """List the routes with no look ahead, walking into every dead end."""
    return all_paths(problem, new_trail, NoCheck)


PLAIN_LESSON = Lesson(
    """
routes_from(cell):                  # begin
  if it is a destination: report    # goal
  mark it as on the route
  for each open neighbour:
    if it is not on the route:
      routes_from(neighbour)        # on gave_up
  unmark it, and return             # back empty
""",
    why="The call stack is the route so far. A return unmarks its cell, so "
    "other routes may use it again. The stack solver never unmarks: it is "
    "far quicker, but finds only one route.",
    containers=("Call stack",),
    ends=("newest", "oldest"),
    rule="It calls the next neighbour that is off the route, or else returns.",
    entering="{cell} is open and off the route, so it is called from {last}.",
    leaving=(
        "There is nothing more to try from {last}. It is unmarked, and its "
        "call returns to {cell}."
    ),
    arriving="It is a destination, so the call stack is a route.",
)
LESSON = PLAIN_LESSON._replace(
    pseudocode=PLAIN_LESSON.pseudocode.replace(
        "is not on the route:", "can still get there:"
    ),
    why="The call stack is the route so far. Before each call it checks "
    "that a destination can still be reached, so no call is made in vain.",
)
