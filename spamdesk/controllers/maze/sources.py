"""Where mazes come from: files, samples, the clipboard and generators."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from spamdesk.controllers.context import ALL_FILES, Field, number_in
from spamdesk.controllers.maze.controller import MazeController
from spamdesk.controllers.maze.saving import Saving
from spamdesk.controllers.maze.solving import CLASSROOM_CELLS
from spamdesk.controllers.maze.tools import Tool
from spamdesk.models.errors import SpamdeskError
from spamdesk.models.maze.document import Document
from spamdesk.models.maze.formats import read_maze
from spamdesk.models.maze.formats.common import Reading
from spamdesk.models.maze.generators import (
    GENERATORS,
    Recipe,
    blank,
    fresh_seed,
    generate,
)
from spamdesk.models.maze.grid import check_size
from spamdesk.services.files import STANDARD_INPUT
from spamdesk.services.maze_files import (
    SMALL_FILE,
    is_small_text,
    open_maze,
    samples,
)

MOST_RECENT = 8
RANDOM_MAZE = "Random maze"
ROWS, COLUMNS, ALGORITHM, LOOPS, SEED = (
    "Rows",
    "Columns",
    "Algorithm",
    "Extra loops (%)",
    "Seed",
)
OPEN_TYPES = ALL_FILES | {
    "Text mazes": "*.maze *.txt *.dat *.csv *.lay *.map",
    "Pictures": "*.png *.gif",
}


class Sources:
    def __init__(self, controller: MazeController, saving: Saving) -> None:
        self._controller, self._saving = controller, saving
        self._dialogs = controller.context.dialogs
        self._preferences = controller.context.preferences
        self._task = controller.new_task()
        self._recipe = Recipe(loops=5)

    def open(self) -> None:
        if path := self._dialogs.ask_to_open("Open a maze", OPEN_TYPES):
            self.open_path(path)

    def open_path(self, path: str) -> None:
        def show(reading: Reading) -> None:
            if path != STANDARD_INPUT:
                self._remember(str(Path(path).absolute()))
            self._show(Path(path).name, reading)

        # A worker has no standard input.
        self._read(
            partial(open_maze, path),
            show,
            path == STANDARD_INPUT or is_small_text(path),
        )

    def open_sample(self, title: str) -> None:
        path = samples()[title]
        self._read(
            partial(open_maze, path),
            partial(self._show, title),
            is_small_text(path),
        )

    def paste(self) -> None:
        text = self._dialogs.paste()
        self._read(
            partial(read_maze, text),
            partial(self._show, "Pasted maze"),
            len(text) <= SMALL_FILE,
        )

    def recent(self) -> dict[str, str]:
        paths = map(Path, self._preferences.now.recent_mazes)
        return {str(path): f"{path.name}  ({path.parent})" for path in paths}

    def random(self) -> None:
        recipe = self._recipe
        titles = [generator.title for generator in GENERATORS.values()]
        fields = [
            Field(ROWS, recipe.rows),
            Field(COLUMNS, recipe.cols),
            Field(ALGORITHM, GENERATORS[recipe.algorithm].title, titles),
            Field(LOOPS, recipe.loops),
            Field(SEED, fresh_seed()),
        ]
        if chosen := self._dialogs.ask_form(RANDOM_MAZE, fields, _read_recipe):
            self._recipe = chosen
            self._generate(chosen)

    def new_blank(self) -> None:
        fields = [
            Field(ROWS, self._recipe.rows),
            Field(COLUMNS, self._recipe.cols),
        ]
        if size := self._dialogs.ask_form("Blank maze", fields, _read_size):
            self._show("New maze", Reading(blank(*size), "blank"), Tool.DRAW)

    def _generate(self, recipe: Recipe) -> None:
        origin = (
            f"{GENERATORS[recipe.algorithm].title}, {recipe.loops:g}% loops, "
            f"seed {recipe.seed}"
        )
        self._task.run(
            "Generating",
            partial(generate, recipe),
            lambda plan: self._show(RANDOM_MAZE, Reading(plan, origin)),
            self._controller.say,
            is_quick=recipe.rows * recipe.cols <= CLASSROOM_CELLS,
        )

    def _read(
        self,
        work: Callable[[], Reading],
        show: Callable[[Reading], None],
        is_quick: bool,
    ) -> None:
        self._task.run(
            "Opening", work, show, self._offer_random_maze, is_quick=is_quick
        )

    def _offer_random_maze(self, error: SpamdeskError) -> None:
        answers = ["Keep this maze", RANDOM_MAZE]
        if (
            self._dialogs.ask("The maze would not open", f"{error}.", answers)
            == RANDOM_MAZE
        ):
            self._generate(Recipe(seed=fresh_seed()))

    def _show(
        self, name: str, reading: Reading, tool: Tool = Tool.POINTER
    ) -> None:
        """Ask about edits only now: some may have been made while waiting."""
        document = Document(reading.plan, name, reading.format_name)
        self._saving.after_settling_edits(
            partial(self._controller.show_document, document, tool)
        )

    def _remember(self, path: str) -> None:
        others = [
            other
            for other in self._preferences.now.recent_mazes
            if other != path
        ]
        self._preferences.change(recent_mazes=(path, *others)[:MOST_RECENT])


def _read_size(answers: dict[str, str]) -> tuple[int, int]:
    size = number_in(answers, ROWS), number_in(answers, COLUMNS)
    check_size(*size)
    return size


def _read_recipe(answers: dict[str, str]) -> Recipe:
    names = {generator.title: name for name, generator in GENERATORS.items()}
    recipe = Recipe(
        *_read_size(answers),
        names[answers[ALGORITHM]],
        number_in(answers, LOOPS),
        number_in(answers, SEED) if answers[SEED] else fresh_seed(),
    )
    recipe.check()
    return recipe
