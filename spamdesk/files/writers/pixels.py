"""A maze as a picture of one pixel a cell, which reads back exactly."""

from spamdesk.drawing.ppm import channel_tables, to_ppm
from spamdesk.files.readers import pixels
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.grid import printing
from spamdesk.models.grid.cells import PLAIN, ROUGHEST, byte_table
from spamdesk.models.grid.route import Route
from spamdesk.models.maze import Maze

ROUTE_MARK = "o"
BLACK, WHITE = bytes.fromhex("000000"), bytes.fromhex("ffffff")
# A pixel's code is so many times its kind, plus its cost.
KIND = ROUGHEST + 1


def write(maze: Maze, route: Route | None) -> bytes:
    """Give a PPM picture."""
    grid = maze.grid
    if grid.has_long_costs:
        raise SpamdeskError(
            f"a picture keeps costs up to {ROUGHEST}; save this maze as text"
        )
    is_both = maze.start is not None and grid.is_goal(maze.start)
    kinds = {
        printing.OPEN_SYMBOL: pixels.TERRAIN_COLOUR,
        printing.START_SYMBOL: pixels.START_AND_GOAL_COLOUR
        if is_both
        else pixels.START_COLOUR,
        printing.GOAL_SYMBOL: pixels.GOAL_COLOUR,
        ord(ROUTE_MARK): pixels.ROUTE_COLOUR,
    }
    palette = [
        pixels.costing(colour, max(cost, PLAIN))
        for colour in kinds.values()
        for cost in range(KIND)
    ]
    palette[PLAIN] = WHITE
    drawing = printing.draw(
        grid._replace(terrain=b""), maze.start, route, ROUTE_MARK
    )
    table = byte_table(
        {symbol: KIND * kind for kind, symbol in enumerate(kinds)},
        len(palette),
    )
    codes = drawing.replace("\n", "").encode().translate(table)
    costs = b"".join(grid.rows_of(grid.costs))
    both = (int.from_bytes(codes) + int.from_bytes(costs)).to_bytes(len(codes))
    palette += [BLACK] * (256 - len(palette))
    return to_ppm(both, maze.cols, channel_tables(palette))
