"""Reads the command line."""

import argparse
from pathlib import Path
from typing import NoReturn

from spamdesk.cli.commands import COMMANDS, MAZE_FILE, flag
from spamdesk.files.disk import STANDARD_INPUT
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.wording import listing
from spamdesk.version import __version__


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
        name, options = flag("file FILE", MAZE_FILE, nargs="?")
        parser.add_argument(name, **options)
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
