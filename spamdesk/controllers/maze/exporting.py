"""The Maze tab's one Export: a maze, a picture, a film or a worksheet."""

from collections.abc import Callable
from functools import partial

from spamdesk.controllers.context import Field, number_in
from spamdesk.controllers.maze.controller import MazeController
from spamdesk.controllers.tab import Writer
from spamdesk.files import disk
from spamdesk.files.slides import save_slide
from spamdesk.files.worksheet import USUAL_PAGES, check_pages, worksheet
from spamdesk.models.generators.recipes import fresh_seed
from spamdesk.models.solvers.table import SOLVERS

PICTURE_TYPES = {"PNG picture": "*.png", "SVG drawing": "*.svg"}
ANIMATION_TYPES = {"Animated GIF": "*.gif"}
WORKSHEET_TYPES = {"Web page, for printing": "*.html"}
SOLVER, MAZES, SEED, WHAT = "Solver", "Mazes", "Seed", "What"


def ask_what_to_export(tab: MazeController) -> None:
    tab.solving.timeline.pause()
    kinds: dict[str, Callable[[], None]] = {
        "A picture of this step": partial(_save_film, tab, PICTURE_TYPES),
        "An animation of every step": partial(
            _save_film, tab, ANIMATION_TYPES
        ),
        "The maze, under a new name": tab.saving.save_as,
        "The maze with its route": tab.saving.export,
        "Worksheets to print": partial(_make_worksheet, tab),
    }
    fields = [Field(WHAT, next(iter(kinds)), list(kinds))]
    if kind := tab.context.dialogs.ask_form(
        "Export", fields, lambda it: it[WHAT]
    ):
        kinds[kind]()


def _save_film(tab: MazeController, types: dict[str, str]) -> None:
    if types is ANIMATION_TYPES and not tab.solving.timeline.steps:
        tab.solve(0, partial(_write_film, tab, types))
    else:
        _write_film(tab, types)


def _write_film(tab: MazeController, types: dict[str, str]) -> None:
    write = partial(save_slide, film=tab.state.film, step=tab.state.step)
    tab.saving.write("Export", types, write)


def _make_worksheet(tab: MazeController) -> None:
    names = {solver.title: name for name, solver in SOLVERS.items()}
    solver = SOLVERS.get(tab.solving.solver) or next(iter(SOLVERS.values()))
    fields = [
        Field(MAZES, USUAL_PAGES),
        Field(SOLVER, solver.title, list(names)),
        Field(SEED, fresh_seed()),
    ]

    def read(answers: dict[str, str]) -> Writer:
        pages = check_pages(number_in(answers, MAZES))
        name, seed = names[answers[SOLVER]], number_in(answers, SEED)
        return partial(_save_worksheet, (name, pages, seed, tab.solving.order))

    if write := tab.context.dialogs.ask_form("Worksheet", fields, read):
        tab.saving.write("Save the worksheet", WORKSHEET_TYPES, write)


def _save_worksheet(choices: tuple[str, int, int, str], path: str) -> None:
    disk.save(path, worksheet(*choices))
