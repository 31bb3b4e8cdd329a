"""Our solvers against five libraries: solvers.py [SIDE]."""

import sys
from collections.abc import Iterator
from random import Random
from statistics import geometric_mean

from benchmarks.harness import corpus_file, finish, in_turns, judge, show
from benchmarks.peers import Case, across, rivals
from spamdesk.files.maze_files import open_maze
from spamdesk.models.generators.recipes import Recipe, generate
from spamdesk.models.grid.cells import Grid

SIDE = int(sys.argv[1]) if sys.argv[1:] else 1001
SCATTERED_SHARE, ROUNDS = 0.25, 3
MAPS = ["maze512-32-9.map", "orz900d.map"]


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
