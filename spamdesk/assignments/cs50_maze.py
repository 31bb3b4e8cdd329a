"""CS50 maze: Harvard's lecture on search"""

from typing import Any

from spamdesk import parts
from spamdesk.parts import HandedMaze


@parts.maze("maze.py", knows=["Maze", "solve", "solution", "contains_state"])
def solve(student: Any, maze: HandedMaze) -> Any:
    own = student.Maze(maze.file("#", " ", "A", "B"))
    parts.attempt(own.solve)
    if not own.solution:
        return None
    actions, cells = own.solution
    route = [maze.start, *map(tuple, cells)]
    assert maze.walk(actions) == route, "its actions do not match its cells"
    return route
