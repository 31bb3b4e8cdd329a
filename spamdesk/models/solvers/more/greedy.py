"""Greedy best-first search: some route, by the estimate alone."""

from collections.abc import Callable

from spamdesk.models.grid.cells import GOAL
from spamdesk.models.solvers.lesson import Lesson, Number
from spamdesk.models.solvers.more.distances import estimator
from spamdesk.models.solvers.more.priority_queue import PriorityQueue
from spamdesk.models.solvers.problem import Problem, Solution


def greedy(
    problem: Problem, new_queue: Callable[[], PriorityQueue]
) -> Solution:
    """Explore the cell that looks nearest to a goal."""
    cells, exits, moves = problem.grid.cells, problem.exits, problem.moves
    estimate = estimator(problem)
    came_by = problem.new_links()
    queue = new_queue()
    queue.put(problem.start, estimate(problem.start))
    explored = 0
    while not queue.empty():
        cell = queue.take()
        explored += 1
        if cells[cell] == GOAL:
            return Solution(problem.route_to(cell, came_by), explored, came_by)
        for heading, step in moves[exits[cell]]:
            neighbour = cell + step
            if not came_by[neighbour]:
                came_by[neighbour] = heading
                queue.put(neighbour, estimate(neighbour))
    return Solution(None, explored, came_by)


LESSON = Lesson(
    """
put the start in the queue          # begin
while the queue is not empty:       # empty
  take the cell of least h
  if it is a destination: stop      # goal
  for each open neighbour:
    if it is new:                   # old
      put it in with its h          # put
""",
    why="h is the way to the destination as if there were no walls. The "
    "search never asks how far it has come, so it is often quick, but a "
    "detour that looked good stays in its route.",
    containers=("Priority queue",),
    ends=("least h", ""),
    rule="It takes the cell with the least h. In a tie, it takes the newest.",
    leaving="Took {cell} from the queue with the least h, {h}.",
    entering="with h = {h}",
    number=Number.ESTIMATE,
    key=Number.ESTIMATE,
)
