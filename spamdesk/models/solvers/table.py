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


class Solver(NamedTuple):
    """A search, and what it can do. Other code asks this, never its name.

    `new_container` makes the queue or stack that the search is given. One
    that is given a `bytearray` keeps only its trail of moves there.
    """

    title: str
    summary: str
    search: Callable[..., Any]
    new_container: Callable[[], Any]
    lesson: Lesson
    mark: str = "o"
    weighs_terrain: bool = False
    goes_diagonally: bool = True
    aims_at_one_goal: bool = False
    lists_routes: bool = False
    gives_directions: bool = False
    shows_dead_ends: bool = False
    failure: str = ""  # What it says if it gives up.
    plain_view: str = ""  # Its like, of which every step can be seen.
    suited_to: Callable[[Problem], Solver | None] = lambda _: None

    def for_problem(self, problem: Problem) -> Solver:
        """Give a faster form of it if there is one for this problem."""
        return self.suited_to(problem) or self

    def solutions(
        self, problem: Problem, new_container: Callable[[], Any] | None = None
    ) -> Iterator[Solution]:
        solver = self.for_problem(problem)
        found = solver.search(problem, new_container or solver.new_container)
        yield from found if self.lists_routes else [found]

    def shortcomings(self, problem: Problem) -> list[str]:
        """List what this problem asks of it that it cannot do."""
        grid = problem.grid
        remarks = {
            "ignores terrain": grid.terrain and not self.weighs_terrain,
            "makes no diagonal moves": problem.diagonal
            and not self.goes_diagonally,
            "steers for the box around the destinations": self.aims_at_one_goal
            and not grid.has_one_goal,
        }
        return [f"{self.title} {each}." for each in remarks if remarks[each]]


BFS, TURNS, STACK, ALL, PLAIN_ALL = "bfs", "turns", "stack", "all", "plain"
A_STAR, DIJKSTRA = "astar", "dijkstra"

SOLVERS = {
    BFS: Solver(
        "Breadth-first",
        "Finds a shortest route, spreading in rings from the start.",
        breadth_first.breadth_first,
        BareQueue,
        breadth_first.LESSON,
    ),
    TURNS: Solver(
        "Fewest turns",
        "Of all shortest routes, finds the straightest.",
        fewest_turns.fewest_turns,
        BareQueue,
        fewest_turns.LESSON,
        gives_directions=True,
    ),
    STACK: Solver(
        "Stack",
        "Dives down one passage, and takes any route that it meets.",
        depth_first.depth_first,
        Stack,
        depth_first.LESSON,
        mark="!",
        shows_dead_ends=True,
    ),
    ALL: Solver(
        "All paths",
        "Lists every route that repeats no cell, by recursion.",
        all_paths.all_paths,
        bytearray,
        all_paths.LESSON,
        mark="!",
        lists_routes=True,
        plain_view=PLAIN_ALL,
    ),
    A_STAR: Solver(
        "A*",
        "Finds a cheapest route, and steers for the destination.",
        a_star.a_star,
        PriorityQueue,
        a_star.LESSON,
        weighs_terrain=True,
        suited_to=lambda problem: (
            FAST_A_STAR if two_stacks.suits(problem) else None
        ),
    ),
    DIJKSTRA: Solver(
        "Dijkstra",
        "Finds a cheapest route, spreading evenly by cost.",
        dijkstra.dijkstra,
        PriorityQueue,
        dijkstra.LESSON,
        weighs_terrain=True,
    ),
    "greedy": Solver(
        "Greedy",
        "Finds some route, by the estimate alone.",
        greedy.greedy,
        PriorityQueue,
        greedy.LESSON,
        aims_at_one_goal=True,
    ),
    "bidirectional": Solver(
        "Bidirectional",
        "Finds a shortest route, breadth-first from both ends.",
        bidirectional.bidirectional,
        BareQueue,
        bidirectional.LESSON,
    ),
    "jps": Solver(
        "Jump points",
        "Finds a shortest route, leaping over open ground.",
        jump_points.jump_points,
        PriorityQueue,
        jump_points.LESSON,
    ),
    "wall": Solver(
        "Wall follower",
        "Keeps its right hand on the wall, and may go round for ever.",
        wall_follower.wall_follower,
        bytearray,
        wall_follower.LESSON,
        goes_diagonally=False,
        failure="The wall follower failed: it would go round for ever.",
    ),
}
RACED = BFS, TURNS, STACK, ALL, A_STAR  # On the Benchmark tab.
FAST_A_STAR: Solver = SOLVERS[A_STAR]._replace(
    search=two_stacks.a_star, new_container=list, lesson=two_stacks.LESSON
)
# The window shows the textbook's A* wherever single steps can be followed.
MOST_TEXTBOOK_CELLS = 20_000
# It also offers plain recursion, which is too slow to be asked for answers.
WATCHABLE = SOLVERS | {
    A_STAR: SOLVERS[A_STAR]._replace(
        suited_to=lambda problem: (
            SOLVERS[A_STAR].suited_to(problem)
            if problem.grid.cell_count > MOST_TEXTBOOK_CELLS
            else None
        )
    ),
    PLAIN_ALL: Solver(
        "Plain recursion",
        "All paths as a student writes it: into each dead end, and out again.",
        all_paths.plain_recursion,
        bytearray,
        all_paths.PLAIN_LESSON,
        mark="!",
        lists_routes=True,
        failure=f"Plain recursion gave up after {MOST_PLAIN_CALLS:,} calls.",
    ),
}


def find_solver(name: str) -> Solver:
    """Look up a solver, with a helpful error for a wrong name."""
    if not isinstance(name, str) or name not in SOLVERS:
        choices = listing(list(SOLVERS), "or")
        raise SpamdeskError(f"there is no solver {name!r}; use {choices}")
    return SOLVERS[name]
