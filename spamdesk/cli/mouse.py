"""The mouse dialogue."""

from argparse import Namespace
from os.path import expanduser

from spamdesk.cli import values
from spamdesk.cli.mazes import open_and_warn, print_routes, print_solution
from spamdesk.cli.terminal import ask, quitting_at_end_of_input
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.generators.recipes import Recipe, fresh_seed, generate
from spamdesk.models.grid.printing import destination_words, numbered
from spamdesk.models.maze import Maze
from spamdesk.models.solvers.table import ALL, SOLVERS, STACK

STAND_IN = Recipe(rows=11, cols=15, loops=10)


def run(options: Namespace) -> bool | None:
    with quitting_at_end_of_input():
        maze = _ask_for_maze(options.seed)
        print(numbered(repr(maze)))
        maze = _ask_for_exit(_ask_for_entrance(maze))
        solution = next(maze.search(STACK))
        print()
        print_solution(maze, SOLVERS[STACK], solution)
        if solution.route is None:
            return False
        print()
        solutions = maze.search(ALL)
        return print_routes(maze, SOLVERS[ALL], solutions, options.limit)
    return None


def _ask_for_maze(seed: int | None) -> Maze:
    if name := ask("Maze file (Enter for a random maze): ", str):
        try:
            path = name.strip("'\"")
            return open_and_warn(expanduser(path))  # noqa: PTH111
        except SpamdeskError as error:
            print(f"Could not open {error}")
    print("Here is a random maze.")
    seed = fresh_seed() if seed is None else seed
    return generate(STAND_IN._replace(seed=seed))


def _ask_for_entrance(maze: Maze) -> Maze:
    def read(answer: str) -> Maze:
        if not answer and maze.start:
            return maze
        return maze.with_ends(start=values.position(answer))

    default = f" [{maze.start}]" if maze.start else ""
    return ask(f"Entrance as row, column{default}: ", read)


def _ask_for_exit(maze: Maze) -> Maze:
    return ask(
        f"Exit as row, column or 'edge' [{destination_words(maze.grid)}]: ",
        lambda answer: (
            maze.with_ends(end=values.end(answer)) if answer else maze
        ),
    )
