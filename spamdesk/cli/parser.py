"""The commands and their flags."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from spamdesk import __version__
from spamdesk.cli import bench, boards, mazes, mouse, play, values
from spamdesk.models.benchmark.workloads import FILL_DRAIN, WORKLOADS
from spamdesk.models.errors import SpamdeskError
from spamdesk.models.maze.generators import DEFAULT_GENERATOR, GENERATORS
from spamdesk.models.maze.solvers import BFS, SOLVERS
from spamdesk.models.wording import listing
from spamdesk.services.files import STANDARD_INPUT

MAZE_FILE = "a maze in any supported format, or - for standard input"
MAZE_OUTPUT = "save as PNG, GIF or SVG by extension, and otherwise as text"


class Parser(argparse.ArgumentParser):
    """Answers --version everywhere, and makes each error one line."""

    def add_version(self) -> None:
        self.add_argument(
            "--version", action="version", version=f"Spamdesk {__version__}"
        )

    def error(self, message: str) -> NoReturn:
        raise SpamdeskError(f"{message} (see '{self.prog} --help')")


def parse(arguments: list[str]) -> argparse.Namespace:
    """Read a command with its flags, or the name of a maze for the window."""
    parser = Parser(
        prog="spamdesk",
        usage="spamdesk [FILE]\n       spamdesk COMMAND ...",
        description="Spamsweeper, a maze workbench and a queue benchmark. "
        "With no command, the window opens, on the maze in FILE if given.",
        epilog=(
            "Exit status: 0 done, 1 maze not solvable, "
            "2 bad input or a limit passed."
        ),
    )
    parser.add_version()
    first = arguments[0]
    if first not in COMMANDS and (
        first == STANDARD_INPUT or not first.startswith("-")
    ):
        if first.isalpha() and not Path(first).exists():
            parser.error(
                f"{first} is neither a file nor one of "
                f"{listing(list(COMMANDS), 'or')}"
            )
        parser.add_argument("file", nargs="?", metavar="FILE", help=MAZE_FILE)
        return parser.parse_args(arguments)
    subparsers = parser.add_subparsers(
        title="commands", metavar="COMMAND", prog="spamdesk", required=True
    )
    for name, (summary, add_flags) in COMMANDS.items():
        command = subparsers.add_parser(
            name, help=summary, description=summary
        )
        add_flags(command)
        command.add_version()
    return parser.parse_args(arguments)


def _play(command: Parser) -> None:
    command.add_argument(
        "--board",
        metavar="FILE_OR_ID",
        help="a text layout, an MBF file or a game ID",
    )
    _add_seed(command)
    command.add_argument(
        "--plain",
        action="store_true",
        help="deal at random; a guess may be needed",
    )
    command.set_defaults(run=play.run)


def _mouse(command: Parser) -> None:
    _add_limit(command)
    _add_seed(command)
    command.set_defaults(run=mouse.run)


def _solve(command: Parser) -> None:
    _add_maze_and_ends(command)
    command.add_argument(
        "--solver", choices=SOLVERS, default=BFS, help="default: %(default)s"
    )
    _add_limit(command)
    command.add_argument(
        "--output", type=values.output_file, metavar="FILE", help=MAZE_OUTPUT
    )
    _add_json(command)
    command.set_defaults(run=mazes.solve)


def _count(command: Parser) -> None:
    _add_maze_and_ends(command)
    _add_json(command)
    command.set_defaults(run=mazes.count)


def _generate(command: Parser) -> None:
    _add_numbers(command, "rows", "cols")
    command.add_argument(
        "--algorithm",
        choices=GENERATORS,
        default=DEFAULT_GENERATOR,
        help="default: %(default)s",
    )
    command.add_argument(
        "--loops",
        type=values.percentage,
        default=0,
        metavar="PERCENT",
        help="the share of inner walls to knock through",
    )
    _add_seed(command)
    command.add_argument(
        "--output", type=values.output_file, metavar="FILE", help=MAZE_OUTPUT
    )
    command.set_defaults(run=mazes.make)


def _deal(command: Parser) -> None:
    _add_numbers(command, "rows", "cols", "cans")
    command.add_argument(
        "--first",
        type=values.position,
        required=True,
        metavar="R,C",
        help="the first cell cleared",
    )
    _add_seed(command)
    command.add_argument(
        "--boards",
        type=values.positive,
        default=1,
        metavar="N",
        help="how many boards to deal",
    )
    _add_json(command)
    command.set_defaults(run=boards.deal_boards)


def _hint(command: Parser) -> None:
    command.add_argument(
        "file",
        metavar="POSITION_FILE",
        help="a .mine position, or - for standard input",
    )
    _add_json(command)
    command.set_defaults(run=boards.hint)


def _bench(command: Parser) -> None:
    command.add_argument(
        "--workload",
        choices=WORKLOADS,
        default=FILL_DRAIN,
        help="default: %(default)s",
    )
    command.add_argument(
        "--queue",
        type=values.user_queue,
        metavar="FILE.py:Class",
        help="race your own class too; this runs the file",
    )
    command.add_argument(
        "--thorough", action="store_true", help="larger sizes and more samples"
    )
    command.add_argument(
        "--output",
        type=values.output_file,
        metavar="FILE",
        help="save as .csv, .json or .svg",
    )
    _add_json(command)
    command.set_defaults(run=bench.run)


def _add_maze_and_ends(command: Parser) -> None:
    command.add_argument("file", metavar="FILE", help=MAZE_FILE)
    command.add_argument(
        "--start",
        type=values.position,
        metavar="R,C",
        help="row and column, from 0",
    )
    command.add_argument(
        "--end",
        type=values.end,
        metavar="R,C|edge",
        help="a cell, or any edge",
    )
    command.add_argument(
        "--diagonal", action="store_true", help="allow diagonal moves"
    )


def _add_numbers(command: Parser, *names: str) -> None:
    for name in names:
        command.add_argument(name, type=int, metavar=name.upper())


def _add_limit(command: Parser) -> None:
    command.add_argument(
        "--limit",
        type=values.positive,
        default=mazes.DEFAULT_LIMIT,
        metavar="N",
        help="the most routes that all-paths lists (default: %(default)s)",
    )


def _add_seed(command: Parser) -> None:
    command.add_argument(
        "--seed",
        type=int,
        metavar="N",
        help="the same seed gives the same result",
    )


def _add_json(command: Parser) -> None:
    command.add_argument(
        "--json", action="store_true", help="print one JSON object"
    )


COMMANDS: dict[str, tuple[str, Callable[[Parser], None]]] = {
    "play": ("play Spamsweeper in the terminal", _play),
    "mouse": ("guide a mouse through a maze, by question and answer", _mouse),
    "solve": ("print a maze with its route", _solve),
    "count": ("count a maze's routes exactly", _count),
    "generate": ("make a random maze", _generate),
    "deal": ("deal boards that need no guess", _deal),
    "hint": ("say what can be deduced in a position, and why", _hint),
    "bench": ("time the queues", _bench),
}
