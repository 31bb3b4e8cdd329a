"""A* for its commonest case: one destination, and no diagonal moves."""

from spamdesk.models.maze.grid import GOAL, Grid
from spamdesk.models.maze.headings import EAST, NORTH, SOUTH, WEST
from spamdesk.models.maze.problem import Frontiers, Problem, Search


def with_two_stacks(problem: Problem, frontiers: Frontiers) -> Search:
    """Follow every move toward the goal before any move away from it.

    A move toward the goal adds 1 to the distance and takes 1 off the
    estimate. A move away adds 1 to both. So only two priorities ever wait,
    and a stack for each is the whole priority queue.
    """
    exits, moves = problem.exits, problem.moves
    goal = problem.grid.cells.index(GOAL)
    toward = _headings_toward(goal, problem.grid)
    came_by = problem.new_links()
    visited = bytearray(len(exits))
    later = frontiers.bare_stack()
    later.append(problem.start)
    explored = 0
    while later:
        now, later = later, frontiers.bare_stack()
        while now:
            cell = now.pop()
            if visited[cell]:
                continue
            visited[cell] = True
            explored += 1
            if cell == goal:
                return Search(
                    problem.route_to(cell, came_by), explored, visited
                )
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
    return Search(None, explored, visited)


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
