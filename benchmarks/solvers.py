"""Our solvers against five libraries: solvers.py [SIDE]."""

import sys
from collections.abc import Iterator
from random import Random
from statistics import geometric_mean

from benchmarks.harness import corpus_file, finish, in_turns, judge, show
from benchmarks.peers import Case, rivals
from spamdesk import DequeQ, Maze
from spamdesk.files.maze_files import open_maze
from spamdesk.models.generators.recipes import Recipe, generate
from spamdesk.models.grid.cells import OPEN, WALL, Grid
from spamdesk.models.solvers.breadth_first import breadth_first

SIDE = int(sys.argv[1]) if sys.argv[1:] else 1001
SCATTERED_SHARE, ROUNDS = 0.25, 3
MAPS = ["maze512-32-9.map", "orz900d.map"]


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


def grids() -> Iterator[tuple[str, Grid]]:
    random = Random(1)
    scattered = [
        bytes(random.random() < SCATTERED_SHARE for _ in range(SIDE))
        for _ in range(SIDE)
    ]
    yield "Perfect maze", generate(Recipe(SIDE, SIDE, seed=1)).grid
    yield "Scattered walls", Grid.from_rows(scattered)
    yield "Open room", Grid.from_rows([bytes(SIDE)] * SIDE)
    for name in MAPS:
        if path := corpus_file(f"mazes/movingai/{name}"):
            yield name, open_maze(str(path)).grid


def race(name: str, case: Case) -> dict[str, float]:
    lengths = set()
    noting = {
        rival: lambda work=work: lengths.add(work())
        for rival, work in rivals(case).items()
    }
    seconds = in_turns(noting, ROUNDS)
    assert len(lengths) == 1, f"the routes differ in length: {lengths}"
    show(f"{name}, {lengths.pop():,} moves", seconds)
    return seconds


if __name__ == "__main__":
    results = [race(name, across(grid)) for name, grid in grids()]

    def ratio(one: str, other: str) -> tuple[str, float]:
        return f"{one} / {other}", geometric_mean(
            each[one] / each[other] for each in results
        )

    print("Geometric means:")
    judge(*ratio("pathfinding", "bfs"), at_least=15)
    judge(*ratio("networkx", "bfs"), at_least=10)
    judge(*ratio("turns", "bfs"), at_most=3)
    judge(*ratio("astar", "pyastar2d"), at_most=3)
    for compiled in ("scipy", "tcod"):
        print("  {}: {:.3g} (no target)".format(*ratio("bfs", compiled)))
    finish()
