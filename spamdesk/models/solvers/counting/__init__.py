"""Count the routes through a maze exactly, without listing them.

1. `junctions` turns the cells into a small graph with weighted edges.
2. `blocks` keeps the parts that lie between the start and the goal.
3. `ordering` picks an order in which few junctions are half done at once.
4. `sweep` goes through in that order and adds up the routes.
"""

from spamdesk.models.basics.errors import Budget
from spamdesk.models.grid.cells import GOAL
from spamdesk.models.solvers.counting.blocks import blocks_between, simplify
from spamdesk.models.solvers.counting.junctions import ANY_GOAL, junction_graph
from spamdesk.models.solvers.counting.ordering import narrow_order
from spamdesk.models.solvers.counting.sweep import count_in_order
from spamdesk.models.solvers.problem import Problem

WORK_BUDGET = 20_000_000


def count_routes(problem: Problem, steps: int = WORK_BUDGET) -> int:
    """Count the routes that repeat no cell, or raise OverBudgetError."""
    if problem.grid.cells[problem.start] == GOAL:
        return 1
    budget = Budget(steps, "counting these routes exactly")
    graph = junction_graph(problem, budget)
    if ANY_GOAL not in graph:
        return 0
    routes = 1
    for block, way_in, way_out in blocks_between(
        graph, problem.start, ANY_GOAL
    ):
        simplify(block, keep={way_in, way_out})
        order = narrow_order(
            block, way_in, way_out, problem.grid.stride, budget
        )
        routes *= count_in_order(block, order, way_in, way_out, budget)
    return routes
