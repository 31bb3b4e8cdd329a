"""How time and memory grow with ten times the cells."""

import tracemalloc
from functools import partial

from benchmarks.harness import Work, finish, in_turns, judge
from spamdesk import Maze
from spamdesk.models.generators.recipes import Recipe, blank, generate
from spamdesk.models.grid.cells import MAX_SIDE

SIDES = (317, 1001)
SINGLE_ROUTE = ["bfs", "turns", "stack", "astar"]
ROUNDS, MOST_GROWTH = 15, 13


def peak_bytes(work: Work) -> int:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def jobs(side: int) -> dict[str, Work]:
    """The goal is walled in, so that no solver is lucky at one size only."""
    rows = repr(generate(Recipe(side, side, "kruskal", 10))).split("\n")
    rows[-3], rows[-2] = rows[-3][:-2] + "**", rows[-2][:-3] + "*D*"
    text = "\n".join(rows)
    solvers = {
        name: partial(Maze.parse(text).solve, name) for name in SINGLE_ROUTE
    }
    return {"loading": partial(Maze.parse, text), **solvers}


if __name__ == "__main__":
    small, large = map(jobs, SIDES)
    print("{0} × {0} against {1} × {1}:".format(*reversed(SIDES)))
    for job in small:
        seconds = in_turns({"small": small[job], "large": large[job]}, ROUNDS)
        judge(
            f"{job} time",
            seconds["large"] / seconds["small"],
            at_most=MOST_GROWTH,
        )
        judge(
            f"{job} memory",
            peak_bytes(large[job]) / peak_bytes(small[job]),
            at_most=MOST_GROWTH,
        )
    print("Breadth-first across the largest open room, grid included:")
    peak = peak_bytes(lambda: blank(MAX_SIDE, MAX_SIDE).solve("bfs"))
    judge("bytes a cell", peak / MAX_SIDE**2, at_most=16)
    finish()
