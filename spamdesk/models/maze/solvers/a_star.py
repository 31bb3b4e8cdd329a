"""A*: a shortest route, steered by an estimate of the distance left."""

from array import array
from collections.abc import Callable

from spamdesk.models.maze.grid import GOAL
from spamdesk.models.maze.headings import DIAGONAL, HEADINGS
from spamdesk.models.maze.problem import Frontiers, Problem, Search
from spamdesk.models.maze.solvers.two_stacks import with_two_stacks

# Whole numbers in the ratio 1 to √2, right to eleven places. With floats,
# rounding would make equally long routes look different.
STRAIGHT_COST, DIAGONAL_COST = 470_832, 665_857
COSTS = {
    heading: DIAGONAL_COST if heading in DIAGONAL else STRAIGHT_COST
    for heading in HEADINGS
}


def a_star(problem: Problem, frontiers: Frontiers) -> Search:
    """Explore the cell with the least distance so far plus estimate.

    The estimate is never too high, so no shorter route can be waiting when
    a goal leaves the queue.
    """
    cells = problem.grid.cells
    has_one_goal = cells.find(GOAL) == cells.rfind(GOAL) > 0
    if problem.diagonal or not has_one_goal:
        return _with_a_priority_queue(problem, frontiers)
    return with_two_stacks(problem, frontiers)


def _with_a_priority_queue(problem: Problem, frontiers: Frontiers) -> Search:
    cells, exits, moves = problem.grid.cells, problem.exits, problem.moves
    estimate = _estimator(problem)
    came_by = problem.new_links()
    distance = array("q", [0]) * len(cells)
    visited = bytearray(len(cells))
    queue = frontiers.priority_queue()
    queue.put(problem.start, estimate(problem.start))
    explored = 0
    while not queue.empty():
        cell = queue.take()
        if visited[cell]:
            continue
        visited[cell] = True
        explored += 1
        if cells[cell] == GOAL:
            return Search(problem.route_to(cell, came_by), explored, visited)
        for heading, step in moves[exits[cell]]:
            neighbour = cell + step
            if visited[neighbour]:
                continue
            so_far = distance[cell] + COSTS[heading]
            if not came_by[neighbour] or so_far < distance[neighbour]:
                distance[neighbour] = so_far
                came_by[neighbour] = heading
                queue.put(neighbour, so_far + estimate(neighbour))
    return Search(None, explored, visited)


def _estimator(problem: Problem) -> Callable[[int], int]:
    """Measure to the box around all goals, as if there were no walls."""
    stride = problem.grid.stride
    goals = array("i", problem.grid.goals()) or [problem.start]
    row_gaps = _gaps({goal // stride for goal in goals}, problem.grid.rows)
    col_gaps = _gaps({goal % stride for goal in goals}, problem.grid.cols)

    def straight(cell: int) -> int:
        gaps = row_gaps[cell // stride] + col_gaps[cell % stride]
        return gaps * STRAIGHT_COST

    def diagonal(cell: int) -> int:
        down, across = row_gaps[cell // stride], col_gaps[cell % stride]
        diagonals = down if down < across else across
        return abs(down - across) * STRAIGHT_COST + diagonals * DIAGONAL_COST

    return diagonal if problem.diagonal else straight


def _gaps(goal_lines: set[int], lines: int) -> list[int]:
    """How far each row (or column) lies outside the span of the goals."""
    first, last = min(goal_lines), max(goal_lines)
    before, after = range(first, 0, -1), range(1, lines - last + 1)
    return [*before, *[0] * (last - first + 1), *after]
