"""Maze ADT: Necaise's textbook"""

from itertools import product
from typing import Any

from spamdesk import parts
from spamdesk.parts import HandedMaze

parts.supply("lliststack.py", parts.STACK)
parts.supply("pyliststack.py", parts.STACK)
parts.supply(
    "arrays.py",
    """
class Array2D:
    def __init__(self, rows, cols):
        self._size, self._cells, self._blank = (rows, cols), {}, None
    def num_rows(self): return self._size[0]
    def num_cols(self): return self._size[1]
    numRows, numCols = num_rows, num_cols
    def clear(self, value): self._cells, self._blank = {}, value
    def __getitem__(self, at):
        return self._cells.get(self._in(at), self._blank)
    def __setitem__(self, at, value): self._cells[self._in(at)] = value
    def _in(self, at):
        row, col = at
        if not (0 <= row < self._size[0] and 0 <= col < self._size[1]):
            raise IndexError(f"{row, col} is outside the array")
        return row, col
""",
)


@parts.maze(
    "maze.py",
    answer="marks",
    knows=["findPath|find_path", "setWall|set_wall", "PATH_TOKEN"],
)
def find_path(student: Any, maze: HandedMaze) -> Any:
    own = student.Maze(maze.rows, maze.cols)
    set_wall = parts.either(own, "setWall", "set_wall")
    for wall in sorted(maze.walls):
        set_wall(*wall)
    parts.either(own, "setStart", "set_start")(*maze.start)
    parts.either(own, "setExit", "set_exit")(*maze.goal)
    if not parts.either(own, "findPath", "find_path")():
        return None
    assert maze.has_route, "it says that there is a route, but there is none"
    grid = parts.either(own, "_mazeCells", "_maze_cells")
    return [
        (row, col)
        for row, col in product(range(maze.rows), range(maze.cols))
        if (grid[row][col] if isinstance(grid, list) else grid[row, col])
        == own.PATH_TOKEN
    ]
