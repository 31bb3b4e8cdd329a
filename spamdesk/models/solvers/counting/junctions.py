"""Reduce a maze to its junctions and the corridors between them."""

from spamdesk.models.basics.errors import Budget
from spamdesk.models.grid.cells import GOAL, byte_table, find_all
from spamdesk.models.solvers.problem import Problem

# graph[a][b] is the number of ways from a to b that pass no other vertex.
Graph = dict[int, dict[int, int]]

# A route ends at the first goal it touches, so all goals act as one vertex.
ANY_GOAL = -1
# Charged to the budget, which thereby bounds the graph's memory as well.
STEPS_PER_JUNCTION = 100

_BIT_COUNTS = byte_table({exits: exits.bit_count() for exits in range(256)})


def junction_graph(problem: Problem, budget: Budget) -> Graph:
    """Walk every corridor that can be reached from the start."""
    degree = _fill_dead_ends(problem)
    graph: Graph = {problem.start: {}}
    waiting = [problem.start]
    while waiting:
        junction = waiting.pop()
        budget.spend(STEPS_PER_JUNCTION)
        for _, step in problem.moves[problem.exits[junction]]:
            if not degree[junction + step]:
                continue
            other = _follow(problem, degree, junction, junction + step)
            if other == junction:
                continue  # A loop cannot be part of a route.
            graph[junction][other] = graph[junction].get(other, 0) + 1
            if other == ANY_GOAL:
                graph.setdefault(other, {})[junction] = graph[junction][other]
            elif other not in graph:
                graph[other] = {}
                waiting.append(other)
    return graph


def _fill_dead_ends(problem: Problem) -> bytearray:
    """Count each cell's neighbours, with dead ends filled in as 0."""
    degree = bytearray(problem.exits.translate(_BIT_COUNTS))
    cells = problem.grid.cells
    for cell in find_all(bytes(degree), 1):
        while (
            degree[cell] == 1 and cell != problem.start and cells[cell] != GOAL
        ):
            degree[cell] = 0
            for _, step in problem.moves[problem.exits[cell]]:
                if degree[cell + step]:
                    break
            cell += step
            degree[cell] -= 1
    return degree


def _follow(
    problem: Problem, degree: bytearray, behind: int, cell: int
) -> int:
    """Go along a corridor to the junction at its other end."""
    while problem.grid.cells[cell] != GOAL:
        if degree[cell] != 2 or cell == problem.start:
            return cell
        for _, step in problem.moves[problem.exits[cell]]:
            if degree[cell + step] and cell + step != behind:
                break
        behind, cell = cell, cell + step
    return ANY_GOAL
