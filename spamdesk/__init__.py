"""Spamsweeper, a maze workbench and a queue benchmark.

`__all__` is the whole public interface. Every submodule is private.
"""

from spamdesk.checking import assert_correct
from spamdesk.models.errors import SpamdeskError
from spamdesk.models.maze.maze import Maze, MazeCell
from spamdesk.models.maze.mouse import Mouse
from spamdesk.models.maze.route import Route
from spamdesk.models.queues import DequeQ, ListQ, QCell, RawQ
from spamdesk.models.stack import Stack
from spamdesk.models.sweeper.board import Boardcell, Gameboard
from spamdesk.version import __version__ as __version__

__all__ = [
    "Boardcell",
    "DequeQ",
    "Gameboard",
    "ListQ",
    "Maze",
    "MazeCell",
    "Mouse",
    "QCell",
    "RawQ",
    "Route",
    "SpamdeskError",
    "Stack",
    "assert_correct",
]
