"""Where mazes come from: files, samples, the clipboard and generators."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from spamdesk.controllers.context import Field, number_in
from spamdesk.controllers.maze.editor import Editor, Tool
from spamdesk.controllers.maze.history import History
from spamdesk.controllers.maze.opening import (
    MazeSource,
    Opened,
    ask_for_legend,
    open_source,
)
from spamdesk.controllers.maze.saving import Saving
from spamdesk.controllers.maze.solving import CLASSROOM_CELLS
from spamdesk.controllers.tab import TabController
from spamdesk.controllers.tasks import OnError
from spamdesk.files.disk import STANDARD_INPUT
from spamdesk.files.maze_files import open_maze, samples
from spamdesk.files.storage.saved_mazes import SavedMaze
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.generators.recipes import (
    GENERATORS,
    Recipe,
    blank,
    fresh_seed,
    generate,
)
from spamdesk.models.grid.cells import check_size
from spamdesk.models.maze import Maze

RANDOM_MAZE, PASTED = "Random maze", "Pasted maze"
NO_GRID = "No grid of cells was found in this picture"
ROWS, COLUMNS, ALGORITHM = "Rows", "Columns", "Algorithm"
LOOPS, SEED, GROUND = "Extra loops (%)", "Seed", "Ground"
PLAIN, ROUGH = GROUNDS = "Plain", "With terrain"


class Read(NamedTuple):
    history: History
    source: MazeSource
    opened: Opened


def first_maze(last: SavedMaze | None) -> History:
    """The last maze, or the first sample, or without samples a random one."""
    if last and last.maze:
        history = History(last.maze, last.name, last.path)
        history.saved = None if last.is_edited else last.maze
        history.needs_answers = not last.is_edited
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
        self._context = tab.context
        self._read: Read | None = None

    def open_path(self, path: str, on_error: OnError | None = None) -> None:
        source = MazeSource.of_file(Path(path).name, path)
        if path == STANDARD_INPUT:  # A worker has no standard input.
            source = source._replace(steps=0, path="")
        self._open(source, on_error)

    def open_sample(self, title: str) -> None:
        self._open(
            MazeSource.of_file(title, samples()[title])._replace(path="")
        )

    def paste(self) -> None:
        self._open(MazeSource.of_text(PASTED, self._dialogs.paste()))

    @property
    def last_read(self) -> Read | None:
        """How the maze on show was read, if it came from a file or a text."""
        read = self._read
        return read if read and read.history is self._editor.history else None

    @property
    def by_pixel(self) -> bool | None:
        """Whether each pixel is a cell, or None if it is no picture."""
        read = self.last_read
        return read.opened.sheet.by_pixel if read else None

    def reopen_legend(self) -> None:
        if read := self.last_read:
            self._take(read.source, read.opened._replace(maze=None))

    def switch_pixels(self) -> None:
        def take(opened: Opened) -> None:
            if opened.sheet.by_pixel == self.by_pixel:
                self._say(NO_GRID)
            else:
                self._take(source, opened, is_chosen=True)

        if read := self.last_read:
            name, _, _, path = read.source
            source = MazeSource.of_file(name, path, by_pixel=not self.by_pixel)
            self._task.run("Opening", self._work(source), take)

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
            Field(GROUND, ROUGH if recipe.has_terrain else PLAIN, GROUNDS),
        ]
        if chosen := self._dialogs.ask_form(RANDOM_MAZE, fields, _read_recipe):
            self._recipe = chosen
            self._generate(chosen)

    def new_blank(self) -> None:
        rows, cols, *_ = self._recipe
        fields = [Field(ROWS, rows), Field(COLUMNS, cols)]
        if size := self._dialogs.ask_form("Blank maze", fields, _read_size):
            self.show(History(blank(*size), "New maze"), Tool.DRAW)

    def recipe_of(self, maze: Maze) -> Recipe | None:
        """Give the recipe of a maze that can be watched as it is made."""
        return self._made[1] if self._made and self._made[0] is maze else None

    def _open(
        self, source: MazeSource, on_error: OnError | None = None
    ) -> None:
        """Read a maze. With `on_error`, doubt is an error, not a question."""

        def take(opened: Opened) -> None:
            if on_error and opened.maze is None:
                on_error(
                    SpamdeskError(f"{source.name} needs a legend; open it")
                )
            else:
                self._take(source, opened)

        work = self._work(source)
        self._task.run("Opening", work, take, on_error, steps=source.steps)

    def _work(self, source: MazeSource) -> Callable[[], Opened]:
        legends = dict(self._preferences.now.legends)
        return partial(open_source, source.read, legends)

    def _take(
        self, source: MazeSource, opened: Opened, is_chosen: bool = False
    ) -> None:
        if opened.maze is None:
            opened = ask_for_legend(self._context, source.name, opened)
            is_chosen = True
        if opened.maze is not None:
            path = source.path and self._preferences.remember_maze(source.path)
            history = History(opened.maze, source.name, path)
            history.needs_answers = is_chosen
            self.show(history, read=Read(history, source, opened))

    def _generate(self, recipe: Recipe) -> None:
        def show(maze: Maze) -> None:
            is_small = recipe.work <= CLASSROOM_CELLS
            self._made = (maze, recipe) if is_small else None
            self.show(History(maze, RANDOM_MAZE))

        work = partial(generate, recipe)
        self._task.run("Generating", work, show, steps=recipe.work)

    def _offer_random_maze(self, error: SpamdeskError) -> None:
        answers = ["Keep this maze", RANDOM_MAZE]
        title = "The maze would not open"
        if self._dialogs.ask(title, f"{error}.", answers) == RANDOM_MAZE:
            self._generate(Recipe(seed=fresh_seed()))

    def show(
        self,
        history: History,
        tool: Tool = Tool.POINTER,
        read: Read | None = None,
    ) -> None:
        """Put a maze on the tab, after asking about any edits until now."""

        def show() -> None:
            self._read = read
            self._editor.show(history, tool)

        self._saving.settle_edits(show)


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
        answers[GROUND] == ROUGH,
    )
    recipe.check()
    return recipe
