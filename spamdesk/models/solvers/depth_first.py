"""Depth-first search: some route, with an explicit stack."""

from collections.abc import Callable

from spamdesk.models.grid.cells import GOAL
from spamdesk.models.solvers.lesson import Lesson, Number
from spamdesk.models.solvers.problem import Problem, Solution
from spamdesk.models.stack import Stack


def depth_first(
    problem: Problem, new_stack: Callable[[], Stack[int]]
) -> Solution:
    """Find some route, always going on from the cell that was found last.

    A cell can be on the stack twice. Its newest entry is popped first, so
    each push overwrites the parent link, and the route is the true one.
    """
    cells, exits, moves = problem.grid.cells, problem.exits, problem.moves
    came_by = problem.new_links()
    visited = bytearray(len(cells))
    stack = new_stack()
    stack.push(problem.start)
    explored = 0
    while not stack.empty():
        cell = stack.pop()
        if visited[cell]:
            continue
        visited[cell] = True
        explored += 1
        if cells[cell] == GOAL:
            return Solution(problem.route_to(cell, came_by), explored, visited)
        for heading, step in moves[exits[cell]]:
            neighbour = cell + step
            if not visited[neighbour]:
                came_by[neighbour] = heading
                stack.push(neighbour)
    return Solution(None, explored, visited)


LESSON = Lesson(
    """
push the start                      # begin
while the stack is not empty:       # empty
  pop the cell on top
  if it was explored: skip it       # again
  if it is a destination: stop      # goal
  for each open neighbour:
    if it is not explored:          # old
      push it, noting where from    # put
""",
    why="The newest cell comes first, so the search dives down one passage "
    "and backs up only when it is stuck. It finds a route if there is one, "
    "but nothing makes that route short.",
    containers=("Stack",),
    ends=("top", "bottom"),
    rule="A stack serves the cell that was pushed last.",
    leaving="Popped {cell} from the top.",
    entering="the top",
    number=Number.ORDER,
)
