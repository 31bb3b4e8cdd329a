"""Pictures for slides, animations and worksheets, from the Maze tab."""

from functools import partial

from spamdesk.controllers.actions import Action, Actions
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
SOLVER, MAZES, SEED = "Solver", "Mazes", "Seed"


def export_actions(tab: MazeController) -> Actions:
    def save_film(title: str, types: dict[str, str]) -> None:
        tab.solving.timeline.pause()
        write = partial(save_slide, film=tab.state.film, step=tab.state.step)
        tab.saving.write(title, types, write)

    timeline = tab.solving.timeline
    picture = partial(save_film, "Save a picture", PICTURE_TYPES)
    animation = partial(save_film, "Save an animation", ANIMATION_TYPES)
    return {
        "picture": Action("Picture of this step…", picture, "Ctrl+P"),
        "animation": Action(
            "Animation of every step…",
            animation,
            enabled=lambda: timeline.steps,
        ),
        "worksheet": Action("Worksheet…", lambda: _make_worksheet(tab)),
    }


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
