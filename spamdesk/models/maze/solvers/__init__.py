"""The table of solvers. Menus and `--help` are built from it."""

from collections.abc import Callable
from typing import NamedTuple

from spamdesk.models.errors import SpamdeskError
from spamdesk.models.maze.problem import Frontiers, Problem, Search
from spamdesk.models.maze.solvers.a_star import a_star
from spamdesk.models.maze.solvers.all_paths import first_path
from spamdesk.models.maze.solvers.breadth_first import breadth_first
from spamdesk.models.maze.solvers.depth_first import depth_first
from spamdesk.models.maze.solvers.fewest_turns import fewest_turns
from spamdesk.models.wording import listing


class Solver(NamedTuple):
    """A search, the mark that prints its route, and words to explain it."""

    title: str
    search: Callable[[Problem, Frontiers], Search]
    mark: str
    frontier: str
    summary: str


BFS, TURNS, STACK, ALL, ASTAR = "bfs", "turns", "stack", "all", "astar"

SOLVERS = {
    BFS: Solver(
        "Breadth-first",
        breadth_first,
        mark="o",
        frontier="Queue, front first",
        summary="A queue serves the oldest cell first, so the search "
        "spreads in rings and the first route it finds is a shortest one.",
    ),
    TURNS: Solver(
        "Fewest turns",
        fewest_turns,
        mark="o",
        frontier="Queue, front first",
        summary="Breadth-first again, but each cell remembers its fewest "
        "turns. Of all shortest routes, this finds the straightest.",
    ),
    STACK: Solver(
        "Stack",
        depth_first,
        mark="!",
        frontier="Stack, top first",
        summary="A stack serves the newest cell first, so the search dives "
        "down one passage and takes any route it meets, however long.",
    ),
    ALL: Solver(
        "All paths",
        first_path,
        mark="!",
        frontier="Call stack, newest first",
        summary="Recursion lists every route that repeats no cell. After "
        "each one it backs up to the last choice that can still succeed.",
    ),
    ASTAR: Solver(
        "A*",
        a_star,
        mark="o",
        frontier="Priority queue, best first",
        summary="A priority queue serves the cell whose route could be "
        "shortest, so it finds a shortest route and explores less.",
    ),
}


def find_solver(name: str) -> Solver:
    """Look up a solver, with a helpful error for a wrong name."""
    if name not in SOLVERS:
        choices = listing(list(SOLVERS), "or")
        raise SpamdeskError(f"there is no solver {name!r}; use {choices}")
    return SOLVERS[name]
