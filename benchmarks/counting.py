"""Counting the routes of contest mazes, against graphillion (C++)."""

import resource
import sys
import time
from collections import defaultdict
from functools import partial
from itertools import count

from benchmarks.harness import corpus_file, finish, judge, show
from spamdesk import Maze, SpamdeskError
from spamdesk.workers import Worker

CONTESTS = ["japan2019hef.txt", "japan2024hef.txt"]
MOST_SECONDS, MOST_BYTES = 60, 3 * 2**30
CENTRE = "goal"


def contest_graph(maze: Maze) -> list[tuple[object, object]]:
    """One vertex for each contest cell, with the goals merged into one."""
    rows, goals = repr(maze).split("\n"), set(maze.destinations)
    edges = []
    for row in range(1, maze.rows, 2):
        for col in range(1, maze.cols, 2):
            for down, right in ((0, 1), (1, 0)):
                ends = (row, col), (row + 2 * down, col + 2 * right)
                if rows[row + down][col + right] != "*" and not goals >= set(
                    ends
                ):
                    edges.append(ends)
    # Each way into a goal stays an edge of its own.
    ways_in = [ends for ends in edges if goals & set(ends)]
    return [
        *(ends for ends in edges if ends not in ways_in),
        *(
            (CENTRE if end in goals else end, ends)
            for ends in ways_in
            for end in ends
        ),
    ]


def with_graphillion(text: str) -> tuple[int, float]:
    """This runs in a worker, so that its memory and time can be capped."""
    from graphillion import GraphSet

    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    maze = Maze.parse(text)
    began = time.perf_counter()
    numbers: dict[object, int] = defaultdict(count().__next__)
    GraphSet.set_universe(
        [(numbers[one], numbers[other]) for one, other in contest_graph(maze)]
    )
    routes = GraphSet.paths(numbers[maze.start], numbers[CENTRE]).len()
    return routes, time.perf_counter() - began


def race(name: str, text: str) -> None:
    began = time.perf_counter()
    routes = Maze.parse(text).count_paths()
    ours = time.perf_counter() - began
    try:
        [(counted, theirs)] = Worker(
            partial(with_graphillion, text), MOST_SECONDS
        ).results()
        assert counted == routes, f"the counts differ: {routes} and {counted}"
    except SpamdeskError as error:
        theirs = time.perf_counter() - began - ours
        print(f"graphillion did not finish: {error}")
    show(f"{name}, {routes:,} routes", {"ours": ours, "graphillion": theirs})
    judge("theirs / ours", theirs / ours, at_least=1)


if __name__ == "__main__":
    folder = corpus_file("mazes/micromouse") or sys.exit(
        "This needs SPAMDESK_CORPUS."
    )
    for contest in CONTESTS:
        race(contest, (folder / contest).read_text())
    finish()
