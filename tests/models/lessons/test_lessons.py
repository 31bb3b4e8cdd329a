"""Each step's words and container, against searches written plainly here."""

import math
import re
from itertools import count
from typing import NamedTuple

import pytest

from spamdesk import Maze
from spamdesk.models.generators.recipes import GENERATORS, Recipe, generate
from spamdesk.models.lessons.build_steps import BuildSteps
from spamdesk.models.lessons.layers import WALL_BIT, code_at
from spamdesk.models.lessons.replay import replay_of
from spamdesk.models.solvers.lesson import Number
from tests.models.solvers.brute_force import turns
from tests.models.solvers.plain import MOVES, Land
from tests.support import room

LANDS = [Land(seed, 7) for seed in range(80)]


class Item(NamedTuple):
    cell: tuple
    moves: int
    cost: float
    number: int


def plain_search(land, solver):
    """Yield what is taken, what is put in, and then all that waits."""
    numbers = count()
    rank = {
        "bfs": lambda item: item.number,
        "turns": lambda item: item.number,
        "stack": lambda item: -item.number,
        "dijkstra": lambda item: (round(item.cost, 6), -item.number),
        "greedy": lambda item: (
            round(land.estimate(item.cell), 6),
            -item.number,
        ),
        "astar": lambda item: (
            round(item.cost + land.estimate(item.cell), 6),
            -item.number,
        ),
    }[solver]
    has_two_stacks = len(land.goals) == 1 and not (
        land.diagonal or land.maze.grid.terrain
    )

    def is_wanted(new, taken):
        if new.cell not in best or solver == "stack":
            return new.cell not in explored
        if solver == "astar" and has_two_stacks:
            is_nearer = land.estimate(new.cell) < land.estimate(taken.cell)
            return is_nearer and new.cell not in explored
        return (
            solver in ("astar", "dijkstra")
            and new.cost < best[new.cell] - 1e-6
        )

    waiting, best, explored = (
        [Item(land.start, 0, 0, next(numbers))],
        {land.start: 0},
        set(),
    )
    while waiting:
        taken, put = waiting.pop(0), []
        if taken.cell not in (*explored, *land.goals):
            explored.add(taken.cell)
            for other in land.neighbours(taken.cell):
                new = Item(
                    other,
                    taken.moves + 1,
                    taken.cost + land.cost(taken.cell, other),
                    next(numbers),
                )
                if is_wanted(new, taken):
                    put.append(new)
                    best[other] = new.cost
        waiting = sorted(waiting + put, key=rank)
        yield taken, put, list(waiting)
        if taken.cell in land.goals:
            return


def steps_of(land, solver):
    return replay_of(land.maze, solver, land.order, land.diagonal).steps


def cells_in(text):
    return [
        (int(row), int(col)) for row, col in re.findall(r"(\d+), (\d+)", text)
    ]


def held(told):
    return [
        cells_in(entry.text)[0]
        for each in told.containers
        for entry in each.entries
    ]


def joining(sentence):
    """Each cell that is said to join, with the rest of that sentence."""
    return [
        (cell, place)
        for names, place in re.findall(
            (
                r"((?:\(\d+, \d+\)(?:, | and )?)+) (?:is|"
                r"are) [^.]*? joins? (.*?)\.(?: |$)"
            ),
            sentence,
        )
        for cell in cells_in(names)
    ]


def short(number):
    return f"{number:.1f}".removesuffix(".0")


@pytest.mark.parametrize(
    "solver", ["bfs", "turns", "stack", "dijkstra", "greedy", "astar"]
)
def test_each_step_tells_what_a_plain_search_does(solver):
    for land in LANDS:
        steps, plain = steps_of(land, solver), list(plain_search(land, solver))
        assert steps.count == len(plain)
        for step, (taken, put, waiting) in enumerate(plain, 1):
            told = steps.tell(step)
            assert (
                cells_in(told.sentence)[0] == steps.current(step) == taken.cell
            )
            assert joining(told.sentence) == [
                (item.cell, place_of(item, land, solver)) for item in put
            ]
            assert sum(each.size for each in told.containers) == len(waiting)
            if len(waiting) <= 12:
                assert held(told) == [item.cell for item in waiting]
            new = [
                entry
                for each in told.containers
                for entry in each.entries
                if entry.is_new
            ]
            assert {cells_in(entry.text)[0] for entry in new} == {
                item.cell for item in put
            }
            line = steps.lesson.lines[told.line - 1]
            assert (
                ("stop" in line)
                == ("destination" in told.sentence)
                == (taken.cell in land.goals)
            )


def place_of(item, land, solver):
    left = land.estimate(item.cell)
    return {
        "stack": "the top",
        "dijkstra": f"at cost {short(item.cost)}",
        "greedy": f"with h = {short(left)}",
        "astar": (
            f"with f = {short(item.cost)} + {short(left)} = "
            f"{short(item.cost + left)}"
        ),
    }.get(solver, f"the back at distance {item.moves}")


def plain_meeting(land):
    queues = [[land.start], sorted(land.goals)]
    side_of = {cell: side for side in (0, 1) for cell in queues[side]}
    for turn in count():
        if not all(queues):
            return
        queue = queues[side := turn % 2]
        for _ in range(len(queue)):
            cell, put, has_met = queue.pop(0), [], False
            for other in land.neighbours(cell):
                if has_met := side_of.get(other, side) != side:
                    break
                if other not in side_of:
                    side_of[other] = side
                    put.append(other)
            queue += put
            yield cell, put, queues
            if has_met:
                return


