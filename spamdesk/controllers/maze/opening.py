"""Turns a file or pasted text into a maze, and asks if it is not sure how."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext, suppress
from functools import partial
from typing import NamedTuple

from spamdesk.controllers.context import Context
from spamdesk.controllers.maze.legend_form import LegendForm
from spamdesk.files.legend.applying import apply
from spamdesk.files.legend.guessing import Guess, guess
from spamdesk.files.legend.legend import NOTHING_GIVEN, Legend
from spamdesk.files.legend.sheet import Sheet
from spamdesk.files.maze_files import BYTES_A_STEP, open_sheet, steps_to_open
from spamdesk.files.readers import read_text
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.maze import Maze

REMEMBERED = ", as you asked to have remembered"


class MazeSource(NamedTuple):
    """Where a maze is read from. Only a file has a `path`."""

    name: str
    read: Callable[[], Sheet]
    steps: float
    path: str = ""

    @classmethod
    def of_file(
        cls, name: str, path: str, by_pixel: bool | None = None
    ) -> "MazeSource":
        read = partial(open_sheet, path, by_pixel)
        return cls(name, read, steps_to_open(path), path)

    @classmethod
    def of_text(cls, name: str, text: str) -> "MazeSource":
        return cls(name, partial(read_text, text), len(text) / BYTES_A_STEP)


class Opened(NamedTuple):
    """A file as it was read. `maze` is None if the user must be asked."""

    sheet: Sheet
    guess: Guess
    maze: Maze | None


def open_source(
    read: Callable[[], Sheet], remembered: Mapping[str, Legend]
) -> Opened:
    """Read a maze and guess its legend. This is slow enough for a worker."""
    sheet = read()
    known = None if sheet.is_own else remembered.get(symbols_key(sheet))
    guessed = guess(sheet, known or NOTHING_GIVEN)
    maze = None
    # Other meanings may mend an error, unless the symbols are our own.
    with nullcontext() if sheet.is_own else suppress(SpamdeskError):
        if not guessed.doubt:
            grid, start, origin, _ = apply(sheet, guessed.legend)
            maze = Maze(grid, start, origin + REMEMBERED if known else origin)
    return Opened(sheet, guessed, maze)


def ask_for_legend(context: Context, name: str, opened: Opened) -> Opened:
    """Ask what the symbols mean. If the user cancels, there is no maze."""
    form = LegendForm(name, opened.sheet, opened.guess)
    given = context.dialogs.ask_legend(form)
    if given is None:
        return opened
    answers, is_remembered = given
    legend = form.legend(answers)
    legends = dict(context.preferences.now.legends)
    legends.pop(symbols_key(opened.sheet), None)
    if is_remembered:
        meanings = legend._replace(start=None, end=None)
        legends[symbols_key(opened.sheet)] = meanings
    context.preferences.change(legends=tuple(legends.items()))
    settled = opened.guess._replace(legend=legend, doubt="")
    return Opened(opened.sheet, settled, form.maze(answers))


def symbols_key(sheet: Sheet) -> str:
    return "\n".join(sorted(sheet.table.counts))
