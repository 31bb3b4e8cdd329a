"""The table of solvers. Menus, `--help` and the replay are built from it."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from operator import not_
from typing import Any, NamedTuple

from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.wording import listing
from spamdesk.models.solvers import (
    all_paths,
    breadth_first,
    depth_first,
    fewest_turns,
)
from spamdesk.models.solvers.dead_ends import MOST_PLAIN_CALLS
from spamdesk.models.solvers.lesson import Lesson
from spamdesk.models.solvers.more import (
    a_star,
    bidirectional,
    dijkstra,
    greedy,
    jump_points,
    two_stacks,
    wall_follower,
)
from spamdesk.models.solvers.more.priority_queue import PriorityQueue
from spamdesk.models.solvers.problem import Problem, Solution
from spamdesk.models.stack import Stack


class BareQueue:
    """A deque under a queue's names, with no Python call in between."""

    def __init__(self) -> None:
        cells: deque[int] = deque()
        self.enqueue, self.dequeue = cells.append, cells.popleft
        self.empty = partial(not_, cells)


class Algorithm(NamedTuple):
    """A search function, the container it is given, and where it applies.

    One that is given a `bytearray` keeps only its trail of moves there.
    """

    search: Callable[..., Any]
    new_container: Callable[[], Any]
    lesson: Lesson
    suits: Callable[[Problem], bool] = lambda _: True


class Solver(NamedTuple):
    """What a solver can do. Other code asks this, and never for its name."""

    title: str
    algorithms: list[Algorithm]  # The first that suits the problem runs.
    summary: str
    mark: str = "o"
    weighs_terrain: bool = False
    goes_diagonally: bool = True
    aims_at_one_goal: bool = False
    lists_routes: bool = False
    gives_directions: bool = False
    shows_dead_ends: bool = False
    is_raced: bool = False
    failure: str = ""  # What it says if it gives up.
    plain_view: str = ""  # Its like, of which every step can be seen.

    def algorithm_for(self, problem: Problem) -> Algorithm:
        return next(each for each in self.algorithms if each.suits(problem))

    def solutions(
        self, problem: Problem, new_container: Callable[[], Any] | None = None
    ) -> Iterator[Solution]:
        search, usual_container, *_ = self.algorithm_for(problem)
        found = search(problem, new_container or usual_container)
        yield from found if self.lists_routes else [found]

    def shortcomings(self, problem: Problem) -> list[str]:
        """What is asked of it here that it cannot do."""
        grid = problem.grid
        remarks = {
            "ignores terrain": grid.terrain and not self.weighs_terrain,
            "makes no diagonal moves": problem.diagonal
            and not self.goes_diagonally,
            "steers for the box around the destinations": self.aims_at_one_goal
            and not grid.has_one_goal,
        }
        return [
            f"{self.title} {remark}."
            for remark, holds in remarks.items()
            if holds
        ]


BFS, TURNS, STACK, ALL, PLAIN_ALL = "bfs", "turns", "stack", "all", "plain"
A_STAR, DIJKSTRA, GREEDY, WALL_FOLLOWER = "astar", "dijkstra", "greedy", "wall"

SOLVERS = {
    BFS: Solver(
        "Breadth-first",
        [
            Algorithm(
                breadth_first.breadth_first, BareQueue, breadth_first.LESSON
            )
        ],
        "Finds a shortest route, spreading in rings from the start.",
        is_raced=True,
    ),
    TURNS: Solver(
        "Fewest turns",
        [Algorithm(fewest_turns.fewest_turns, BareQueue, fewest_turns.LESSON)],
        "Of all shortest routes, finds the straightest.",
        gives_directions=True,
        is_raced=True,
    ),
    STACK: Solver(
        "Stack",
        [Algorithm(depth_first.depth_first, Stack, depth_first.LESSON)],
        "Dives down one passage, and takes any route that it meets.",
        mark="!",
        shows_dead_ends=True,
        is_raced=True,
    ),
    ALL: Solver(
        "All paths",
        [Algorithm(all_paths.all_paths, bytearray, all_paths.LESSON)],
        "Lists every route that repeats no cell, by recursion.",
        mark="!",
        lists_routes=True,
        is_raced=True,
        plain_view=PLAIN_ALL,
    ),
    A_STAR: Solver(
        "A*",
        [
            Algorithm(
                two_stacks.a_star, list, two_stacks.LESSON, two_stacks.suits
            ),
            Algorithm(a_star.a_star, PriorityQueue, a_star.LESSON),
        ],
        "Finds a cheapest route, and steers for the destination.",
        weighs_terrain=True,
        is_raced=True,
    ),
    DIJKSTRA: Solver(
        "Dijkstra",
        [Algorithm(dijkstra.dijkstra, PriorityQueue, dijkstra.LESSON)],
        "Finds a cheapest route, spreading evenly by cost.",
        weighs_terrain=True,
    ),
    GREEDY: Solver(
        "Greedy",
        [Algorithm(greedy.greedy, PriorityQueue, greedy.LESSON)],
        "Finds some route, by the estimate alone.",
        aims_at_one_goal=True,
    ),
    "bidirectional": Solver(
        "Bidirectional",
        [
            Algorithm(
                bidirectional.bidirectional, BareQueue, bidirectional.LESSON
            )
        ],
        "Finds a shortest route, breadth-first from both ends.",
    ),
    "jps": Solver(
        "Jump points",
        [
            Algorithm(
                jump_points.jump_points, PriorityQueue, jump_points.LESSON
            )
        ],
        "Finds a shortest route, leaping over open ground.",
    ),
    WALL_FOLLOWER: Solver(
        "Wall follower",
        [
            Algorithm(
                wall_follower.wall_follower, bytearray, wall_follower.LESSON
            )
        ],
        "Keeps its right hand on the wall, and may go round for ever.",
        goes_diagonally=False,
        failure="The wall follower failed: it would go round for ever.",
    ),
}
# The window also offers this, which is too slow to be asked for answers.
WATCHABLE = SOLVERS | {
    PLAIN_ALL: Solver(
        "Plain recursion",
        [
            Algorithm(
                all_paths.plain_recursion, bytearray, all_paths.PLAIN_LESSON
            )
        ],
        "All paths as a student writes it: into each dead end, and out again.",
        mark="!",
        lists_routes=True,
        failure=f"Plain recursion gave up after {MOST_PLAIN_CALLS:,} calls.",
    )
}


def find_solver(name: str) -> Solver:
    """Look up a solver, with a helpful error for a wrong name."""
    if not isinstance(name, str) or name not in SOLVERS:
        choices = listing(list(SOLVERS), "or")
        raise SpamdeskError(f"there is no solver {name!r}; use {choices}")
    return SOLVERS[name]