def test_each_step_of_a_search_from_both_ends():
    for land in LANDS:
        steps, step = steps_of(land, "bidirectional"), 0
        for step, (cell, put, queues) in enumerate(plain_meeting(land), 1):
            told = steps.tell(step)
            assert cells_in(told.sentence)[0] == cell
            assert [each for each, _ in joining(told.sentence)] == put
            assert [each.size for each in told.containers] == list(
                map(len, queues)
            )
            assert (
                max(map(len, queues)) > 12
                or held(told) == queues[0] + queues[1]
            )
        assert steps.count == step


def test_each_jump_is_straight_and_clear_and_the_least_f_is_taken():
    for land in LANDS:
        steps, g, waiting = (
            steps_of(land, "jps"),
            {land.start: 0},
            [(land.estimate(land.start), land.start)],
        )
        for step in range(1, steps.count + 1):
            told = steps.tell(step)
            cell = waiting.pop(0)[1]
            assert cells_in(told.sentence)[0] == cell
            for point, place in joining(told.sentence):
                moves = max(
                    abs(a - b) for a, b in zip(cell, point, strict=True)
                )
                line = [
                    tuple(
                        a + (b - a) * done / moves
                        for a, b in zip(cell, point, strict=True)
                    )
                    for done in range(moves + 1)
                ]
                assert set(line) <= land.costs.keys()
                g[point] = g[cell] + math.dist(cell, point)
                waiting.insert(
                    0, (round(g[point] + land.estimate(point), 6), point)
                )
                assert place.endswith(f"= {short(waiting[0][0])}")
            waiting.sort(key=lambda each: each[0])
            assert len(waiting) > 12 or held(told) == [
                point for _, point in waiting
            ]


def plain_recursion(land, route):
    """Yield the call stack after each call and each return."""
    for other in [] if route[-1] in land.goals else land.neighbours(route[-1]):
        if other not in route:
            yield [*route, other]
            yield from plain_recursion(land, [*route, other])
            yield route


def plain_hand(land):
    """Yield the route so far after each move. The start is beside a wall."""

    def beside(cell, way):
        return cell[0] + way[0], cell[1] + way[1]

    route = [land.start]
    right = next(
        MOVES[each]
        for each in land.order
        if beside(land.start, MOVES[each]) not in land.costs
    )
    while True:
        while beside(route[-1], right) not in land.costs:
            right = -right[1], right[0]
        cell, right = beside(route[-1], right), (right[1], -right[0])
        route = (
            route[: route.index(cell) + 1] if cell in route else [*route, cell]
        )
        yield route


@pytest.mark.parametrize("solver", ["plain", "wall"])
def test_each_step_of_a_solver_that_keeps_only_its_trail(solver):
    for land in (Land(seed, 4) for seed in range(0, 120, 2)):
        if not 0 < len(list(land.neighbours(land.start))) < 4:
            continue
        steps = steps_of(land, solver)
        plain = (
            plain_hand(land)
            if solver == "wall"
            else plain_recursion(land, [land.start])
        )
        for step, route in zip(range(1, steps.count + 1), plain, strict=False):
            told = steps.tell(step)
            assert held(told) == route[::-1][:12]
            assert route[-1] in cells_in(told.sentence)
            assert (route[-1] in land.goals) == (
                "destination" in told.sentence
            )
        assert steps.count


def test_plain_recursion_gives_up_in_a_room_with_no_way_out():
    replay = replay_of(
        Maze.parse(room(9, 9).replace(" \n        D", "*\n       *D")),
        "plain",
        "EWNS",
    )
    assert (
        "gave up after 20,000 calls"
        in replay.steps.tell(replay.steps.count).sentence
    )


def test_the_turns_in_a_cell_are_those_of_the_straightest_way_to_it():
    for land in LANDS[::4]:
        steps, grid = steps_of(land, "turns"), land.maze.grid
        for step in range(2, steps.count + 1):
            cell = steps.current(step)
            best = land.maze.solve("turns", end=cell, diagonal=land.diagonal)
            if not set(best.cells[:-1]) & set(land.goals):
                assert steps.note(
                    grid.cell_at(cell), step, Number.TURNS
                ).text == str(turns(best.cells))


@pytest.mark.parametrize("solver", ["bfs", "stack", "astar", "dijkstra"])
def test_the_arrows_lead_back_along_the_route(solver):
    for land in LANDS:
        if route := land.solve(solver):
            steps, cells = steps_of(land, solver), [route.end]
            while way := steps.note(
                land.maze.grid.cell_at(cells[-1]), steps.count, None
            ).parent:
                cells.append((cells[-1][0] + way[0], cells[-1][1] + way[1]))
            assert cells[::-1] == route.cells


@pytest.mark.parametrize("algorithm", GENERATORS)
@pytest.mark.parametrize("size", [(9, 12), (4, 17), (1, 1), (2, 2)])
def test_a_generators_steps_build_the_maze_that_it_gives(algorithm, size):
    recipe = Recipe(*size, algorithm, 20, 3)
    grid = generate(recipe).grid
    steps = BuildSteps(recipe, grid)
    assert all(steps.tell(step).line for step in range(steps.count + 1))

    def walls(step):
        layers = steps.layers(step)
        return {
            cell
            for cell in range(len(grid.cells))
            if code_at(layers, cell) & WALL_BIT
        }

    if min(size) > 2:  # The last step is one door, or one wall.
        assert len(walls(steps.count) ^ walls(steps.count - 1)) <= 4
        assert len(walls(steps.count) ^ walls(0)) > 4
