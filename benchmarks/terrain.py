"""The cheapest route over terrain, with each side building its own graph."""

from collections.abc import Callable
from functools import partial
from random import Random

import networkx
from pathfinding.core.grid import Grid as TheirGrid
from pathfinding.finder.a_star import AStarFinder
from pathfinding.finder.dijkstra import DijkstraFinder

from benchmarks.harness import finish, in_turns, judge, show
from spamdesk import Maze

SIDE, ROUNDS = 1001, 3
FIRST, LAST = (0, 0), (SIDE - 1, SIDE - 1)

Costs = list[list[int]]


def ours(solver: str, costs: Costs) -> float:
    rows = ("".join(map(str, row)).replace("1", " ") for row in costs)
    maze = Maze.parse("\n".join([f"{SIDE} {SIDE}", *rows, ""]))
    return maze.solve(solver, FIRST, LAST).cost


def with_pathfinding(solver: str, costs: Costs) -> float:
    grid, finder = (
        TheirGrid(matrix=costs),
        {"astar": AStarFinder, "dijkstra": DijkstraFinder}[solver](),
    )
    path, _ = finder.find_path(grid.node(*FIRST), grid.node(*LAST), grid)
    return sum(node.weight for node in path[1:])


def with_networkx(solver: str, costs: Costs) -> float:
    graph = networkx.grid_2d_graph(SIDE, SIDE)

    def weight(_tail: object, head: tuple[int, int], _edge: object) -> int:
        return costs[head[0]][head[1]]

    if solver == "dijkstra":
        return networkx.dijkstra_path_length(graph, FIRST, LAST, weight)
    return networkx.astar_path_length(
        graph, FIRST, LAST, lambda cell, end: sum(end) - sum(cell), weight
    )


def race(solver: str, costs: Costs) -> None:
    found = set()

    def noting(work: Callable[[str, Costs], float]) -> None:
        found.add(work(solver, costs))

    sides = {
        solver: ours,
        "pathfinding": with_pathfinding,
        "networkx": with_networkx,
    }
    seconds = in_turns(
        {name: partial(noting, work) for name, work in sides.items()}, ROUNDS
    )
    assert len(found) == 1, f"the costs differ: {found}"
    show(f"Cost {found.pop():,.0f}", seconds)
    for peer in ("pathfinding", "networkx"):
        judge(
            f"{peer} / {solver}", seconds[peer] / seconds[solver], at_least=5
        )


if __name__ == "__main__":
    random = Random(1)
    terrain = [
        [random.randint(1, 9) for _ in range(SIDE)] for _ in range(SIDE)
    ]
    for name in ("dijkstra", "astar"):
        race(name, terrain)
    finish()
