"""CS 440: Illinois's searches for one goal"""

from types import SimpleNamespace
from typing import Any

from spamdesk import parts
from spamdesk.parts import HandedMaze

TASK: Any = {"assume": ["walled", "solvable"]}
GOALS = "getObjectives|waypoints|isObjective"


def searched(search: Any, maze: HandedMaze) -> Any:
    """Call it on a maze that has the names of each year's edition."""
    walls = maze.walls

    def neighbours(row: int, col: int) -> list[Any]:
        near = (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)
        return [each for each in near if each not in walls]

    given: Any = SimpleNamespace(
        rows=maze.rows,
        cols=maze.cols,
        size=SimpleNamespace(x=maze.cols, y=maze.rows),
        start=maze.start,
        waypoints=(maze.goal,),
        neighbors=neighbours,
        navigable=lambda *cell: cell not in walls,
        validate_path=lambda _: None,
        states_explored=0,
        getStart=lambda: given.start,
        setStart=lambda cell: setattr(given, "start", cell),
        getObjectives=lambda: list(given.waypoints),
        setObjectives=lambda cells: setattr(given, "waypoints", tuple(cells)),
        getDimensions=lambda: (maze.rows, maze.cols),
        getNeighbors=neighbours,
        isWall=lambda *cell: cell in walls,
        isValidMove=lambda *cell: cell not in walls,
        isObjective=lambda *cell: cell in given.waypoints,
        isValidPath=lambda _: "Valid",
    )
    found = search(given)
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
