"""Jump point search: A* that leaps over cells where nothing can happen."""

from collections.abc import Callable

from spamdesk.models.grid.cells import GOAL
from spamdesk.models.solvers.more.a_star import LESSON as A_STAR_LESSON
from spamdesk.models.solvers.more.distances import estimator
from spamdesk.models.solvers.more.jumps import Jumps
from spamdesk.models.solvers.more.priority_queue import PriorityQueue
from spamdesk.models.solvers.problem import Problem, Solution


def jump_points(
    problem: Problem, new_queue: Callable[[], PriorityQueue]
) -> Solution:
    """Open ground has many equally short routes, so follow only one kind.

    That kind changes its heading only where a wall ends, or in line with
    such a place. Those cells are the jump points, and only they are queued.
    """
    cells, steps = problem.grid.cells, problem.grid.steps
    estimate, onward = estimator(problem), Jumps(problem).onward
    distance, visited = {problem.start: 0}, bytearray(len(cells))
    came_by = {problem.start: (0, 0)}  # A heading, and how many moves.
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
            route = problem.route(_moves_to(cell, came_by, steps))
            return Solution(route, explored, visited)
        here = distance[cell]
        for heading, jump, step, length in onward(cell, came_by[cell][0]):
            if moves := jump(cell):
                point, so_far = cell + moves * step, here + moves * length
                if point not in distance or so_far < distance[point]:
                    distance[point], came_by[point] = so_far, (heading, moves)
                    queue.put(point, so_far + estimate(point))
    return Solution(None, explored, visited)


def _moves_to(
    cell: int, came_by: dict[int, tuple[int, int]], steps: dict[int, int]
) -> bytes:
    backwards = bytearray()
    while (jump := came_by[cell]) != (0, 0):
        heading, moves = jump
        backwards += bytes([heading]) * moves
        cell -= moves * steps[heading]
    return bytes(backwards[::-1])


LESSON = A_STAR_LESSON._replace(
    pseudocode="""
put the start in the queue          # begin
while the queue is not empty:       # empty
  take the least f = g + h
  if it was explored: skip it       # again
  if it is a destination: stop      # goal
  for each way worth going:
    run on until a turn could pay   # old
    put that cell in with its f     # put
""",
    why="On open ground a shortest route need turn only where a wall ends, "
    "or in line with such a place. So only those cells are queued, and A* "
    "does the rest.",
    idling="No jump from it leads anywhere new.",
)
