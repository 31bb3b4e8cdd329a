"""A replay must show what the real queue or stack held at each step."""

from collections import deque
from itertools import pairwise

from hypothesis import given

from spamdesk import Maze
from spamdesk.models.generators.recipes import Recipe, generate
from spamdesk.models.lessons.layers import SHADES
from spamdesk.models.lessons.replay import record
from tests.models.solvers.brute_force import puzzles
from tests.support import room


def steps_of(maze, solver, diagonal=False, index=0):
    *_, (_, steps) = record(maze, [solver], diagonal, "EWNS", index)
    return steps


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
    grid = puzzle.maze.grid
    for solver in ("bfs", "stack"):
        replay = steps_of(puzzle.maze, solver, puzzle.diagonal)
        steps = list(enumerate(plain_search(puzzle, solver == "stack")))
        sizes = map(replay.frontier_size, range(replay.count + 1))
        assert replay.count == len(steps)
        assert replay.peak_frontier == max(sizes)
        for step, (frontier, explored) in steps + steps[::-1]:
            assert (
                list(map(grid.position_of, replay.frontier(step, 99)))
                == frontier
            )
            assert replay.frontier_size(step) == len(frontier)
            assert shaded(grid, replay.layers(step)) == explored


@given(puzzles())
def test_a_star_takes_next_what_its_frontier_shows_first(puzzle):
    replay = steps_of(puzzle.maze, "astar", puzzle.diagonal)
    grid = puzzle.maze.grid
    for step in range(replay.count):
        first = grid.position_of(*replay.frontier(step, 1))
        assert shaded(grid, replay.layers(step + 1)) == shaded(
            grid, replay.layers(step)
        ) | {first}
    assert len(replay.frontier(replay.count, 99)) == replay.frontier_size(
        replay.count
    )


def test_a_long_search_shades_exactly_one_more_cell_a_step():
    maze = generate(Recipe(61, 61, loops=10))
    replay = steps_of(maze, "bfs")
    for step in (700, 3, 701, replay.count, 0, 699):
        assert len(shaded(maze.grid, replay.layers(step))) == step


def test_the_call_stack_goes_from_one_route_to_the_next():
    maze = Maze.parse(room(3, 3))
    routes, grid = list(maze.all_paths()), maze.grid
    replay = steps_of(maze, "all", index=4)
    for step, route in ((0, routes[3]), (replay.count, routes[4])):
        assert (
            list(map(grid.position_of, replay.frontier(step, 99)))
            == route.cells[::-1]
        )
    sizes = [replay.frontier_size(step) for step in range(replay.count + 1)]
    assert {abs(one - other) for one, other in pairwise(sizes)} == {1}
    assert replay.peak_frontier == max(sizes)
