"""The mouse dialogue."""

import os
from argparse import Namespace

from spamdesk.cli import values
from spamdesk.cli.mazes import print_all_paths, print_search
from spamdesk.cli.terminal import ask, quitting_at_end_of_input
from spamdesk.models.errors import SpamdeskError
from spamdesk.models.maze.generators import Recipe, fresh_seed, generate
from spamdesk.models.maze.plan import Plan
from spamdesk.models.maze.printing import Drawing
from spamdesk.models.maze.problem import Frontiers
from spamdesk.models.maze.solvers import STACK
from spamdesk.models.maze.solvers.depth_first import depth_first
from spamdesk.services.maze_files import open_maze

STAND_IN = Recipe(rows=11, cols=15, loops=10)


def run(options: Namespace) -> bool | None:
    with quitting_at_end_of_input():
        plan = _ask_for_maze(options.seed)
        print(Drawing(*plan).numbered())
        plan = _ask_for_exit(_ask_for_entrance(plan))
        search = depth_first(plan.problem(), Frontiers())
        print()
        print_search(plan, STACK, search)
        if search.route is None:
            return False
        print()
        return print_all_paths(plan, diagonal=False, limit=options.limit)
    return None


def _ask_for_maze(seed: int | None) -> Plan:
    if name := ask("Maze file (Enter for a random maze): ", str):
        try:
            return open_maze(os.path.expanduser(name.strip("'\""))).plan  # noqa: PTH111
        except SpamdeskError as error:
            print(f"Could not open {error}")
    print("Here is a random maze.")
    return generate(
        STAND_IN._replace(seed=fresh_seed() if seed is None else seed)
    )


def _ask_for_entrance(plan: Plan) -> Plan:
    def read(answer: str) -> Plan:
        if not answer and plan.start:
            return plan
        return plan.with_ends(start=values.position(answer))

    default = f" [{plan.start}]" if plan.start else ""
    return ask(f"Entrance as row, column{default}: ", read)


def _ask_for_exit(plan: Plan) -> Plan:
    return ask(
        f"Exit as row, column or 'edge' [{plan.destination_words()}]: ",
        lambda answer: (
            plan.with_ends(end=values.end(answer)) if answer else plan
        ),
    )
