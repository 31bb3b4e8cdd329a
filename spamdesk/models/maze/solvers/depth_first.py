"""Depth-first search: some route, with an explicit stack."""

from spamdesk.models.maze.grid import GOAL
from spamdesk.models.maze.problem import Frontiers, Problem, Search


def depth_first(problem: Problem, frontiers: Frontiers) -> Search:
    """Always go on from the cell that was found last.

    A cell can be on the stack twice. Its newest entry is popped first, so
    each push overwrites the parent link, and the route is the true one.
    """
    cells, exits, moves = problem.grid.cells, problem.exits, problem.moves
    came_by = problem.new_links()
    visited = bytearray(len(cells))
    stack = frontiers.stack()
    stack.push(problem.start)
    explored = 0
    while not stack.empty():
        cell = stack.pop()
        if visited[cell]:
            continue
        visited[cell] = True
        explored += 1
        if cells[cell] == GOAL:
            return Search(problem.route_to(cell, came_by), explored, visited)
        for heading, step in moves[exits[cell]]:
            neighbour = cell + step
            if not visited[neighbour]:
                came_by[neighbour] = heading
                stack.push(neighbour)
    return Search(None, explored, visited)
