"""The commands and their flags."""

import argparse
from collections.abc import Collection
from importlib import import_module
from typing import Any, NamedTuple, cast

from spamdesk.check.mazes.limits import PROMISES
from spamdesk.cli import values
from spamdesk.cli.mazes import DEFAULT_LIMIT
from spamdesk.models.benchmark.workloads import FILL_DRAIN, WORKLOADS
from spamdesk.models.coach.levels import Level
from spamdesk.models.generators.recipes import DEFAULT_GENERATOR, GENERATORS
from spamdesk.models.grid.headings import USUAL_ORDER
from spamdesk.models.solvers.table import BFS, SOLVERS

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
    flag("--wall", "every other symbol is then open", metavar="SYMBOLS"),
    flag("--start-mark", "the symbol of the start", metavar="S"),
    flag("--end-mark", "the symbol of a destination", metavar="E"),
    switch("--weights", "read numbers as costs"),
]
LEVEL = flag(
    "--level", "the logic that a board needs", choices=list(map(str, Level))
)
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
ORDER = flag(
    "--order",
    "the order of neighbours, such as NESW (default: %(default)s)",
    default=USUAL_ORDER,
    metavar="LETTERS",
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
                "narrow the mazes: walled,square,corners,forward,size=N",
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
            LEVEL,
            switch("--plain", "deal at random; a guess may be needed"),
            switch("--daily", "play today's board"),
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
            ORDER,
            LIMIT,
            MAZE_OUTPUT,
            flag(
                "--scale",
                "pixels a cell; a GIF then shows the whole search",
                type=values.positive,
                metavar="N",
            ),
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
            switch("--terrain", "add ground that costs more to enter"),
            SEED,
            MAZE_OUTPUT,
        ],
    ),
    "worksheet": Command(
        "make pages for tracing a search by hand, with a key",
        "classroom.worksheet",
        [
            one_of("--solver", SOLVERS, BFS),
            ORDER,
            flag(
                "--count",
                "how many mazes (default: %(default)s)",
                type=values.positive,
                default=4,
                metavar="N",
            ),
            SEED,
            output("save as HTML, for a browser to print"),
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
            LEVEL,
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
                "numbers and hidden cells, or - for standard input",
                type=values.input_file,
                metavar="POSITION_FILE",
            ),
            flag(
                "--cans",
                "how many the whole board has",
                type=values.positive,
                metavar="N",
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
                "race your own class too, which runs the file, or RingQ or "
                "TwoStackQ; may be repeated",
                action="append",
                type=values.user_queue,
                metavar="FILE.py:Class",
            ),
            switch("--thorough", "larger sizes and more samples"),
            output("save as .csv, .json, .svg or .png"),
            JSON,
        ],
    ),
}
