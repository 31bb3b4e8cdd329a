"""Breadth-first from both ends, until the two searches meet."""

from collections.abc import Callable, Iterable
from itertools import cycle

from spamdesk.models.grid.cells import GOAL
from spamdesk.models.grid.headings import ANY_HEADING, HEADINGS, opposite
from spamdesk.models.grid.route import Route
from spamdesk.models.queues import Queue
from spamdesk.models.solvers.lesson import Lesson
from spamdesk.models.solvers.problem import Problem, Solution

OPPOSITES = {heading: opposite(heading) for heading in HEADINGS}
FROM_START, FROM_GOALS = 1, 2


def bidirectional(
    problem: Problem, new_queue: Callable[[], Queue[int]]
) -> Solution:
    """Let the two sides take turns, each exploring one whole ring.

    With whole rings, the first meeting is on a shortest route. With one
    cell at a time, it might not be.
    """
    cells, exits, moves = problem.grid.cells, problem.exits, problem.moves
    came_by, found_by = bytearray(len(cells)), bytearray(len(cells))
    queues = {FROM_START: new_queue(), FROM_GOALS: new_queue()}
    ring_size = dict.fromkeys(queues, 0)

    def begin(side: int, ends: Iterable[int]) -> None:
        for cell in ends:
            came_by[cell], found_by[cell] = ANY_HEADING, side
            queues[side].enqueue(cell)
            ring_size[side] += 1

    begin(FROM_START, [problem.start])
    if cells[problem.start] == GOAL:
        queues[FROM_START].dequeue()
        return Solution(problem.route(b""), 1, found_by)
    begin(FROM_GOALS, problem.grid.goals())
    sides, explored = cycle(queues), 0
    while all(ring_size.values()):
        side = next(sides)
        queue, next_size = queues[side], 0
        for _ in range(ring_size[side]):
            cell = queue.dequeue()
            explored += 1
            for heading, step in moves[exits[cell]]:
                neighbour = cell + step
                if not found_by[neighbour]:
                    came_by[neighbour], found_by[neighbour] = heading, side
                    queue.enqueue(neighbour)
                    next_size += 1
                elif found_by[neighbour] != side:
                    route = _joined(problem, came_by, side, cell, heading)
                    return Solution(route, explored, found_by)
        ring_size[side] = next_size
    return Solution(None, explored, found_by)


def _joined(
    problem: Problem, came_by: bytearray, side: int, cell: int, heading: int
) -> Route:
    """Join the two halves, which met in a move from this cell."""
    steps = problem.grid.steps

    def way_to(cell: int) -> list[int]:
        """List the moves from a cell's own end, with the last one first."""
        headings = []
        while came_by[cell] != ANY_HEADING:
            headings.append(came_by[cell])
            cell -= steps[came_by[cell]]
        return headings

    ours, theirs = [heading, *way_to(cell)], way_to(cell + steps[heading])
    out, back = (ours, theirs) if side == FROM_START else (theirs, ours)
    return problem.route(
        bytes([*out[::-1], *map(OPPOSITES.__getitem__, back)])
    )


LESSON = Lesson(
    """
put S in one queue, D in the other  # begin
while neither is empty:             # empty
  take turns, a whole ring each:
    take the cell at the front
    for each open neighbour:
      if the other has it: stop     # goal
      if it is new:                 # old
        put it at the back          # put
""",
    why="Two small circles cover less ground than one large one. Each side "
    "grows by whole rings, so they first touch on a shortest route.",
    containers=("From S", "From D"),
    ends=("front", "back"),
    rule="The queues take turns, a whole ring each, and serve the oldest.",
    leaving="Took {cell} from the front.",
    arriving="The other side has found a neighbour of it, so the halves join.",
    entering="the back at distance {distance}",
)
