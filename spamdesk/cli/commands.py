"""The commands and their flags."""

from argparse import Namespace
from collections.abc import Collection
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple

from spamdesk.check.rules import BUILT_IN, PROMISES, WITH_STARTERS
from spamdesk.cli import values
from spamdesk.files import outputs
from spamdesk.files.outputs import FileKind, Kinds
from spamdesk.models.benchmark.workloads import FILL_DRAIN, WORKLOADS
from spamdesk.models.coach.levels import Level
from spamdesk.models.generators.recipes import DEFAULT_GENERATOR, GENERATORS
from spamdesk.models.grid.headings import USUAL_ORDER
from spamdesk.models.solvers.table import BFS, SOLVERS

Flag = tuple[str, dict[str, Any]]

# A flag's value is read by the function that stands beside its placeholder.
READERS = {
    "N": values.positive,
    "SEED": int,
    "PERCENT": values.percentage,
    "R,C": values.position,
    "R,C|edge": values.end,
    "FILE": values.input_file,
    "FILE_OR_ID": values.input_file,
    "FILE.py:Class": values.user_queue,
}


def flag(usage: str, help: str, **options: Any) -> Flag:
    """Describe a flag or an argument by its usage, such as "--start R,C"."""
    name, _, placeholder = usage.partition(" ")
    if not placeholder:
        return name, {"help": help, "action": "store_true"}
    if options.get("default"):
        help += " (default: %(default)s)"
    reading = {"metavar": placeholder, "type": READERS.get(placeholder)}
    return name, {"help": help, **reading, **options}


def one_of(name: str, choices: Collection[str], default: str) -> Flag:
    help = "default: %(default)s"
    return name, {"help": help, "choices": choices, "default": default}


def output(name: str, help: str, kinds: Kinds | FileKind) -> Flag:
    """Describe a flag that names a file to write. `Command.run` guards it."""
    if isinstance(kinds, FileKind):
        kinds = {outputs.ANY_ENDING: kinds}
    return flag(f"{name} FILE", help, type=partial(values.output, kinds))


def numbers(*names: str) -> list[Flag]:
    return [(name, {"type": int, "metavar": name.upper()}) for name in names]


class Command(NamedTuple):
    """A command. Its function is imported only to run, for a quick start."""

    summary: str
    function: str
    flags: list[Flag]

    def run(self, options: Namespace) -> Any:
        """Give an exit status, or False for a maze with no route."""
        _check_outputs(vars(options))
        module, name = self.function.split(".")
        return getattr(import_module(f"spamdesk.cli.{module}"), name)(options)


def _check_outputs(given: dict[str, Any]) -> None:
    used = [given["file"]] if "file" in given else [*given.get("files", ())]
    used += filter(None, [given.get("assignment")])
    used += [path for path, _ in given.get("queue") or ()]
    for value in given.values():
        if isinstance(value, values.Output):
            outputs.check_output(value, value.kinds, used)
            used.append(value)


ASSIGNMENT = f"a file of parts, or one of: {', '.join(BUILT_IN)}"
MAZE_FILE = "a maze in any supported format, or - for standard input"
MAZE_AND_ENDS = [
    flag("file FILE", MAZE_FILE),
    flag("--start R,C", "row and column, from 0"),
    flag("--end R,C|edge", "a cell, or any edge"),
    flag("--diagonal", "allow diagonal moves"),
    flag("--wall SYMBOLS", "every other symbol is then open"),
    flag("--start-mark S", "the symbol of the start"),
    flag("--end-mark E", "the symbol of a destination"),
    flag("--weights", "read numbers as costs"),
]
LEVEL = (
    "--level",
    {"help": "the logic that a board needs", "choices": list(map(str, Level))},
)
PROMISE = (
    "--promise",
    {"help": "what it should find; else its name says", "choices": PROMISES},
)
MAZE_OUTPUT = output(
    "--output", "save as .png, .gif or .svg, or else as text", outputs.MAZES
)
SOLVER = one_of("--solver", SOLVERS, BFS)
ORDER = flag("--order LETTERS", "the order of neighbours", default=USUAL_ORDER)
LIMIT = flag("--limit N", "the most routes that all-paths lists", default=100)
SEED = flag("--seed SEED", "the same number gives the same result")
JSON = flag("--json", "print one JSON object")

