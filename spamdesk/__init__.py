"""Spamsweeper, a maze workbench and a queue benchmark.

`__all__` is the whole public interface. Every submodule is private.
"""

from spamdesk.models.errors import SpamdeskError
from spamdesk.models.maze.maze import Maze, MazeCell
from spamdesk.models.maze.mouse import Mouse
from spamdesk.models.maze.route import Route
from spamdesk.models.queues import DequeQ, ListQ, QCell, RawQ
from spamdesk.models.stack import Stack
from spamdesk.models.sweeper.board import Boardcell, Gameboard

__version__ = "1.0.0"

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
]
