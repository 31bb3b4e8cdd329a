"""Dijkstra's algorithm: a cheapest route, with a priority queue."""

from array import array
from collections.abc import Callable

from spamdesk.models.grid.cells import GOAL
from spamdesk.models.solvers.lesson import Lesson, Number
from spamdesk.models.solvers.more.distances import LENGTHS
from spamdesk.models.solvers.more.priority_queue import PriorityQueue
from spamdesk.models.solvers.problem import Problem, Solution


def dijkstra(
    problem: Problem, new_queue: Callable[[], PriorityQueue]
) -> Solution:
    """Explore the cell that is cheapest to reach.

    A cell for which a cheaper way turns up is put in again. Its old entry
    comes out later, and is skipped.
    """
    cells, exits, moves = problem.grid.cells, problem.exits, problem.moves
    terrain = problem.grid.costs
    came_by = problem.new_links()
    cost = array("q", [0]) * len(cells)
    visited = bytearray(len(cells))
    queue = new_queue()
    queue.put(problem.start, 0)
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
                queue.put(neighbour, so_far)
    return Solution(None, explored, visited)


LESSON = Lesson(
    """
put the start in, at cost 0         # begin
while the queue is not empty:       # empty
  take the cheapest cell
  if it was explored: skip it       # again
  if it is a destination: stop      # goal
  for each open neighbour:
    if this way to it is cheaper:   # old
      put it in at its new cost     # put
""",
    why="Every other waiting cell costs at least as much, and going on only "
    "adds more. So when a cell is taken, no cheaper way to it can turn up.",
    containers=("Priority queue",),
    ends=("cheapest", ""),
    rule="It takes the cheapest cell. In a tie, it takes the newest.",
    leaving="Took {cell} from the queue at the least cost, {g}.",
    entering="at cost {g}",
    number=Number.COST,
    key=Number.COST,
)
