"""CS 440: Illinois's searches for one goal"""

from itertools import product
from types import SimpleNamespace
from typing import Any

from spamdesk import parts
from spamdesk.parts import HandedMaze

TASK: Any = {"assume": ["walled", "solvable"]}
GOALS = "getObjectives|waypoints|isObjective"


class CourseMaze:
    """It has the names of each year's edition."""

    legend = SimpleNamespace(wall="%", start="P", waypoint=".")

    def __init__(self, maze: HandedMaze) -> None:
        self.rows, self.cols, self.start = maze.rows, maze.cols, maze.start
        self.size = SimpleNamespace(x=maze.cols, y=maze.rows)
        self.waypoints, self.states_explored = (maze.goal,), 0
        self.mazeRaw = maze.lists("%", " ", "P", ".")
        vars(self).update(
            getStart=lambda: self.start,
            setStart=lambda cell: setattr(self, "start", cell),
            getObjectives=lambda: list(self.waypoints),
            setObjectives=lambda cells: setattr(self, "waypoints", (*cells,)),
            getDimensions=lambda: (self.rows, self.cols),
            getNeighbors=self.neighbors,
            isWall=lambda *cell: self[cell] == "%",
            isValidMove=self.navigable,
            isObjective=lambda *cell: cell in self.waypoints,
            isValidPath=lambda _: "Valid",
            validate_path=lambda _: None,
            indices=lambda: product(range(self.rows), range(self.cols)),
        )

    def __getitem__(self, cell: Any) -> Any:
        return self.mazeRaw[cell[0]][cell[1]]

    def navigable(self, row: int, col: int) -> bool:
        is_inside = 0 <= row < self.rows and 0 <= col < self.cols
        return is_inside and self.mazeRaw[row][col] != "%"

    def neighbors(self, row: int, col: int) -> list[Any]:
        near = (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)
        return [each for each in near if self.navigable(*each)]


def searched(search: Any, maze: HandedMaze) -> Any:
    found = search(CourseMaze(maze))
    # The first edition gives the number of states explored as well.
    has_a_count = isinstance(parts.item(found, 1), int)
    return (found[0] if has_a_count else found) or None


@parts.maze("search.py", promise="shortest", knows=["bfs", GOALS], **TASK)
def bfs(student: Any, maze: HandedMaze) -> Any:
    return searched(student.bfs, maze)


@parts.maze(
    "search.py",
    promise="shortest",
    knows=["astar|astar_single", GOALS],
    **TASK,
)
def astar(student: Any, maze: HandedMaze) -> Any:
    return searched(parts.either(student, "astar_single", "astar"), maze)


@parts.maze("search.py", points=0, knows=["dfs", GOALS], **TASK)
def dfs(student: Any, maze: HandedMaze) -> Any:
    return searched(student.dfs, maze)


@parts.maze("search.py", points=0, knows=["greedy", GOALS], **TASK)
def greedy(student: Any, maze: HandedMaze) -> Any:
    return searched(student.greedy, maze)