COMMANDS = {
    "check": Command(
        "check your own solver, queue, stack or program",
        "check.check",
        [
            flag(
                "files FILE.py[:NAME]",
                "a file or a folder; NAME is a function or a class",
                nargs="*",
            ),
            flag(
                "--program COMMAND",
                'a whole program, such as "python3 Maze.py {}"',
            ),
            flag("--assignment NAME_OR_FILE.py", ASSIGNMENT),
            output("--save-parts", "save the guessed parts", outputs.PARTS),
            PROMISE,
            flag(
                "--assume LIST",
                "narrow the task, such as walled,square,corners,size=N",
                action="append",
                default=[],
            ),
            output("--output", "save the grades as CSV", outputs.GRADES),
            output("--gradescope", "save results.json", outputs.GRADESCOPE),
            JSON,
        ],
    ),
    "start": Command(
        "write an assignment's starter files and handout",
        "course.start",
        [
            ("name", {"help": "the assignment", "choices": WITH_STARTERS}),
            flag("folder FOLDER", "no file in it is replaced"),
        ],
    ),
    "grade": Command(
        "grade a class from its download, or make a kit for Gradescope",
        "course.grade",
        [
            flag("assignment NAME_OR_FILE.py", ASSIGNMENT),
            flag(
                "submissions SUBMISSIONS",
                "a folder or a zip, as Moodle or Canvas gives it",
                nargs="?",
            ),
            flag("--output FOLDER", "for grades.csv and the feedback"),
            output("--kit", "save an autograder, as a zip", outputs.KIT),
        ],
    ),
    "judge": Command(
        "judge one printed answer to a maze",
        "check.judge",
        [
            flag("maze FILE", MAZE_FILE, metavar="MAZE"),
            flag(
                "answer FILE", "it has o or ! on the route", metavar="ANSWER"
            ),
            PROMISE,
            JSON,
        ],
    ),
    "play": Command(
        "play Spamsweeper in the terminal",
        "play.run",
        [
            flag("--board FILE_OR_ID", "a layout, an MBF file or a game ID"),
            SEED,
            LEVEL,
            flag("--plain", "deal at random; a guess may be needed"),
            flag("--daily", "play today's board"),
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
            SOLVER,
            ORDER,
            LIMIT,
            MAZE_OUTPUT,
            flag("--scale N", "pixels a cell; a GIF then shows every step"),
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
            flag("--loops PERCENT", "knock through inner walls", default=0),
            flag("--terrain", "add ground that costs more to enter"),
            SEED,
            MAZE_OUTPUT,
        ],
    ),
    "worksheet": Command(
        "make pages for tracing a search by hand, with a key",
        "handouts.worksheet",
        [
            SOLVER,
            ORDER,
            flag("--count N", "how many mazes", default=4),
            SEED,
            output(
                "--output", "save as HTML, for printing", outputs.WORKSHEET
            ),
        ],
    ),
    "deal": Command(
        "deal boards that need no guess",
        "boards.deal_boards",
        [
            *numbers("rows", "cols", "cans"),
            flag("--first R,C", "the first cell cleared", required=True),
            SEED,
            LEVEL,
            flag("--boards N", "how many boards to deal", default=1),
            JSON,
        ],
    ),
    "hint": Command(
        "say what can be deduced in a position, and why",
        "boards.hint",
        [
            flag("file FILE", "a position, or - for standard input"),
            flag("--cans N", "how many the whole board has"),
            JSON,
        ],
    ),
    "bench": Command(
        "time the queues",
        "bench.run",
        [
            one_of("--workload", WORKLOADS, FILL_DRAIN),
            flag(
                "--queue FILE.py:Class",
                "race your own class too, which runs the file, or RingQ or "
                "TwoStackQ; may be repeated",
                action="append",
            ),
            flag("--thorough", "larger sizes and more samples"),
            output("--output", "a .csv, .json, .svg or .png", outputs.TIMINGS),
            JSON,
        ],
    ),
}
