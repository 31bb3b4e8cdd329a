"""Where each name in `spamdesk.__all__` comes from."""

from spamdesk.checking import assert_correct as assert_correct
from spamdesk.models.errors import SpamdeskError as SpamdeskError
from spamdesk.models.maze.maze import Maze as Maze
from spamdesk.models.maze.maze import MazeCell as MazeCell
from spamdesk.models.maze.mouse import Mouse as Mouse
from spamdesk.models.maze.route import Route as Route
from spamdesk.models.queues import DequeQ as DequeQ
from spamdesk.models.queues import ListQ as ListQ
from spamdesk.models.queues import QCell as QCell
from spamdesk.models.queues import RawQ as RawQ
from spamdesk.models.stack import Stack as Stack
from spamdesk.models.sweeper.board import Boardcell as Boardcell
from spamdesk.models.sweeper.board import Gameboard as Gameboard
