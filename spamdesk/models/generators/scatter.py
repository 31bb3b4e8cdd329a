"""A field of randomly scattered walls."""

from itertools import accumulate
from random import Random

from spamdesk.models.grid.cells import OPEN, WALL, Grid, byte_table
from spamdesk.models.grid.headings import EAST, SOUTH
from spamdesk.models.maze import Maze

WALL_SHARE = 0.3


def scatter(rows: int, cols: int, loops: float, random: Random) -> Maze:
    """Scatter walls, then clear a random staircase from corner to corner."""
    grid = scattered_walls(rows, cols, loops, random)
    way = staircase(grid, random)
    return Maze(grid.painted(way, OPEN).with_goals(way[-1:]), (0, 0))


def scattered_walls(
    rows: int, cols: int, loops: float, random: Random
) -> Grid:
    wall_bytes = range(round(256 * WALL_SHARE * (1 - loops)))
    table = byte_table(dict.fromkeys(wall_bytes, WALL), OPEN)
    return Grid.from_rows(
        [random.randbytes(cols).translate(table) for _ in range(rows)]
    )


def staircase(grid: Grid, random: Random) -> list[int]:
    headings = [SOUTH] * (grid.rows - 1) + [EAST] * (grid.cols - 1)
    random.shuffle(headings)
    steps = map(grid.steps.__getitem__, headings)
    return list(accumulate(steps, initial=grid.cell_at((0, 0))))
