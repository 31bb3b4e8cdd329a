"""A*: a shortest route, steered by an estimate of the distance left."""

from array import array
from collections.abc import Callable

from spamdesk.models.maze.grid import GOAL
from spamdesk.models.maze.search.distances import COSTS, estimator
from spamdesk.models.maze.search.problem import Problem, Solution
from spamdesk.models.priority_queue import PriorityQueue


def a_star(
    problem: Problem, new_queue: Callable[[], PriorityQueue]
) -> Solution:
    """Explore the cell with the least distance so far plus estimate.

    The estimate is never too high, so no shorter route can be waiting when
    a goal leaves the queue.
    """
    cells, exits, moves = problem.grid.cells, problem.exits, problem.moves
    estimate = estimator(problem)
    came_by = problem.new_links()
    distance = array("q", [0]) * len(cells)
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
        for heading, step in moves[exits[cell]]:
            neighbour = cell + step
            if visited[neighbour]:
                continue
            so_far = distance[cell] + COSTS[heading]
            if not came_by[neighbour] or so_far < distance[neighbour]:
                distance[neighbour] = so_far
                came_by[neighbour] = heading
                queue.put(neighbour, so_far + estimate(neighbour))
    return Solution(None, explored, visited)
