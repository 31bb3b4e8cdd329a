"""Pictures for slides, animations and worksheets, from the Maze tab."""

from spamdesk.controllers.actions import Action, Actions
from spamdesk.controllers.context import Field, number_in
from spamdesk.controllers.maze.controller import MazeController
from spamdesk.files import disk
from spamdesk.files.maze_files import GIF, PNG, SVG
from spamdesk.files.slides import save_slide
from spamdesk.files.worksheet import USUAL_PAGES, check_pages, worksheet
from spamdesk.models.generators.recipes import fresh_seed
from spamdesk.models.solvers.table import SOLVERS

PICTURE_TYPES = {"PNG picture": f"*{PNG}", "SVG drawing": f"*{SVG}"}
ANIMATION_TYPES = {"Animated GIF": f"*{GIF}"}
WORKSHEET_TYPES = {"Web page, for printing": "*.html"}
SOLVER, MAZES, SEED = "Solver", "Mazes", "Seed"


def save_worksheet(
    path: str, solver: str, pages: int, seed: int, order: str
) -> str:
    disk.save(path, worksheet(solver, pages, seed, order))
    return path


def classroom_actions(tab: MazeController) -> Actions:
    def save_film(title: str, types: dict[str, str]) -> None:
        tab.solving.timeline.pause()
        tab.saving.write(
            "", title, types, save_slide, (tab.state.film, tab.state.step)
        )

    return {
        "picture": Action(
            "Picture of this step…",
            lambda: save_film("Save a picture", PICTURE_TYPES),
            "Ctrl+P",
        ),
        "animation": Action(
            "Animation of every step…",
            lambda: save_film("Save an animation", ANIMATION_TYPES),
            enabled=lambda: tab.solving.timeline.steps > 0,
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

    def read(answers: dict[str, str]) -> tuple[str, int, int, str]:
        pages = check_pages(number_in(answers, MAZES))
        return (
            names[answers[SOLVER]],
            pages,
            number_in(answers, SEED),
            tab.solving.order,
        )

    if chosen := tab.context.dialogs.ask_form("Worksheet", fields, read):
        tab.saving.write(
            "", "Save the worksheet", WORKSHEET_TYPES, save_worksheet, chosen
        )
