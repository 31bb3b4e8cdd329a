"""A*: a cheapest route, steered by an estimate of the cost that is left."""

from array import array
from collections.abc import Callable

from spamdesk.models.grid.cells import GOAL
from spamdesk.models.solvers.lesson import Lesson, Number
from spamdesk.models.solvers.more.distances import LENGTHS, estimator
from spamdesk.models.solvers.more.priority_queue import PriorityQueue
from spamdesk.models.solvers.problem import Problem, Solution


def a_star(
    problem: Problem, new_queue: Callable[[], PriorityQueue]
) -> Solution:
    """Explore the cell with the least cost so far plus estimate.

    The estimate is never too high, so no cheaper route can be waiting when
    a goal leaves the queue.
    """
    cells, exits, moves = problem.grid.cells, problem.exits, problem.moves
    terrain, estimate = problem.grid.costs, estimator(problem)
    came_by = problem.new_links()
    cost = array("q", [0]) * len(cells)
    visited = bytearray(len(cells))
    queue = new_queue()
    queue.put(problem.start, estimate(problem.start))
    explored = 0
    while not queue.empty():
        cell = queue.take()
        if visited[cell]:
            continue
        visited[cell] = True
        explored += 1
        if cells[cell] == GOAL:
            return Solution(problem.route_to(cell, came_by), explored, visited)
        paid = cost[cell]
        for heading, step in moves[exits[cell]]:
            neighbour = cell + step
            if visited[neighbour]:
                continue
            so_far = paid + LENGTHS[heading] * terrain[neighbour]
            if not came_by[neighbour] or so_far < cost[neighbour]:
                cost[neighbour] = so_far
                came_by[neighbour] = heading
                queue.put(neighbour, so_far + estimate(neighbour))
    return Solution(None, explored, visited)


LESSON = Lesson(
    """
put the start in the queue          # begin
while the queue is not empty:       # empty
  take the least f = g + h
  if it was explored: skip it       # again
  if it is a destination: stop      # goal
  for each open neighbour:
    if this way lowers its g:       # old
      put it in with its new f      # put
""",
    why="g is the cost so far. h is the moves that would be left with "
    "no walls. So no route through a cell costs less than its f, and when a "
    "destination has the least f, nothing cheaper can be waiting.",
    containers=("Priority queue",),
    ends=("least f", ""),
    rule="It takes the cell with the least f. In a tie, it takes the newest.",
    leaving="Took {cell}, as it has the least f ({f}).",
    entering="with f = {g} + {h} = {f}",
    number=Number.TOTAL,
    key=Number.TOTAL,
)
