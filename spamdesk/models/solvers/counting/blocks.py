"""Cut a graph at the vertices that every route must pass."""

from collections.abc import Iterator

from spamdesk.models.basics.recursion import Recursion, recurse
from spamdesk.models.solvers.counting.junctions import Graph


def blocks_between(
    graph: Graph, start: int, goal: int
) -> Iterator[tuple[Graph, int, int]]:
    """Yield each biconnected block on the way, with its way in and out.

    A route crosses these blocks one after another and can enter no other,
    so the counts for the blocks multiply.
    """
    block_of = {
        vertex: (way_in, members)
        for way_in, members in _blocks(graph, start)
        for vertex in members
    }
    way_out = goal
    while way_out != start:
        way_in, members = block_of[way_out]
        inside = {way_in, *members}
        block = {
            vertex: {
                other: ways
                for other, ways in graph[vertex].items()
                if other in inside
            }
            for vertex in inside
        }
        yield block, way_in, way_out
        way_out = way_in


def _blocks(graph: Graph, root: int) -> Iterator[tuple[int, list[int]]]:
    """Hopcroft and Tarjan's search: each block's top vertex and the rest."""
    number: dict[int, int] = {}
    earliest: dict[int, int] = {}  # The lowest number its subtree touches.
    unplaced: list[int] = []

    def visit(vertex: int) -> "Recursion[tuple[int, list[int]]]":
        number[vertex] = earliest[vertex] = len(number)
        unplaced.append(vertex)
        for other in graph[vertex]:
            if other in number:
                earliest[vertex] = min(earliest[vertex], number[other])
                continue
            first = len(unplaced)
            yield visit(other)
            earliest[vertex] = min(earliest[vertex], earliest[other])
            if earliest[other] >= number[vertex]:
                yield vertex, unplaced[first:]
                del unplaced[first:]

    return recurse(visit(root))


def simplify(block: Graph, keep: set[int]) -> None:
    """Merge edges in series (ways multiply) and in parallel (ways add)."""
    waiting = list(block)
    while waiting:
        vertex = waiting.pop()
        if vertex in keep or len(block.get(vertex, ())) != 2:
            continue
        (left, left_ways), (right, right_ways) = block.pop(vertex).items()
        del block[left][vertex], block[right][vertex]
        ways = block[left].get(right, 0) + left_ways * right_ways
        block[left][right] = block[right][left] = ways
        waiting += [left, right]
