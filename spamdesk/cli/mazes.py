"""The commands `solve`, `count` and `generate`."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable
from itertools import islice

from spamdesk.cli.terminal import working
from spamdesk.models.errors import SpamdeskError
from spamdesk.models.maze.counting import count_routes
from spamdesk.models.maze.formats import characters
from spamdesk.models.maze.generators import Recipe, fresh_seed, generate
from spamdesk.models.maze.plan import EDGE, Plan
from spamdesk.models.maze.printing import NOT_SOLVABLE, Drawing, route_drawing
from spamdesk.models.maze.problem import Frontiers, Search
from spamdesk.models.maze.route import Route
from spamdesk.models.maze.solvers import ALL, SOLVERS, STACK, TURNS
from spamdesk.models.maze.solvers.all_paths import AllPaths
from spamdesk.models.wording import plural
from spamdesk.services import files
from spamdesk.services.maze_files import open_maze, save_maze

DEFAULT_LIMIT = 100


def solve(options: Namespace) -> bool:
    """Solve a maze, and say whether it has a route."""
    plan = _open_with_ends(options)
    solver = options.solver
    if solver == ALL and not (options.json or options.output):
        return print_all_paths(plan, options.diagonal, options.limit)
    with working("Solving"):
        search, routes, is_complete = _search(
            plan, solver, options.diagonal, options.limit
        )
        if options.output:
            save_maze(options.output, plan, search.route, SOLVERS[solver].mark)
    if options.json:
        _print_json(plan, solver, search, routes, is_complete)
    elif solver == ALL:
        print_all_paths(plan, options.diagonal, options.limit)
    else:
        print_search(plan, solver, search)
    return bool(routes)


def count(options: Namespace) -> bool:
    """Count the routes, and say whether there is any."""
    plan = _open_with_ends(options)
    with files.naming(options.file), working("Counting routes"):
        paths = count_routes(plan.problem(options.diagonal))
    sys.set_int_max_str_digits(0)  # A count can have thousands of digits.
    if options.json:
        print(json.dumps({"paths": paths, **_ends(plan)}))
    else:
        print(f"{plural(paths, 'route')} {plan.ends_words()}")
        if not paths:
            print(NOT_SOLVABLE)
    return paths > 0


def make(options: Namespace) -> None:
    seed = fresh_seed() if options.seed is None else options.seed
    recipe = Recipe(
        options.rows, options.cols, options.algorithm, options.loops, seed
    )
    with working("Generating"):
        plan = generate(recipe)
        if options.output:
            save_maze(options.output, plan)
            return
    print(characters.write(plan, Drawing(*plan)), end="")


def print_search(plan: Plan, solver: str, search: Search) -> None:
    """Print a title line, the maze with its route, and any directions."""
    route, title = search.route, f"{SOLVERS[solver].title} {plan.ends_words()}"
    if route is None:
        print(title, Drawing(*plan), NOT_SOLVABLE, sep="\n")
        return
    visited = search.reached if solver == STACK else b""
    print(f"{title}: {_measures(route)}")
    print(route_drawing(plan.grid, route, SOLVERS[solver].mark, visited))
    if solver == TURNS:
        print(f"\n{route.directions()}")


def print_all_paths(plan: Plan, diagonal: bool, limit: int) -> bool:
    """Print each route as soon as it is found. Say whether there was one."""
    print(f"{SOLVERS[ALL].title} {plan.ends_words()}")
    routes = iter(AllPaths(plan.problem(diagonal)))
    number = 0
    for number, route in enumerate(islice(routes, limit), 1):
        print(f"\nRoute {number}: {_measures(route)}")
        print(route_drawing(plan.grid, route, SOLVERS[ALL].mark))
    if number == 0:
        print(Drawing(*plan), NOT_SOLVABLE, sep="\n")
    elif next(routes, None) is None:
        print(f"\nFound {plural(number, 'route')} in all.")
    else:
        print(
            f"\nStopped at the limit of {plural(limit, 'route')}. "
            "There are more; raise --limit to see them."
        )
    return number > 0


def _open_with_ends(options: Namespace) -> Plan:
    with working("Reading"):
        plan = open_maze(options.file).plan
    with files.naming(options.file):
        plan = plan.with_ends(options.start, options.end)
        if plan.start is None:
            raise SpamdeskError(
                "the maze marks no start; give one with --start ROW,COLUMN"
            )
    return plan


def _search(
    plan: Plan, solver: str, diagonal: bool, limit: int
) -> tuple[Search, list[Route], bool]:
    """Give the search, its routes, and whether those are all of them."""
    problem = plan.problem(diagonal)
    if solver != ALL:
        search = SOLVERS[solver].search(problem, Frontiers())
        return search, [search.route] if search.route else [], True
    paths = AllPaths(problem)
    routes = list(islice(paths, limit + 1))
    return (
        paths.outcome(routes[0] if routes else None),
        routes[:limit],
        len(routes) <= limit,
    )


def _print_json(
    plan: Plan,
    solver: str,
    search: Search,
    routes: Iterable[Route],
    is_complete: bool,
) -> None:
    document = {
        "solver": solver,
        "rows": plan.grid.rows,
        "cols": plan.grid.cols,
        **_ends(plan),
        "solved": search.route is not None,
        "explored": search.explored,
        "complete": is_complete,
        "routes": [
            {
                "cells": route.cells,
                "moves": route.moves,
                "turns": route.turns,
                "distance": route.distance,
            }
            for route in routes
        ],
    }
    print(json.dumps(document))


def _ends(plan: Plan) -> dict[str, object]:
    return {"start": plan.start, "destinations": plan.destinations() or EDGE}


def _measures(route: Route) -> str:
    words = f"{plural(route.moves, 'move')}, {plural(route.turns, 'turn')}"
    if route.distance != route.moves:
        words += f", distance {route.distance:.5f}"
    return words
