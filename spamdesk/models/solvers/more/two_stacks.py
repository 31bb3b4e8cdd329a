"""A* for its commonest case: one destination, no terrain and no diagonals."""

from collections.abc import Callable

from spamdesk.models.grid.cells import GOAL, Grid
from spamdesk.models.grid.headings import EAST, NORTH, SOUTH, WEST
from spamdesk.models.solvers.more.a_star import LESSON as USUAL_LESSON
from spamdesk.models.solvers.problem import Problem, Solution


def suits(problem: Problem) -> bool:
    grid = problem.grid
    return grid.has_one_goal and not (problem.diagonal or grid.terrain)


def a_star(problem: Problem, new_stack: Callable[[], list[int]]) -> Solution:
    """Follow every move toward the goal before any move away from it.

    A move toward the goal adds 1 to the distance and takes 1 off the
    estimate. A move away adds 1 to both. So only two priorities ever wait,
    and a stack for each is the whole priority queue. They are plain lists,
    which saves a call for each use.
    """
    exits, moves = problem.exits, problem.moves
    goal = problem.grid.cells.index(GOAL)
    toward = _headings_toward(goal, problem.grid)
    came_by = problem.new_links()
    visited = bytearray(len(exits))
    later = new_stack()
    later.append(problem.start)
    explored = 0
    while later:
        now, later = later, new_stack()
        while now:
            cell = now.pop()
            if visited[cell]:
                continue
            visited[cell] = True
            explored += 1
            if cell == goal:
                route = problem.route_to(cell, came_by)
                return Solution(route, explored, visited)
            for heading, step in moves[exits[cell]]:
                neighbour = cell + step
                if visited[neighbour]:
                    continue
                if heading & toward[cell]:
                    came_by[neighbour] = heading
                    now.append(neighbour)
                elif not came_by[neighbour]:
                    came_by[neighbour] = heading
                    later.append(neighbour)
    return Solution(None, explored, visited)


def _headings_toward(goal: int, grid: Grid) -> bytes:
    """For each cell, the set of headings that bring it nearer to the goal."""
    goal_row, goal_col = divmod(goal, grid.stride)
    across = [EAST] * goal_col + [0] + [WEST] * (grid.stride - goal_col - 1)
    above, level, below = (
        bytes(heading | down for heading in across)
        for down in (SOUTH, 0, NORTH)
    )
    return b"".join(
        [*[above] * goal_row, level, *[below] * (grid.rows + 1 - goal_row)]
    )


LESSON = USUAL_LESSON._replace(is_relay=True)
