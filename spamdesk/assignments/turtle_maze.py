"""Turtle maze: Miller and Ranum's textbook"""

from typing import Any

from spamdesk import parts
from spamdesk.parts import HandedMaze

SYMBOLS = {"PART_OF_PATH": "O", "TRIED": ".", "OBSTACLE": "+", "DEAD_END": "-"}


class TurtleMaze(list[list[str]]):
    """The book's maze, with no turtle."""

    def update_position(self, row: int, col: int, val: Any = None) -> None:
        if val:
            self[row][col] = val

    def is_exit(self, row: int, col: int) -> bool:
        return row in (0, len(self) - 1) or col in (0, len(self[0]) - 1)

    updatePosition, isExit = update_position, is_exit


@parts.maze(
    "maze.py",
    answer="marks",
    assume=["edge"],
    knows=["search_from|searchFrom", "is_exit|isExit"],
)
def search_from(student: Any, maze: HandedMaze) -> Any:
    for name, symbol in SYMBOLS.items():
        vars(student).setdefault(name, symbol)
    own = TurtleMaze(maze.lists(student.OBSTACLE, " ", start="S"))
    if not parts.either(student, "search_from", "searchFrom")(
        own, *maze.start
    ):
        return None
    assert maze.has_route, "it says that there is a route, but there is none"
    return maze.marks(own, student.PART_OF_PATH)
