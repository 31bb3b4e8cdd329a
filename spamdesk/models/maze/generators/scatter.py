"""A field of randomly scattered walls."""

from random import Random

from spamdesk.models.maze.grid import OPEN, WALL, Grid, byte_table
from spamdesk.models.maze.headings import EAST, SOUTH
from spamdesk.models.maze.maze import Maze

WALL_SHARE = 0.3


def scatter(rows: int, cols: int, loops: float, random: Random) -> Maze:
    """Scatter walls, then clear a random staircase from corner to corner."""
    wall_bytes = range(round(256 * WALL_SHARE * (1 - loops)))
    table = byte_table(dict.fromkeys(wall_bytes, WALL), OPEN)
    grid = Grid.from_rows(
        [random.randbytes(cols).translate(table) for _ in range(rows)]
    )
    headings = [SOUTH] * (rows - 1) + [EAST] * (cols - 1)
    random.shuffle(headings)
    staircase = [grid.cell_at((0, 0))]
    steps = grid.steps
    for heading in headings:
        staircase.append(staircase[-1] + steps[heading])
    return Maze(
        grid.painted(staircase, OPEN).with_goals(staircase[-1:]), (0, 0)
    )
