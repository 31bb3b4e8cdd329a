"""A newcomer's solver is one file and one entry, as the manual says.

Iterative deepening is written here in the ways that a student would write it.
"""

from itertools import count

import pytest

from spamdesk import Maze, Stack
from spamdesk.models.grid.cells import GOAL
from spamdesk.models.lessons.steps import NO_STEPS
from spamdesk.models.solvers.lesson import Lesson
from spamdesk.models.solvers.problem import Solution
from spamdesk.models.solvers.table import SOLVERS, WATCHABLE, Solver
from tests.controllers.rig import Rig
from tests.models.solvers.plain import Land

LESSON = Lesson(
    """
for each limit, from 0 up:          # begin
  search depth first, to that limit
""",
    why="Every shorter route was ruled out by an earlier round.",
    containers=("Stack",),
)


def rounds(problem, new_stack, pack):
    for limit in count():
        depths, came_by = {problem.start: 0}, problem.new_links()
        stack = new_stack()
        stack.push(pack(problem.start, 0))
        while not stack.empty():
            item = stack.pop()
            cell = item[0] if isinstance(item, tuple) else item
            if problem.grid.cells[cell] == GOAL:
                route = problem.route_to(cell, came_by)
                return Solution(route, len(depths), came_by)
            depth = depths[cell] + 1
            for heading, step in problem.moves[problem.exits[cell]]:
                if depths.get(cell + step, depth + 1) > depth <= limit:
                    depths[cell + step], came_by[cell + step] = depth, heading
                    stack.push(pack(cell + step, depth))
        if limit not in depths.values():  # No route was cut short.
            return Solution(None, len(depths), came_by)
    raise AssertionError


def with_depths(problem, new_stack):
    return rounds(problem, new_stack, lambda cell, depth: (cell, depth))


def with_a_stack_each_round(problem, new_stack):
    return rounds(problem, new_stack, lambda cell, _: cell)


def with_one_stack(problem, new_stack):
    stack = new_stack()
    return rounds(problem, lambda: stack, lambda cell, _: cell)


def with_its_own_stack(problem, _new_stack):
    return rounds(problem, Stack, lambda cell, _: cell)


@pytest.fixture(
    autouse=True,
    params=[
        with_depths,
        with_a_stack_each_round,
        with_one_stack,
        with_its_own_stack,
    ],
)
def added(request, monkeypatch):
    solver = Solver("Deepening", "Goes deeper.", request.param, Stack, LESSON)
    for table in (SOLVERS, WATCHABLE):
        monkeypatch.setitem(table, "deepening", solver)


def test_it_finds_a_shortest_route():
    for land in (Land(seed, 6) for seed in range(30)):
        ours, best = land.solve("deepening"), land.solve("bfs")
        assert (ours and ours.moves) == (best and best.moves)


def test_the_commands_take_it(run, tmp_path):
    solve = "solve", "-", "--solver", "deepening"
    maze = repr(Maze.parse("S  \n * \n  D"))
    assert "Deepening from" in run(*solve, typed=maze).out
    picture = "--scale", 20, "--output", tmp_path / "a.gif"
    assert run(*solve, *picture, typed=maze).status == 0
    refusal = run("worksheet", "--solver", "deepening")
    assert (refusal.status, NO_STEPS in refusal.err) == (2, True)


def test_every_mode_of_the_maze_tab_takes_it(home):
    app = Rig(home)
    app.application.select_tab("Maze")
    app.do("solver", "deepening")
    app.keys("F5")
    assert app.screen.figures["Moves"] == "16"
    app.keys("F6")
    assert NO_STEPS in app.words
    app.keys("F7")
    app.do("solver", "deepening")
    app.keys("F5")
    assert "Deepening: 16 moves" in app.screen.scenes[-1].title
    app.application.close()
