"""Where mazes come from: files, samples, the clipboard and generators."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from spamdesk.controllers.context import ALL_FILES, Field, number_in
from spamdesk.controllers.maze.editor import Editor, Tool
from spamdesk.controllers.maze.saving import Saving
from spamdesk.controllers.maze.solving import CLASSROOM_CELLS
from spamdesk.controllers.tab import TabController
from spamdesk.models.errors import SpamdeskError
from spamdesk.models.maze.generators.recipes import (
    GENERATORS,
    Recipe,
    blank,
    fresh_seed,
    generate,
)
from spamdesk.models.maze.grid import check_size
from spamdesk.models.maze.history import History
from spamdesk.models.maze.maze import Maze
from spamdesk.services.files import STANDARD_INPUT
from spamdesk.services.maze_files import (
    SMALL_FILE,
    is_small_text,
    open_maze,
    samples,
)
from spamdesk.services.saved_mazes import SavedMaze

RANDOM_MAZE = "Random maze"
ROWS, COLUMNS, ALGORITHM = "Rows", "Columns", "Algorithm"
LOOPS, SEED, GROUND = "Extra loops (%)", "Seed", "Ground"
GROUNDS = "Plain", "With terrain"
OPEN_TYPES = ALL_FILES | {
    "Text mazes": "*.maze *.txt *.dat *.csv *.lay *.map",
    "Pictures": "*.png *.gif",
}


def first_maze(last: SavedMaze | None) -> History:
    """The last maze, or the first sample, or without samples a random one."""
    if last and last.maze:
        history = History(last.maze, last.name, last.path)
        history.saved = None if last.is_edited else last.maze
        return history
    for title, path in samples().items():
        return History(open_maze(path), title)
    return History(generate(Recipe()), RANDOM_MAZE)


class Sources:
    def __init__(
        self, tab: TabController[Any], editor: Editor, saving: Saving
    ) -> None:
        self._editor, self._saving = editor, saving
        self._dialogs = tab.context.dialogs
        self._preferences = tab.context.preferences
        self._task = tab.new_task(self._offer_random_maze)
        self._recipe, self._say = Recipe(loops=5), tab.say
        self._made: tuple[Maze, Recipe] | None = None

    def open(self) -> None:
        if path := self._dialogs.ask_to_open("Open a maze", OPEN_TYPES):
            self.open_path(path)

    def open_path(
        self,
        path: str,
        on_error: Callable[[SpamdeskError], object] | None = None,
    ) -> None:
        is_file = path != STANDARD_INPUT  # A worker has no standard input.

        def show(maze: Maze) -> None:
            full_path = (
                self._preferences.remember_maze(path) if is_file else ""
            )
            self.show(Path(path).name, maze, full_path)

        is_quick = not is_file or is_small_text(path)
        work = partial(open_maze, path)
        self._task.run("Opening", work, show, on_error, is_quick=is_quick)

    def open_sample(self, title: str) -> None:
        self._task.cancel()
        self.show(title, open_maze(samples()[title]))

    def paste(self) -> None:
        text = self._dialogs.paste()
        self._task.run(
            "Opening",
            partial(Maze.parse, text),
            partial(self.show, "Pasted maze"),
            is_quick=len(text) <= SMALL_FILE,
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
            Field(GROUND, GROUNDS[recipe.has_terrain], GROUNDS),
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
            self.show("New maze", blank(*size), tool=Tool.DRAW)

    def recipe_of(self, maze: Maze) -> Recipe | None:
        """If it was just generated, and is small enough to be watched."""
        return self._made[1] if self._made and self._made[0] is maze else None

    def _generate(self, recipe: Recipe) -> None:
        def show(maze: Maze) -> None:
            self._made = (
                (maze, recipe) if recipe.work <= CLASSROOM_CELLS else None
            )
            self.show(RANDOM_MAZE, maze)
            if self.recipe_of(self._editor.maze):
                self._say(f"{maze.origin}. Press M to watch it being made")

        self._task.run(
            "Generating",
            partial(generate, recipe),
            show,
            is_quick=recipe.work <= CLASSROOM_CELLS,
        )

    def _offer_random_maze(self, error: SpamdeskError) -> None:
        answers = ["Keep this maze", RANDOM_MAZE]
        title = "The maze would not open"
        if self._dialogs.ask(title, f"{error}.", answers) == RANDOM_MAZE:
            self._generate(Recipe(seed=fresh_seed()))

    def show(
        self, name: str, maze: Maze, path: str = "", tool: Tool = Tool.POINTER
    ) -> None:
        """Ask about edits only now: some may have been made while waiting."""
        history = History(maze, name, path)
        self._saving.settle_edits(partial(self._editor.show, history, tool))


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
        answers[GROUND] == GROUNDS[True],
    )
    recipe.check()
    return recipe
