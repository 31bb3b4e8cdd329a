"""The commands and their flags."""

import argparse
from collections.abc import Collection
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, NoReturn, cast

from spamdesk.cli import values
from spamdesk.cli.mazes import DEFAULT_LIMIT
from spamdesk.models.benchmark.workloads import FILL_DRAIN, WORKLOADS
from spamdesk.models.check.mazes.limits import PROMISES
from spamdesk.models.errors import SpamdeskError
from spamdesk.models.maze.generators import DEFAULT_GENERATOR, GENERATORS
from spamdesk.models.maze.search import BFS, SOLVERS
from spamdesk.models.wording import listing
from spamdesk.services.files import STANDARD_INPUT
from spamdesk.version import __version__

Flag = tuple[str, dict[str, Any]]


def flag(name: str, help: str | None = None, **options: Any) -> Flag:
    return name, {"help": help, **options}


def switch(name: str, help: str) -> Flag:
    return flag(name, help, action="store_true")


def one_of(name: str, choices: Collection[str], default: str) -> Flag:
    return flag(name, "default: %(default)s", choices=choices, default=default)


def output(help: str) -> Flag:
    return flag("--output", help, type=values.output_file, metavar="FILE")


def numbers(*names: str) -> list[Flag]:
    return [flag(name, type=int, metavar=name.upper()) for name in names]


class Command(NamedTuple):
    """Its function is imported only when it runs, for a quick start.

    That gives an exit status, or False for a maze with no route.
    """

    summary: str
    function: str
    flags: list[Flag]

    def run(self, options: argparse.Namespace) -> int | None:
        module, name = self.function.split(".")
        function = getattr(import_module(f"spamdesk.cli.{module}"), name)
        return cast("int | None", function(options))


MAZE_FILE = "a maze in any supported format, or - for standard input"
MAZE_AND_ENDS = [
    flag("file", MAZE_FILE, type=values.input_file, metavar="FILE"),
    flag(
        "--start",
        "row and column, from 0",
        type=values.position,
        metavar="R,C",
    ),
    flag("--end", "a cell, or any edge", type=values.end, metavar="R,C|edge"),
    switch("--diagonal", "allow diagonal moves"),
]
MAZE_OUTPUT = output(
    "save as PNG, GIF or SVG by extension, and otherwise as text"
)
LIMIT = flag(
    "--limit",
    "the most routes that all-paths lists (default: %(default)s)",
    type=values.positive,
    default=DEFAULT_LIMIT,
    metavar="N",
)
SEED = flag(
    "--seed", "the same seed gives the same result", type=int, metavar="N"
)
JSON = switch("--json", "print one JSON object")
PROMISE = flag(
    "--promise",
    "what it should find; by default its name decides",
    choices=PROMISES,
)

COMMANDS = {
    "check": Command(
        "check your own solver, queue, stack or program",
        "check.check",
        [
            flag(
                "files",
                "a file or a folder; NAME is a function or a class",
                nargs="*",
                metavar="FILE.py[:NAME]",
            ),
            flag(
                "--program",
                'a whole program, such as "python3 Maze.py {}"',
                metavar="COMMAND",
            ),
            PROMISE,
            flag(
                "--assume",
                "narrow the mazes: walled,square,corners,size=N",
                action="append",
                default=[],
                metavar="LIST",
            ),
            output("save a table of grades, as CSV"),
            flag(
                "--gradescope",
                "save Gradescope's results.json",
                metavar="FILE",
            ),
            JSON,
        ],
    ),
    "judge": Command(
        "judge one printed answer to a maze",
        "check.judge",
        [
            flag("maze", MAZE_FILE, type=values.input_file, metavar="MAZE"),
            flag(
                "answer",
                "the maze with o or ! on the route",
                type=values.input_file,
                metavar="ANSWER",
            ),
            PROMISE,
            JSON,
        ],
    ),
    "play": Command(
        "play Spamsweeper in the terminal",
        "play.run",
        [
            flag(
                "--board",
                "a text layout, an MBF file or a game ID",
                type=values.input_file,
                metavar="FILE_OR_ID",
            ),
            SEED,
            switch("--plain", "deal at random; a guess may be needed"),
        ],
    ),
    "mouse": Command(
        "guide a mouse through a maze, by question and answer",
        "mouse.run",
        [LIMIT, SEED],
    ),
    "solve": Command(
        "print a maze with its route",
        "mazes.solve",
        [
            *MAZE_AND_ENDS,
            one_of("--solver", SOLVERS, BFS),
            LIMIT,
            MAZE_OUTPUT,
            JSON,
        ],
    ),
    "count": Command(
        "count a maze's routes exactly", "mazes.count", [*MAZE_AND_ENDS, JSON]
    ),
    "generate": Command(
        "make a random maze",
        "mazes.make",
        [
            *numbers("rows", "cols"),
            one_of("--algorithm", GENERATORS, DEFAULT_GENERATOR),
            flag(
                "--loops",
                "the share of inner walls to knock through",
                type=values.percentage,
                default=0,
                metavar="PERCENT",
            ),
            SEED,
            MAZE_OUTPUT,
        ],
    ),
    "deal": Command(
        "deal boards that need no guess",
        "boards.deal_boards",
        [
            *numbers("rows", "cols", "cans"),
            flag(
                "--first",
                "the first cell cleared",
                type=values.position,
                required=True,
                metavar="R,C",
            ),
            SEED,
            flag(
                "--boards",
                "how many boards to deal",
                type=values.positive,
                default=1,
                metavar="N",
            ),
            JSON,
        ],
    ),
    "hint": Command(
        "say what can be deduced in a position, and why",
        "boards.hint",
        [
            flag(
                "file",
                "a .mine position, or - for standard input",
                type=values.input_file,
                metavar="POSITION_FILE",
            ),
            JSON,
        ],
    ),
    "bench": Command(
        "time the queues",
        "bench.run",
        [
            one_of("--workload", WORKLOADS, FILL_DRAIN),
            flag(
                "--queue",
                "race your own class too; this runs the file",
                type=values.user_queue,
                metavar="FILE.py:Class",
            ),
            switch("--thorough", "larger sizes and more samples"),
            output("save as .csv, .json or .svg"),
            JSON,
        ],
    ),
}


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
            "Exit status: 0 done, 1 maze not solvable or check failed, "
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
        parser.add_argument(
            "file",
            nargs="?",
            type=values.input_file,
            metavar="FILE",
            help=MAZE_FILE,
        )
        return parser.parse_args(arguments)
    subparsers = parser.add_subparsers(
        title="commands", metavar="COMMAND", prog="spamdesk", required=True
    )
    for name, each in COMMANDS.items():
        command = subparsers.add_parser(
            name, help=each.summary, description=each.summary
        )
        for flag_name, options in each.flags:
            command.add_argument(flag_name, **options)
        command.set_defaults(run=each.run)
        command.add_version()
    return parser.parse_args(arguments)
