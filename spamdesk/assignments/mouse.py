"""Mouse: a maze, a stack and recursion"""

from contextlib import suppress
from itertools import product
from typing import Any

from spamdesk import parts
from spamdesk.parts import HandedMaze

SIDE, FILE = 12, "maze1.dat"
CELLS = list(product(range(SIDE), repeat=2))
TASK: Any = {"assume": [f"size={SIDE}"], "cases": 300}
MAZE = """
import copy, random

class Maze:
    POSSIBLEPATH, BLOCKER, THEWAYOUT, MAXROW, MAXCOL = " ", "*", "!", 12, 12
    def __init__(self):
        self.theMaze = [random.choices("*  ", k=12) for _ in range(12)]
    def read_maze(self, name):
        try:
            with open(name) as file:
                self.theMaze = list(map(list, file.read().splitlines()))
        except OSError:
            pass
    def get_maze(self): return copy.deepcopy(self)
    def get_row_size(self): return 12
    def get_col_size(self): return 12
    def is_in_maze(self, row, col): return 0 <= row < 12 and 0 <= col < 12
    def is_clear(self, row, col): return self.theMaze[row][col] == " "
    def get_value(self, row, col): return self.theMaze[row][col]
    def set_value(self, row, col, value): self.theMaze[row][col] = value
    def __str__(self): return "\\n".join(map("".join, self.theMaze))
"""

parts.supply("maze.py", MAZE)
parts.supply("right_maze.py", MAZE)
parts.supply("pyliststack.py", parts.STACK)


def values(own: Any) -> list[str]:
    rows = range(SIDE)
    return ["".join(own.get_value(row, col) for col in rows) for row in rows]


def tested(kind: Any, maze: HandedMaze) -> Any:
    """Read this maze into a Maze of that class, and try each method."""
    own, rows = kind(), maze.strings("*", " ")
    own.read_maze(maze.file("*", " ", name=FILE))
    size = own.get_row_size(), own.get_col_size()
    assert size == (SIDE, SIDE), f"its rows and columns are {size}"
    for row, col in CELLS:
        got, right = own.get_value(row, col), rows[row][col]
        assert got == right, f"get_value{row, col} is {got!r}, not {right!r}"
        is_clear = bool(own.is_clear(row, col))
        assert is_clear == (right == " "), f"is_clear{row, col} is {is_clear}"
    for cell in product((-1, 0, SIDE - 1, SIDE), repeat=2):
        is_in = bool(own.is_in_maze(*cell))
        assert is_in == (cell in CELLS), f"is_in_maze{cell} is {is_in}"
    own.set_value(*maze.start, "!")
    shown = maze.aligned(str(own), "!", "*")
    assert shown, "str() does not show the maze"
    assert shown == [{maze.start}], (
        f"set_value does not set {maze.start} alone"
    )
    own.set_value(*maze.start, " ")
    return own


@parts.maze(
    "maze.py",
    points=20,
    answer="nothing",
    assume=TASK["assume"],
    cases=60,
    knows=["read_maze", "is_in_maze", "is_clear", "get_row_size", "random"],
)
def maze_class(student: Any, maze: HandedMaze) -> None:
    one, other = student.Maze(), student.Maze()
    size = one.get_row_size(), one.get_col_size()
    assert size == (SIDE, SIDE), f"a new Maze has rows and columns of {size}"
    symbols = set("".join(map(str, values(one))))
    assert symbols == set("* "), "a new Maze is not made of * and spaces"
    assert values(one) != values(other), "two new mazes are the same"
    tested(student.Maze, maze)


def shown_by_the_mouse(student: Any, maze: HandedMaze) -> list[Any]:
    """Give the marks of each maze. A wrong maze.py costs the mouse nothing."""
    own = None
    with suppress(Exception):
        own = tested(parts.beside(student, "maze").Maze, maze)
    if own is None:
        own = tested(parts.beside(student, "right_maze").Maze, maze)
    before = len(parts.printed())
    got = student.Mouse().find_maze_paths(own, *maze.start, *maze.goal)
    each = got if isinstance(got, list | tuple) else [got]
    given = ("".join(it) if isinstance(it, list) else str(it) for it in each)
    return maze.aligned(
        "\n".join([parts.printed()[before:], *given]), "!", "*"
    )


KNOWS = ["Mouse", "find_maze_paths", "def"]


@parts.maze(
    "mousestack.py", points=35, answer="trail", knows=[*KNOWS, "pop"], **TASK
)
def stack(student: Any, maze: HandedMaze) -> Any:
    shown = shown_by_the_mouse(student, maze)
    return shown[-1] if shown else None


@parts.maze(
    "mouserecursion.py",
    points=35,
    promise="all",
    answer="routes",
    knows=KNOWS,
    **TASK,
)
def recursion(student: Any, maze: HandedMaze) -> Any:
    shown, ends = shown_by_the_mouse(student, maze), {maze.start, maze.goal}
    routes = [marks for marks in shown if marks]
    # A route of one move, with its ends unmarked, looks like the bare maze.
    is_bare = set() in shown and not any(marks <= ends for marks in routes)
    if is_bare and maze.goal in maze.neighbours(maze.start):
        routes.append(ends)
    return routes


@parts.maze(
    "testmouse.py",
    points=10,
    answer="nothing",
    assume=TASK["assume"],
    cases=30,
    knows=["input", "find_maze_paths", "read_maze"],
)
def driver(student: Any, maze: HandedMaze) -> None:
    calls = []

    class SpyingMouse:
        def find_maze_paths(self, own: Any, *ends: Any) -> None:
            calls.append((values(own), ends))

    for name in ("mousestack", "mouserecursion"):
        parts.replace(student, name, Mouse=SpyingMouse)
    ends = *maze.start, *maze.goal
    parts.converse(student, [maze.file("*", " ", name=FILE), *ends])
    assert calls, "after the five answers, it does not call find_maze_paths"
    assert calls[0][0] == maze.strings("*", " "), "it is not the file's maze"
    assert calls[0][1] == ends, f"it passes on {calls[0][1]}, not {ends}"
    calls.clear()
    talk = parts.converse(student, ["no such file", *ends])
    shown = [it for it in "".join(talk.replies).splitlines() if "*" in it]
    assert calls or len(shown) > SIDE / 2, (
        "a missing file gives no random maze"
    )
