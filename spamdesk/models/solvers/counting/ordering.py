"""Choose the order of the sweep. Its width decides the cost of counting."""

import random
from collections.abc import Iterator

from spamdesk.models.basics.errors import Budget
from spamdesk.models.solvers.counting.junctions import Graph

# Each further vertex on the boundary multiplies the states by about this.
GROWTH = 2.5
# Wider than this is hopeless, and would overflow a float.
WIDEST = 200
MOST_TRIES = 60
# One more try is worth it while the sweep costs this many times as much.
COST_OF_A_TRY = 60


def narrow_order(
    block: Graph, way_in: int, way_out: int, stride: int, budget: Budget
) -> list[int]:
    """Try row by row, column by column and some greedy orders."""
    orders = [
        sorted(block),
        sorted(block, key=lambda cell: (cell % stride, cell)),
    ]
    cost, best = min((_cost(block, order), order) for order in orders)
    random_source = random.Random(0)
    for tries, first in enumerate(_firsts(block, way_in, way_out)):
        if cost < (tries + 1) * COST_OF_A_TRY * len(block):
            break
        order = _greedy_order(block, first, random_source, budget)
        cost, best = min((cost, best), (_cost(block, order), order))
    return best


def _firsts(block: Graph, way_in: int, way_out: int) -> Iterator[int]:
    yield from (way_in, way_out)
    yield from random.Random(0).choices(sorted(block), k=MOST_TRIES)


def _cost(block: Graph, order: list[int]) -> float:
    """Estimate the states that a sweep in this order will meet."""
    place = {vertex: index for index, vertex in enumerate(order)}
    leaving = [0] * len(order)
    for vertex in order:
        leaving[max(place[other] for other in (vertex, *block[vertex]))] += 1
    width, cost = 0, 0.0
    for count in leaving:
        width += 1 - count
        cost += GROWTH ** min(width, WIDEST)
    return cost


def _greedy_order(
    block: Graph, first: int, random_source: random.Random, budget: Budget
) -> list[int]:
    """Always take the vertex that widens the boundary least."""
    unfinished = {vertex: len(edges) for vertex, edges in block.items()}
    done: dict[int, None] = {}
    candidates = {first: 0.0}

    def widening(vertex: int) -> tuple[int, float]:
        freed = sum(
            other in done and unfinished[other] == 1 for other in block[vertex]
        )
        return (unfinished[vertex] > 0) - freed, candidates[vertex]

    while candidates:
        budget.spend(len(candidates))
        vertex = min(candidates, key=widening)
        del candidates[vertex]
        done[vertex] = None
        for other in block[vertex]:
            unfinished[other] -= 1
            if other not in done:
                # Older candidates win ties, give or take a little luck.
                age = len(done) + random_source.uniform(0, len(candidates))
                candidates.setdefault(other, age)
    return list(done)
