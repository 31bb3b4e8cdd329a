"""A sweep over the edges, after Knuth's Simpath.

Edges are decided one at a time: in the route, or not. The *boundary* is the
vertices with some edges decided and some not. All that matters about the past
is how the pieces of route end on the boundary, so pasts that agree on that
are counted together.

A state has a byte for each boundary slot: the slot itself if no chosen edge
touches that vertex, PASSED if two do, else the slot at the piece's other end.
An imaginary edge joins the two ends, so that a whole route is a cycle.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from spamdesk.models.basics.errors import Budget, OverBudgetError
from spamdesk.models.solvers.counting.junctions import Graph

PASSED = 255
MOST_SLOTS = 32
# Bounds memory, and ends a hopeless count long before the budget does.
MOST_STATES = 500_000

States = dict[bytes, int]


class Edge(NamedTuple):
    """An edge between two slots, and the slots that it is the last to use."""

    left: int
    right: int
    ways: int
    leaving: list[int]


def count_in_order(
    block: Graph, order: list[int], way_in: int, way_out: int, budget: Budget
) -> int:
    """Count the routes across one block."""
    edges = list(_edges(block, order, way_in, way_out))
    slots = 1 + max(max(edge.left, edge.right) for edge in edges)
    _check_width(slots, MOST_SLOTS, "junctions side by side")
    states = {bytes([1, 0, *range(2, slots)]): 1}
    routes = 0
    for edge in edges:
        budget.spend(len(states))
        _check_width(len(states), MOST_STATES, "partial routes at once")
        routes += _completed_by(edge, states)
        states = _decide(edge, states)
    return routes


def _check_width(width: int, most: int, what: str) -> None:
    if width > most:
        raise OverBudgetError(
            f"counting these routes exactly would pass the work budget of "
            f"{most:,} {what}"
        )


def _edges(
    block: Graph, order: list[int], way_in: int, way_out: int
) -> Iterator[Edge]:
    """List the edges in sweep order, and lend each vertex a slot."""
    place = {vertex: index for index, vertex in enumerate(order)}
    undecided = {vertex: len(edges) for vertex, edges in block.items()}
    slot_of = {way_in: 0, way_out: 1}
    spare: list[int] = []
    for vertex in order:
        earlier = [
            other for other in block[vertex] if place[other] < place[vertex]
        ]
        for other in sorted(earlier, key=undecided.__getitem__):
            for end in (other, vertex):
                if end not in slot_of:
                    slot_of[end] = spare.pop() if spare else len(slot_of)
                undecided[end] -= 1
            left, right = slot_of[other], slot_of[vertex]
            leaving = [
                slot_of.pop(end)
                for end in (other, vertex)
                if not undecided[end]
            ]
            spare += leaving
            yield Edge(left, right, block[vertex][other], leaving)


def _completed_by(edge: Edge, states: States) -> int:
    """Count the pasts in which this edge closes the only piece of route."""
    left, right, ways, _ = edge
    return ways * sum(
        pasts
        for state, pasts in states.items()
        if state[left] == right
        and all(
            mate in (slot, PASSED) or slot in (left, right)
            for slot, mate in enumerate(state)
        )
    )


def _decide(edge: Edge, states: States) -> States:
    """Give the states after this edge: each without it, and each with it."""
    left, right, ways, leaving = edge
    after: States = defaultdict(int, states)
    for state, pasts in states.items():
        left_end, right_end = state[left], state[right]
        if left_end not in (PASSED, right) and right_end != PASSED:
            joined = bytearray(state)
            joined[left] = joined[right] = PASSED
            joined[left_end], joined[right_end] = right_end, left_end
            after[bytes(joined)] += pasts * ways
    for slot in leaving:
        after = _retire(slot, after)
    return after


def _retire(slot: int, states: States) -> States:
    """Free a slot. A piece of route that ends there can never be joined."""
    kept: States = defaultdict(int)
    unused = bytes([slot])
    for state, pasts in states.items():
        if state[slot] == slot:
            kept[state] += pasts
        elif state[slot] == PASSED:
            kept[state[:slot] + unused + state[slot + 1 :]] += pasts
    return kept
