"""The table of solvers. Menus, `--help` and the replay are built from it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from spamdesk.models.errors import SpamdeskError
from spamdesk.models.maze.search import two_stacks
from spamdesk.models.maze.search.a_star import a_star
from spamdesk.models.maze.search.all_paths import all_paths
from spamdesk.models.maze.search.breadth_first import breadth_first
from spamdesk.models.maze.search.depth_first import depth_first
from spamdesk.models.maze.search.fewest_turns import fewest_turns
from spamdesk.models.maze.search.problem import Problem, Solution
from spamdesk.models.priority_queue import PriorityQueue
from spamdesk.models.queues import DequeQ
from spamdesk.models.stack import Stack
from spamdesk.models.wording import listing


class Algorithm(NamedTuple):
    """A search function, the frontier it is given, and where it applies."""

    search: Callable[..., Any]
    new_frontier: Callable[[], Any] | None
    frontier_title: str
    suits: Callable[[Problem], bool] = lambda _: True


class Solver(NamedTuple):
    """What a solver can do. Other code asks this, and never for its name."""

    title: str
    algorithms: list[Algorithm]  # The first that suits the problem runs.
    summary: str
    mark: str = "o"
    lists_routes: bool = False
    gives_directions: bool = False
    shows_dead_ends: bool = False

    def algorithm_for(self, problem: Problem) -> Algorithm:
        return next(each for each in self.algorithms if each.suits(problem))

    def solutions(self, problem: Problem) -> Iterator[Solution]:
        search, new_frontier, *_ = self.algorithm_for(problem)
        if self.lists_routes:
            yield from search(problem)
        else:
            yield search(problem, new_frontier)


BFS, STACK, ALL = "bfs", "stack", "all"

SOLVERS = {
    BFS: Solver(
        "Breadth-first",
        [Algorithm(breadth_first, DequeQ, "Queue, front first")],
        "A queue serves the oldest cell first, so the search "
        "spreads in rings and the first route it finds is a shortest one.",
    ),
    "turns": Solver(
        "Fewest turns",
        [Algorithm(fewest_turns, DequeQ, "Queue, front first")],
        "Breadth-first again, but each cell remembers its fewest "
        "turns. Of all shortest routes, this finds the straightest.",
        gives_directions=True,
    ),
    STACK: Solver(
        "Stack",
        [Algorithm(depth_first, Stack, "Stack, top first")],
        "A stack serves the newest cell first, so the search dives "
        "down one passage and takes any route it meets, however long.",
        mark="!",
        shows_dead_ends=True,
    ),
    ALL: Solver(
        "All paths",
        [Algorithm(all_paths, None, "Call stack, newest first")],
        "Recursion lists every route that repeats no cell. After "
        "each one it backs up to the last choice that can still succeed.",
        mark="!",
        lists_routes=True,
    ),
    "astar": Solver(
        "A*",
        [
            Algorithm(
                two_stacks.a_star,
                list,
                "Two stacks, best first",
                two_stacks.suits,
            ),
            Algorithm(a_star, PriorityQueue, "Priority queue, best first"),
        ],
        "It takes the cell whose route could be shortest, so it finds a "
        "shortest route and explores less. With one destination and no "
        "diagonals, two stacks do the work of its priority queue.",
    ),
}


def find_solver(name: str) -> Solver:
    """Look up a solver, with a helpful error for a wrong name."""
    if not isinstance(name, str) or name not in SOLVERS:
        choices = listing(list(SOLVERS), "or")
        raise SpamdeskError(f"there is no solver {name!r}; use {choices}")
    return SOLVERS[name]
