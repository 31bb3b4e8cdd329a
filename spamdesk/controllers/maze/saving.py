"""Saving, exporting and copying the maze and its route."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from spamdesk.controllers.context import FileTypes
from spamdesk.controllers.maze.controller import MazeController
from spamdesk.controllers.maze.solving import CLASSROOM_CELLS
from spamdesk.models.maze.formats import characters
from spamdesk.models.maze.plan import Plan
from spamdesk.models.maze.printing import Drawing
from spamdesk.models.maze.route import Route
from spamdesk.models.maze.solvers import SOLVERS
from spamdesk.services import files
from spamdesk.services.maze_files import (
    MAZE_EXTENSION,
    PICTURE_KINDS,
    SVG,
    save_maze,
)

SAVE_TYPES = {
    "Text maze": f"*{MAZE_EXTENSION}",
    "PNG, one pixel a cell": "*.png",
}
EXPORT_TYPES = {"SVG drawing": f"*{SVG}", **SAVE_TYPES}
SAVE, DISCARD, QUIT = "Save…", "Discard", "Quit anyway"
STILL_SAVING = "A file is still being saved"


def save_and_confirm(
    path: str, plan: Plan, route: Route | None, mark: str
) -> str:
    save_maze(path, plan, route, mark)
    return path


def maze_text(plan: Plan) -> str:
    return characters.write(plan, Drawing(*plan))


def cells_text(route: Route) -> str:
    return "".join(f"{row},{col}\n" for row, col in route.cells)


class Saving:
    def __init__(self, controller: MazeController) -> None:
        self._controller, self._dialogs = (
            controller,
            controller.context.dialogs,
        )
        self._save_task, self._copy_task = (
            controller.new_task(),
            controller.new_task(),
        )

    @property
    def route(self) -> Route | None:
        solution = self._controller.solving.chosen
        return solution.search.route if solution else None

    def after_settling_edits(self, then: Callable[[], object]) -> None:
        """Go on, unless that would drop edits that the user wants."""
        document = self._controller.document
        answer: str | None = DISCARD
        if document.is_edited:
            question = f"{document.name} has changes that are not saved."
            answer = self._dialogs.ask(
                "Save your changes?", question, [SAVE, DISCARD, "Cancel"]
            )
        if answer == DISCARD:
            then()
        elif answer == SAVE:
            # Asks again if there are newer edits by the time it is saved.
            self.save(then=partial(self.after_settling_edits, then))

    def may_quit(self) -> bool:
        """Quitting would end a save that is under way."""
        question = "If you quit now, the file is not written."
        return (
            not self._save_task.label
            or self._dialogs.ask(STILL_SAVING, question, ["Wait", QUIT])
            == QUIT
        )

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        document = self._controller.document
        plan = document.plan

        def saved(path: str) -> None:
            if files.extension(path) != SVG:  # SVG cannot be opened again.
                document.mark_saved(plan, Path(path).name)
            then()

        self._write("Save the maze", SAVE_TYPES, None, saved)

    def export(self, with_route: bool) -> None:
        self._write(
            "Export the maze",
            EXPORT_TYPES,
            self.route if with_route else None,
            lambda _: None,
        )

    def copy_maze(self) -> None:
        self._copy(
            "the maze",
            partial(maze_text, self._controller.plan),
            is_quick=True,
        )

    def copy_directions(self) -> None:
        if route := self.route:
            self._copy(
                "the directions",
                route.directions,
                route.moves <= CLASSROOM_CELLS,
            )

    def copy_cells(self) -> None:
        if route := self.route:
            self._copy(
                "the route's cells",
                partial(cells_text, route),
                route.moves <= CLASSROOM_CELLS,
            )

    def _copy(
        self, what: str, work: Callable[[], str], is_quick: bool
    ) -> None:
        def copy(text: str) -> None:
            self._dialogs.copy(text)
            self._controller.say(f"Copied {what}")

        self._copy_task.run(
            "Copying", work, copy, self._controller.say, is_quick=is_quick
        )

    def _write(
        self,
        title: str,
        types: FileTypes,
        route: Route | None,
        then: Callable[[str], None],
    ) -> None:
        controller = self._controller
        if self._save_task.label:
            controller.say(f"{STILL_SAVING}. Try again when that is done")
            return
        # Taken now: another maze may arrive while the dialog is open.
        plan, mark = controller.plan, SOLVERS[controller.solving.solver].mark
        ending = next(iter(types.values())).removeprefix("*")
        path = self._dialogs.ask_to_save(
            title, types, Path(controller.document.name).stem + ending
        )
        if not path:
            return

        def written(path: str) -> None:
            controller.say(f"Saved {path}")
            then(path)

        self._save_task.run(
            "Saving",
            partial(save_and_confirm, path, plan, route, mark),
            written,
            partial(controller.complain, "The maze was not saved"),
            is_quick=plan.cell_count <= CLASSROOM_CELLS
            and files.extension(path) not in PICTURE_KINDS,
        )
