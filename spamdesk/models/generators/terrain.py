"""Patches of rough ground, for a random maze."""

from random import Random

from spamdesk.models.grid.cells import OPEN, PLAIN, ROUGHEST, Grid, byte_table
from spamdesk.models.maze import Maze

# Two grids of random heights, with squares of these sides, are added up.
SQUARES = 3, 5
HIGHEST = 7  # In each of them.
_HEIGHTS = bytes(code % (HIGHEST + 1) for code in range(256))
# The lower half of the land is plain.
_COSTS = bytes(
    min(max(height - HIGHEST + 2, PLAIN), ROUGHEST) for height in range(256)
)


def with_terrain(maze: Maze, random: Random) -> Maze:
    """Give a copy with rough ground. Walls and ends stay plain."""
    grid, size = maze.grid, len(maze.grid.cells)
    heights = sum(
        int.from_bytes(_heights(grid, side, random)) for side in SQUARES
    )
    is_open = int.from_bytes(grid.cells.translate(byte_table({OPEN: 0xFF})))
    costs = bytearray((heights & is_open).to_bytes(size).translate(_COSTS))
    if maze.start:
        costs[grid.cell_at(maze.start)] = PLAIN
    return Maze(grid.with_costs(costs), maze.start, maze.origin)


def _heights(grid: Grid, side: int, random: Random) -> bytes:
    def band() -> bytes:
        heights = random.randbytes(grid.stride // side + 1).translate(_HEIGHTS)
        row = b"".join([bytes([height]) * side for height in heights])
        return row[: grid.stride] * side

    bands = (band() for _ in range((grid.rows + 2) // side + 1))
    return b"".join(bands)[: len(grid.cells)]
