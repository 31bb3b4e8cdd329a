"""Mazes that are large enough for an estimate or a link to go wrong."""

from functools import cache
from itertools import product
from random import Random

import networkx
import pytest

from tests.models.solvers.brute_force import Puzzle, distance

SIDE = 25
every_maze = pytest.mark.parametrize("seed", range(60))


@cache
def case(seed):
    """A puzzle, its graph, and the graph's goals. No route passes a goal."""
    random = Random(seed)
    cells = list(product(range(SIDE), range(SIDE - seed % 4)))
    floor = [cell for cell in cells if random.random() < 0.72]
    start, *marked = random.sample(floor, random.choice([2, 2, 2, 4]))
    size = cells[-1][0] + 1, cells[-1][1] + 1
    puzzle = Puzzle(*size, set(floor), start, set(marked), seed % 2 == 1)
    graph = networkx.DiGraph()
    graph.add_node(start)
    graph.add_weighted_edges_from(
        (cell, other, distance([cell, other]))
        for cell in floor
        for other in puzzle.neighbours(cell)
        if cell not in marked
    )
    return puzzle, graph


def lengths(seed, weight=None):
    """The way to every cell, and to the nearest goal or else None."""
    puzzle, graph = case(seed)
    ways = networkx.shortest_path_length(graph, puzzle.start, weight=weight)
    ends = [ways[goal] for goal in puzzle.goals if goal in ways]
    return ways, min(ends, default=None)


def solution(seed, solver):
    puzzle, graph = case(seed)
    found = next(puzzle.maze.search(solver, puzzle.diagonal))
    assert not found.route or networkx.is_path(graph, found.route.cells)
    return found


@every_maze
@pytest.mark.parametrize("solver", ["bfs", "turns"])
def test_a_queue_explores_ring_after_ring(seed, solver):
    (ways, best), found = lengths(seed), solution(seed, solver)
    if best is None:
        assert (found.route, found.explored) == (None, len(ways))
        return
    assert found.route.moves == best
    nearer = sum(way < best for way in ways.values())
    assert nearer < found.explored <= sum(way <= best for way in ways.values())


@every_maze
def test_a_star_explores_only_what_its_estimate_allows(seed):
    (ways, best), found = lengths(seed, "weight"), solution(seed, "astar")
    puzzle, _ = case(seed)
    if best is None:
        assert (found.route, found.explored) == (None, len(ways))
        return
    assert found.route.distance == pytest.approx(best)

    def estimate(cell):
        """To the box around the goals."""
        short, long = sorted(
            max(min(ends) - here, here - max(ends), 0)
            for here, ends in zip(
                cell, zip(*puzzle.goals, strict=True), strict=True
            )
        )
        return long + short * (2**0.5 - 1 if puzzle.diagonal else 1)

    totals = [way + estimate(cell) - best for cell, way in ways.items()]
    certain = sum(total < -1e-6 for total in totals)
    assert certain < found.explored <= sum(total < 1e-6 for total in totals)
    assert found.explored == sum(map(bool, found.reached))


@every_maze
@pytest.mark.parametrize("solver", ["stack", "all"])
def test_a_depth_first_search_finds_a_route_if_there_is_one(seed, solver):
    (ways, best), found = lengths(seed), solution(seed, solver)
    assert (found.route is None) == (best is None)
    assert found.explored == sum(map(bool, found.reached)) <= len(ways)


@every_maze
@pytest.mark.parametrize(
    "solver", ["bfs", "turns", "stack", "all", "astar", "dijkstra", "greedy"]
)
def test_what_is_shaded_was_reached_and_holds_the_route(seed, solver):
    (ways, best), found = lengths(seed), solution(seed, solver)
    grid = case(seed)[0].maze.grid
    shaded = {
        grid.position_of(cell)
        for cell, mark in enumerate(found.reached)
        if mark
    }
    assert (
        set(found.route.cells if found.route else ways) <= shaded <= set(ways)
    )
    assert (best is None) == (found.route is None)
