"""Breadth-first search: a shortest route, with a queue and parent links."""

from collections.abc import Callable

from spamdesk.models.grid.cells import GOAL
from spamdesk.models.queues import Queue
from spamdesk.models.solvers.lesson import Lesson
from spamdesk.models.solvers.problem import Problem, Solution


def breadth_first(
    problem: Problem, new_queue: Callable[[], Queue[int]]
) -> Solution:
    """Explore cells in the order in which they were found.

    The queue hands out every cell at distance 1 before any at distance 2,
    and so on. So the first route to reach a cell is a shortest one.
    """
    cells, exits, moves = problem.grid.cells, problem.exits, problem.moves
    came_by = problem.new_links()  # Also tells which cells were found.
    queue = new_queue()
    queue.enqueue(problem.start)
    explored = 0
    while not queue.empty():
        cell = queue.dequeue()
        explored += 1
        if cells[cell] == GOAL:
            return Solution(problem.route_to(cell, came_by), explored, came_by)
        for heading, step in moves[exits[cell]]:
            neighbour = cell + step
            if not came_by[neighbour]:
                came_by[neighbour] = heading
                queue.enqueue(neighbour)
    return Solution(None, explored, came_by)


LESSON = Lesson(
    """
put the start in the queue          # begin
while the queue is not empty:       # empty
  take the cell at the front
  if it is a destination: stop      # goal
  for each open neighbour:
    if it is new:                   # old
      note where it came from
      put it at the back            # put
""",
    why="The queue hands out every cell at one distance before any that is "
    "further. So the first route to reach a cell is a shortest one.",
    containers=("Queue",),
    ends=("front", "back"),
    rule="A queue serves the cell that has waited longest.",
    leaving="Took {cell} from the front.",
    entering="the back at distance {distance}",
)
