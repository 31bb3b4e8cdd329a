"""Among all shortest routes, one with the fewest turns."""

from array import array
from collections.abc import Callable

from spamdesk.models.grid.cells import GOAL, Grid
from spamdesk.models.queues import Queue
from spamdesk.models.solvers import breadth_first
from spamdesk.models.solvers.lesson import Number
from spamdesk.models.solvers.problem import Problem, Solution


def fewest_turns(
    problem: Problem, new_queue: Callable[[], Queue[int]]
) -> Solution:
    """Search breadth-first, and count turns on the way.

    Each cell keeps the fewest turns of any shortest route to it, and *all*
    the headings that arrive with so few. That is enough to be exact: an
    arrival with one more turn can at best draw level by saving a turn here.

    Each heading is one bit, so `came_by[cell]` is a *set* of headings:
    `&` asks whether it holds one, and `|=` adds one.
    """
    cells, exits, moves = problem.grid.cells, problem.exits, problem.moves
    came_by = problem.new_links()
    depth = array("i", [0]) * len(cells)
    turns = array("i", [0]) * len(cells)
    queue = new_queue()
    queue.enqueue(problem.start)
    explored = 0
    while not queue.empty():
        cell = queue.dequeue()
        explored += 1
        if cells[cell] == GOAL:
            end = _straightest_goal(problem.grid, cell, depth, turns)
            return Solution(problem.route_to(end, came_by), explored, came_by)
        next_depth = depth[cell] + 1
        for heading, step in moves[exits[cell]]:
            neighbour = cell + step
            is_new = not came_by[neighbour]
            if is_new:
                depth[neighbour] = next_depth
                queue.enqueue(neighbour)
            elif depth[neighbour] != next_depth:
                continue  # No shortest route goes this way.
            goes_straight_on = heading & came_by[cell]
            cost = turns[cell] if goes_straight_on else turns[cell] + 1
            if is_new or cost < turns[neighbour]:
                turns[neighbour] = cost
                came_by[neighbour] = heading
            elif cost == turns[neighbour]:
                came_by[neighbour] |= heading
    return Solution(None, explored, came_by)


def _straightest_goal(
    grid: Grid, first: int, depth: "array[int]", turns: "array[int]"
) -> int:
    """Of the goals that are as near as the first, pick by fewest turns."""
    if depth[first] == 0:
        return first
    nearest = (goal for goal in grid.goals() if depth[goal] == depth[first])
    return min(nearest, key=turns.__getitem__)


LESSON = breadth_first.LESSON._replace(
    pseudocode="""
put the start in the queue          # begin
while the queue is not empty:       # empty
  take the cell at the front
  if it is a destination: stop      # goal
  for each open neighbour:
    if it is new: put it at the back  # put
    if it is one move further on:   # old
      keep the way with fewer turns
""",
    why="Every shortest way into a cell is seen before that cell is taken. "
    "So by then it knows the fewest turns that any of them needs.",
    number=Number.TURNS,
)
