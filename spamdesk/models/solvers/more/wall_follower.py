"""The right-hand rule: keep one hand on the wall, and walk."""

from collections.abc import Callable, Iterator

from spamdesk.models.grid.cells import GOAL
from spamdesk.models.grid.headings import EAST, NORTH, SOUTH, WEST
from spamdesk.models.solvers.lesson import Lesson, Number
from spamdesk.models.solvers.problem import Problem, Solution

RIGHT_OF = {NORTH: EAST, EAST: SOUTH, SOUTH: WEST, WEST: NORTH}
LEFT_OF = {right: heading for heading, right in RIGHT_OF.items()}


def wall_follower(
    problem: Problem, new_trail: Callable[[], bytearray]
) -> Solution:
    """Walk along the wall, keeping a trail with every loop cut out."""
    cells, steps = problem.grid.cells, problem.grid.steps
    trail = new_trail()
    moves_to = {problem.start: 0}  # For each cell on the trail, in order.
    reached = bytearray(len(cells))
    cell, reached[problem.start] = problem.start, True
    walk = _walk(problem)
    while cells[cell] != GOAL and (heading := next(walk, None)):
        cell += steps[heading]
        reached[cell] = True
        trail.append(heading)
        del trail[moves_to.setdefault(cell, len(trail)) :]
        while len(moves_to) > len(trail) + 1:
            moves_to.popitem()
    route = problem.route(trail) if cells[cell] == GOAL else None
    return Solution(route, reached.count(True), reached, gave_up=not route)


def _walk(problem: Problem) -> Iterator[int]:
    """Yield each move, until one would be made for the second time."""
    exits, steps = problem.exits, problem.grid.steps
    cell, first = problem.start, problem.headings[0]
    while not (walls := [each for each in RIGHT_OF if not exits[cell] & each]):
        yield first  # There is no wall to touch yet.
        cell += steps[first]
    heading = LEFT_OF[min(walls, key=problem.headings.index)]
    left_by = bytearray(len(exits))
    while exits[cell]:
        heading = RIGHT_OF[heading]
        while not exits[cell] & heading:
            heading = LEFT_OF[heading]
        if left_by[cell] & heading:
            return
        left_by[cell] |= heading
        yield heading
        cell += steps[heading]


LESSON = Lesson(
    """
put your right hand on a wall       # begin
until you are at a destination:     # goal
  try right, ahead, left, then back
  if you made that move before:
    give up: it would never end     # gave_up
  make the move                     # on
  cut any loop from the route       # back
""",
    why="The hand traces the outline of one connected wall. That passes the "
    "destination only if the destination touches the same wall.",
    containers=("Route so far",),
    ends=("here", "start"),
    rule=(
        "Its hand begins on the first wall in the order of neighbours. It "
        "turns right if it can, or else goes ahead, left or back."
    ),
    entering="{turned} and moved {heading} to {cell}.",
    leaving=(
        "{turned} and moved {heading} to {cell}. It has been here, so a loop "
        "of {loop} is cut from the route."
    ),
    number=Number.ORDER,
)
