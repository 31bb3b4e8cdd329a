"""The commands `solve`, `count` and `generate`."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable
from itertools import islice

from spamdesk.cli.terminal import working
from spamdesk.files import disk
from spamdesk.files.legend.legend import NOTHING_GIVEN, Legend, typed_legend
from spamdesk.files.maze_files import open_maze, save_maze
from spamdesk.files.outputs import PICTURES
from spamdesk.files.writers import text
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.wording import plural
from spamdesk.models.generators.recipes import Recipe, fresh_seed, generate
from spamdesk.models.grid import printing
from spamdesk.models.grid.printing import NOT_SOLVABLE, ends_words
from spamdesk.models.maze import EDGE, Maze
from spamdesk.models.solvers.problem import Solution
from spamdesk.models.solvers.table import SOLVERS, Solver

# With this much work in a narrow maze, the wait would come as a surprise.
LONG_WORK, NARROW = 1_000_000, 4
ROUTE_KEYS = "cells", "moves", "turns", "distance", "cost"


def solve(options: Namespace) -> bool:
    """Solve a maze, and say whether it has a route."""
    if options.scale and disk.extension(options.output or "") not in PICTURES:
        raise SpamdeskError(
            "with --scale, --output must end in .png, .gif or .svg"
        )
    maze, name, limit = _open_with_ends(options), options.solver, options.limit
    solver = SOLVERS[name]
    problem = maze.problem(options.diagonal, options.order)
    for remark in solver.shortcomings(problem):
        _remark(remark)
    solutions = solver.solutions(problem)
    if solver.lists_routes and not (options.json or options.output):
        return print_routes(maze, solver, solutions, limit)
    with working("Solving"):
        found = list(islice(solutions, limit + 1))
        routes = [solution.route for solution in found if solution.route]
        if options.scale:
            from spamdesk.cli.handouts import save_scaled  # Slow to import.

            save_scaled(maze, found[0].route, options)
        elif options.output:
            save_maze(options.output, maze, routes[:limit], name)
    if options.json:
        _print_json(maze, name, found, limit)
    elif solver.lists_routes:
        print_routes(maze, solver, found, limit)
    else:
        print_solution(maze, solver, found[0])
    return bool(routes)


def count(options: Namespace) -> bool:
    """Count the routes, and say whether there is any."""
    maze = _open_with_ends(options)
    with disk.naming(options.file), working("Counting routes"):
        paths = maze.count_paths(diagonal=options.diagonal)
    sys.set_int_max_str_digits(0)  # A count can have thousands of digits.
    if options.json:
        print(json.dumps({"paths": paths, **_as_read(maze)}))
    else:
        print(plural(paths, "route"), ends_words(maze.grid, maze.start))
        if not paths:
            print(NOT_SOLVABLE)
    return paths > 0


def make(options: Namespace) -> None:
    rows, cols = options.rows, options.cols
    seed = fresh_seed() if options.seed is None else options.seed
    recipe = Recipe(
        rows, cols, options.algorithm, options.loops, seed, options.terrain
    )
    recipe.check()
    if recipe.work > max(LONG_WORK, NARROW * rows * cols):
        _remark(
            f"{recipe.algorithm} is slow on a long, narrow maze; working..."
        )
    with working("Generating"):
        maze = generate(recipe)
        if options.output:
            save_maze(options.output, maze)
    if not options.output:
        print(text.write(maze), end="", flush=True)
    if options.seed is None:
        _remark(f"to make this maze again, add --seed {recipe.seed}")


def print_solution(maze: Maze, solver: Solver, solution: Solution) -> None:
    """Print a title line, the maze with its route, and any directions."""
    title = f"{solver.title} {ends_words(maze.grid, maze.start)}"
    if (route := solution.route) is None:
        ending = solver.failure if solution.gave_up else NOT_SOLVABLE
        print(title, maze, ending, sep="\n")
        return
    visited = solution.reached if solver.shows_dead_ends else b""
    print(f"{title}: {printing.measures(route, maze.grid)}")
    print(printing.draw_route(maze.grid, route, solver.mark, visited))
    if solver.gives_directions:
        print(f"\n{route.directions()}")


def print_routes(
    maze: Maze, solver: Solver, solutions: Iterable[Solution], limit: int
) -> bool:
    """Print each route as soon as it is found. Say whether there was one."""
    print(solver.title, ends_words(maze.grid, maze.start))
    routes = (solution.route for solution in solutions if solution.route)
    number = 0
    for number, route in enumerate(islice(routes, limit), 1):
        print(printing.listed_route(maze.grid, route, solver.mark, number))
    if number == 0:
        print(maze, NOT_SOLVABLE, sep="\n")
    elif next(routes, None) is None:
        print(f"\nFound {plural(number, 'route')} in all.")
    else:
        print(
            f"\nStopped at the limit of {plural(limit, 'route')}. "
            "There are more; raise --limit to see them."
        )
    return number > 0


def _remark(words: str) -> None:
    print("spamdesk:", words, file=sys.stderr)


def open_and_warn(path: str, given: Legend = NOTHING_GIVEN) -> Maze:
    maze = open_maze(path, given)
    for warning in maze.warnings:
        _remark(f"{path}: {warning}")
    return maze


def _open_with_ends(options: Namespace) -> Maze:
    marks = options.wall, options.start_mark, options.end_mark
    end = None if options.end == EDGE else options.end
    legend = typed_legend(*marks, options.weights, options.start, end)
    with working("Reading"):
        maze = open_and_warn(options.file, legend)
    with disk.naming(options.file):
        maze = maze.with_ends(options.start, options.end)
        if maze.start is None:
            raise SpamdeskError(
                "the maze marks no start; give one with --start ROW,COLUMN"
            )
    return maze


def _print_json(
    maze: Maze, solver: str, solutions: list[Solution], limit: int
) -> None:
    routes = [solution.route for solution in solutions if solution.route]
    document = {
        "solver": solver,
        "rows": maze.rows,
        "cols": maze.cols,
        **_as_read(maze),
        "solved": bool(routes),
        "gave_up": solutions[-1].gave_up,
        "explored": solutions[-1].explored,
        "complete": len(routes) <= limit,
        "routes": [
            {key: getattr(route, key) for key in ROUTE_KEYS}
            for route in routes[:limit]
        ],
    }
    print(json.dumps(document))


def _as_read(maze: Maze) -> dict[str, object]:
    return {
        "start": maze.start,
        "destinations": maze.destinations or EDGE,
        "warnings": maze.warnings,
    }
