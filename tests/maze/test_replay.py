"""A replay must show what the real queue or stack held at each step."""

import time
from collections import deque

from hypothesis import given

from spamdesk import Maze
from spamdesk.models.maze.document import Document, line_between
from spamdesk.models.maze.generators import Recipe, blank, generate
from spamdesk.models.maze.grid import WALL
from spamdesk.models.maze.layers import SHADES
from spamdesk.models.maze.solution import (
    Recording,
    Request,
    record,
    solve_and_record,
)
from tests.maze.brute_force import puzzles
from tests.support import room


def plain_search(puzzle, is_stack):
    """Yield the frontier, next first, and what is explored, step by step."""
    waiting, explored, found = deque([puzzle.start]), set(), {puzzle.start}
    while waiting:
        yield list(reversed(waiting) if is_stack else waiting), set(explored)
        cell = waiting.pop() if is_stack else waiting.popleft()
        if cell in puzzle.goals:
            return
        if cell not in explored:
            explored.add(cell)
            new = [
                other
                for other in puzzle.neighbours(cell)
                if other not in (explored if is_stack else found)
            ]
            found.update(new)
            waiting += new


def shaded(grid, layers):
    return {
        grid.position_of(cell)
        for data, table in layers
        for cell, bits in enumerate(data.translate(table))
        if bits & SHADES
    }


@given(puzzles())
def test_each_step_shows_the_real_frontier_in_any_order(puzzle):
    grid = puzzle.plan.grid
    for solver in ("bfs", "stack"):
        replay = record(puzzle.plan.problem(puzzle.diagonal), solver)
        steps = list(enumerate(plain_search(puzzle, solver == "stack")))
        for step, (frontier, explored) in steps + steps[::-1]:
            assert (
                list(map(grid.position_of, replay.frontier(step, 99)))
                == frontier
            )
            assert replay.frontier_size(step) == len(frontier)
            assert shaded(grid, replay.layers(step)) == explored


@given(puzzles())
def test_a_star_takes_next_what_its_frontier_shows_first(puzzle):
    problem = puzzle.plan.problem(puzzle.diagonal)
    replay, grid = record(problem, "astar"), problem.grid
    for step in range(replay.steps):
        first = grid.position_of(*replay.frontier(step, 1))
        assert shaded(grid, replay.layers(step + 1)) == shaded(
            grid, replay.layers(step)
        ) | {first}
    assert len(replay.frontier(replay.steps, 99)) == replay.frontier_size(
        replay.steps
    )


def test_a_long_search_shades_exactly_one_more_cell_a_step():
    plan = generate(Recipe(61, 61, loops=10))
    replay = record(plan.problem(), "bfs")
    for step in (700, 3, 701, replay.steps, 0, 699):
        assert len(shaded(plan.grid, replay.layers(step))) == step


def test_the_call_stack_goes_from_one_route_to_the_next():
    maze = Maze.parse(room(3, 3))
    routes, grid = list(maze.all_paths()), maze._plan.grid
    *_, recording = solve_and_record(
        Request(maze._plan, ["all"], route_index=4), time.perf_counter
    )
    assert isinstance(recording, Recording)
    for step, route in ((0, routes[3]), (recording.replay.steps, routes[4])):
        assert (
            list(map(grid.position_of, recording.replay.frontier(step, 99)))
            == route.cells[::-1]
        )


def test_a_stroke_undoes_as_one_and_never_covers_an_end():
    document = Document(blank(5, 5), "", "")
    for cells in ([(1, 1), (1, 2)], [(2, 2)], [(3, 3)]):
        document.edit(document.plan.with_cells(cells, WALL), stroke=True)
    assert repr(Maze(document.plan)) == "*****\n*S* *\n* * *\n*  D*\n*****"
    document.undo()
    assert (document.is_edited, document.can_undo, document.can_redo) == (
        False,
        False,
        True,
    )


def test_a_fast_drag_leaves_no_gap():
    assert line_between((0, 0), (2, -2)) in (
        [(0, 0), (0, -1), (1, -1), (2, -1), (2, -2)],
        [(0, 0), (1, 0), (1, -1), (1, -2), (2, -2)],
    )
