"""Each library's way from rows of cells to a route's number of moves."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import networkx
import numpy
import pyastar2d
import tcod.path
from pathfinding.core.grid import Grid as TheirGrid
from pathfinding.finder.breadth_first import BreadthFirstFinder
from scipy.sparse import coo_array, csgraph

from spamdesk import DequeQ, Maze
from spamdesk.models.basics.position import Position
from spamdesk.models.grid.cells import OPEN, WALL, Grid
from spamdesk.models.solvers.breadth_first import breadth_first
from spamdesk.models.solvers.table import SOLVERS


class Case(NamedTuple):
    """`walls` holds 1 for a wall and 0 for an open cell."""

    walls: list[list[int]]
    start: Position
    end: Position

    def maze(self) -> Maze:
        grid = Grid.from_rows([bytes(row) for row in self.walls])
        return Maze(grid).with_ends(self.start, self.end)


def ours(solver: str, case: Case) -> int:
    return len(case.maze().solve(solver).cells) - 1


def with_pathfinding(case: Case) -> int:
    grid = TheirGrid(matrix=case.walls, inverse=True)
    ends = grid.node(*case.start[::-1]), grid.node(*case.end[::-1])
    return len(BreadthFirstFinder().find_path(*ends, grid)[0]) - 1


def with_networkx(case: Case) -> int:
    cells = {
        (row, col)
        for row, line in enumerate(case.walls)
        for col, is_wall in enumerate(line)
        if not is_wall
    }
    graph = networkx.Graph()
    graph.add_edges_from(
        ((row, col), other)
        for row, col in cells
        for other in ((row + 1, col), (row, col + 1))
        if other in cells
    )
    return len(networkx.shortest_path(graph, case.start, case.end)) - 1


def with_scipy(case: Case) -> int:
    is_open = numpy.array(case.walls) == 0
    number = numpy.arange(is_open.size).reshape(is_open.shape)
    down, right = is_open[:-1] & is_open[1:], is_open[:, :-1] & is_open[:, 1:]
    tails = numpy.concatenate([number[:-1][down], number[:, :-1][right]])
    heads = numpy.concatenate([number[1:][down], number[:, 1:][right]])
    graph = coo_array(
        (numpy.ones(len(tails)), (tails, heads)), shape=(is_open.size,) * 2
    )
    _, parents = csgraph.breadth_first_order(
        graph.tocsr(), number[case.start], directed=False
    )
    route = [number[case.end]]
    while parents[route[-1]] >= 0:
        route.append(parents[route[-1]])
    return len(route) - 1


def with_tcod(case: Case) -> int:
    costs = 1 - numpy.array(case.walls, dtype=numpy.int8)
    finder = tcod.path.Pathfinder(
        tcod.path.SimpleGraph(cost=costs, cardinal=1, diagonal=0)
    )
    finder.add_root(case.start)
    return len(finder.path_to(case.end)) - 1


def searches_alone(case: Case) -> dict[str, Callable[[], int]]:
    """Both A* searches, each with its grid built beforehand."""
    weights = numpy.where(case.walls, numpy.inf, 1).astype(numpy.float32)
    problem = case.maze().problem()
    return {
        "astar": lambda: next(SOLVERS["astar"].solutions(problem)).route.moves,
        "pyastar2d": lambda: (
            len(pyastar2d.astar_path(weights, case.start, case.end)) - 1
        ),
    }


def rivals(case: Case) -> dict[str, Callable[[], int]]:
    return {
        "bfs": partial(ours, "bfs", case),
        "turns": partial(ours, "turns", case),
        "pathfinding": partial(with_pathfinding, case),
        "networkx": partial(with_networkx, case),
        "scipy": partial(with_scipy, case),
        "tcod": partial(with_tcod, case),
        **searches_alone(case),
    }


def main_region(grid: Grid) -> bytearray:
    """Flood from the middle onwards, until a flood fills most of the maze."""
    cell = len(grid.cells) // 2 + grid.stride // 2
    while True:
        cell = grid.cells.index(OPEN, cell + 1)
        problem = Maze(grid, grid.position_of(cell)).problem()
        problem.grid = grid.with_goals([])
        reached = breadth_first(problem, DequeQ).reached
        if 2 * (len(reached) - reached.count(0)) > grid.cells.count(OPEN):
            return reached


def across(grid: Grid) -> Case:
    """Go between the first and the last cell of the main region."""
    reached = main_region(grid)
    first, last = (
        len(reached) - len(reached.lstrip(b"\0")),
        len(reached.rstrip(b"\0")) - 1,
    )
    walls = [
        [int(cell == WALL) for cell in row] for row in grid.rows_of(grid.cells)
    ]
    return Case(walls, grid.position_of(first), grid.position_of(last))
