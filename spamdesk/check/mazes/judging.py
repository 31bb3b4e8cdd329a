"""Says what is wrong with an answer, in words for a first-year."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from spamdesk.check.mazes.case import Case, Moves, distance, turns
from spamdesk.check.rules import ALL, ANY, CHEAPEST, PROMISES, TURNS
from spamdesk.check.subject import Fault, Kind
from spamdesk.models.basics.position import Position
from spamdesk.models.basics.recursion import Recursion, recurse
from spamdesk.models.basics.wording import plural

SPARE_STEPS, MOST_ROUTES, ROUNDING = 3_000, 500, 1e-6

Cells = Sequence[Position]


class Answer(NamedTuple):
    """Routes, marked cells, a number of moves, or only that there is a way."""

    found: bool = False
    routes: Sequence[Cells] = ()
    are_marks: bool = False
    moves: int | None = None
    total: int | None = None  # Of all routes.


def judge(case: Case, answer: Answer, promise: str) -> Fault | None:
    """Any tied route is right."""
    if not answer.found:
        words = "It finds no route, but there is one."
        return Fault(Kind.NO_ROUTE, words) if case.shortest else None
    for cells in answer.routes:
        if fault := _judge_route(case, cells, answer.are_marks, promise):
            return fault
    if not case.shortest:
        return Fault(
            Kind.PHANTOM, "It says that there is a route, but there is none."
        )
    if answer.total is not None:
        return _judge_total(case, answer.total)
    if answer.moves is not None:
        return _judge_length(case, answer.moves, promise)
    if not answer.routes and promise != ANY:
        wanted = PROMISES.get(promise, "a cheapest route")
        words = f"It only shows that there is a way, and not {wanted}."
        return Fault(Kind.UNREADABLE, words)
    return _judge_list(case, answer) if promise == ALL else None


def _judge_route(
    case: Case, cells: Cells, are_marks: bool, promise: str
) -> Fault | None:
    for cell in cells:
        if not case.holds(cell):
            return Fault(
                Kind.OUTSIDE, f"The route leaves the maze at {cell}.", cells
            )
        if cell not in case.floor:
            return Fault(
                Kind.WALL, f"The route goes through the wall at {cell}.", cells
            )
    route = _in_order(case, cells) if are_marks else cells
    if route is None:
        words = "The marked cells do not make one route from S to D."
        return Fault(Kind.JUMP, words, cells)
    return _judge_steps(case, route) or _judge_promise(case, route, promise)


def _judge_steps(case: Case, route: Cells) -> Fault | None:
    for here, there in pairwise(route):
        if here == there:
            return Fault(Kind.REPEAT, f"The route lists {here} twice.", route)
        if there not in case.neighbours(here):
            return Fault(
                Kind.JUMP, f"The route jumps from {here} to {there}.", route
            )
    if route and route[0] != case.start:
        words = (
            f"The route begins at {route[0]}, not at the start {case.start}."
        )
        return Fault(Kind.END, words, route)
    if route and route[-1] not in case.ends:
        words = f"The route ends at {route[-1]}, not at the destination."
        return Fault(Kind.END, words, route)
    return None


def _judge_promise(case: Case, route: Cells, promise: str) -> Fault | None:
    if promise in (ANY, ALL) or not route:
        return None
    if promise == CHEAPEST:
        return _judge_cost(case, sum(map(case.cost, route[1:])), route)
    moves, best = len(route) - 1, len(case.shortest) - 1
    # With diagonals, "shortest" may mean the fewest moves or the least way.
    if moves > best and (
        case.moves is Moves.FOUR
        or distance(route) > case.least(math.dist) + ROUNDING
    ):
        return Fault(
            Kind.LONG,
            f"The route takes {_too_many(moves, best, 'move')}.",
            route,
        )
    if (
        promise == TURNS
        and (straightest := case.maze.solve(TURNS))
        and turns(route) > straightest.turns
    ):
        excess = _too_many(turns(route), straightest.turns, "turn")
        return Fault(Kind.LONG, f"The route makes {excess}.", route)
    return None


def _judge_cost(case: Case, cost: int, route: Cells = ()) -> Fault | None:
    least = case.least(lambda _, there: case.cost(there))
    words = f"Its route costs {cost}, but a cheapest one costs {least:g}."
    return None if cost == least else Fault(Kind.LONG, words, route)


def _judge_length(case: Case, moves: int, promise: str) -> Fault | None:
    if promise == CHEAPEST:
        return _judge_cost(case, moves)
    best = len(case.shortest) - 1
    # On a grid, all routes between two cells are odd, or all are even.
    is_odd_one = case.moves is Moves.FOUR and (moves - best) % 2
    is_too_long = moves >= len(case.parents)
    if (
        moves < best
        or is_odd_one
        or is_too_long
        or (moves > best and promise != ANY)
    ):
        words = (
            f"It counts {plural(moves, 'move')}, but a shortest route takes "
            f"{best}."
        )
        return Fault(Kind.LONG, words)
    return None


def _judge_total(case: Case, total: int) -> Fault | None:
    true = sum(1 for _ in islice(case.routes(), MOST_ROUTES))
    words = (
        f"It counts {plural(total, 'route')}, but the right count is {true}."
    )
    return None if total == true else Fault(Kind.LIST, words)


def _judge_list(case: Case, answer: Answer) -> Fault | None:
    def key(cells: Cells) -> Collection[Position]:
        return (
            frozenset([case.start, *cells]) - set(case.ends)
            if answer.are_marks
            else tuple(cells)
        )

    listed = Counter(map(key, answer.routes))
    true = list(islice(case.routes(), 2 * len(answer.routes) + 1))
    gives = f"It gives {plural(len(answer.routes), 'route')}"
    for route in true:
        listed[key(route)] -= 1
        if listed[key(route)] < 0:
            way = " ".join(map(str, route))
            return Fault(Kind.LIST, f"{gives}, but leaves out {way}.")
    for cells in answer.routes:
        if listed[key(cells)] > 0:
            is_true = key(cells) in map(key, true)
            how = "is there twice" if is_true else "comes to a cell twice"
            return Fault(Kind.LIST, f"{gives}, but one of them {how}.", cells)
    return None


def _too_many(count: int, best: int, noun: str) -> str:
    return (
        f"{plural(count, noun)}, but {best} {'is' if best == 1 else 'are'} "
        "enough"
    )


def _in_order(case: Case, marks: Cells) -> Cells | None:
    """Find a route through all the marks. Give nothing if that is too hard."""
    left, route = set(marks) - {case.start, *case.ends}, [case.start]

    def room(cell: Position) -> int:
        return sum(other in left for other in case.neighbours(cell))

    def go_on() -> "Recursion[bool]":
        around = list(case.neighbours(route[-1]))
        if not left:
            route.extend([cell for cell in around if cell in case.ends][:1])
        yield not left and route[-1] in case.ends
        for cell in sorted(left.intersection(around), key=room):
            left.remove(cell)
            route.append(cell)
            yield go_on()
            left.add(route.pop())

    if any(_is_dead_end(case, cell, left) for cell in left):
        return None
    steps: Iterator[bool] = recurse(go_on())
    if any(islice(steps, len(left) + SPARE_STEPS)):
        return route
    return None if next(steps, None) is None else ()


def _is_dead_end(case: Case, cell: Position, marks: set[Position]) -> bool:
    around = case.neighbours(cell)
    return (
        sum(
            each in marks or each in (case.start, *case.ends)
            for each in around
        )
        < 2
    )
