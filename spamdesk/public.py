"""Where each name in `spamdesk.__all__` comes from."""

from collections.abc import Iterable

from spamdesk.models.basics.errors import SpamdeskError as SpamdeskError
from spamdesk.models.gameboard import Boardcell as Boardcell
from spamdesk.models.gameboard import Gameboard as Gameboard
from spamdesk.models.grid.route import Route as Route
from spamdesk.models.maze import Maze as Maze
from spamdesk.models.maze import MazeCell as MazeCell
from spamdesk.models.mouse import Mouse as Mouse
from spamdesk.models.queues import DequeQ as DequeQ
from spamdesk.models.queues import ListQ as ListQ
from spamdesk.models.queues import QCell as QCell
from spamdesk.models.queues import RawQ as RawQ
from spamdesk.models.stack import Stack as Stack


def assert_correct(
    thing: object,
    promise: str | None = None,
    assume: str | Iterable[str] = (),
    assignment: object = None,
) -> None:
    """Check a solver, a queue or a stack, as `spamdesk check` does.

    `thing` is a function, a class, or "FILE.py[:NAME]". With the name of
    an `assignment` file, it is a file or a folder. Unless it passes, this
    raises AssertionError with the smallest failure.
    """
    __tracebackhide__ = True  # pytest then shows the teacher's own line.
    # Imported late, since most programs check nothing.
    from spamdesk.check.run.asserting import faults_of

    if faults := faults_of(thing, promise, assume, assignment):
        raise AssertionError(faults)
