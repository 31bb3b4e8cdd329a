"""A maze as a picture of one pixel a cell, which reads back exactly."""

from spamdesk.files import pictures
from spamdesk.files.makers import MAKER, UNSOLVED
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


def write(maze: Maze, route: Route | None, picture_format: str) -> bytes:
    grid = maze.grid
    if grid.has_long_costs:
        raise SpamdeskError(
            f"a picture keeps costs up to {ROUGHEST}; save this maze as text"
        )
    is_both = maze.start is not None and grid.is_goal(maze.start)
    start = pixels.START_AND_GOAL_COLOUR if is_both else pixels.START_COLOUR
    kinds = {
        printing.OPEN_SYMBOL: pixels.TERRAIN_COLOUR,
        printing.START_SYMBOL: start,
        printing.GOAL_SYMBOL: pixels.GOAL_COLOUR,
        ord(ROUTE_MARK): pixels.ROUTE_COLOUR,
    }
    colours = [
        pixels.costing(colour, max(cost, PLAIN))
        for colour in kinds.values()
        for cost in range(KIND)
    ]
    colours[PLAIN] = WHITE
    codes = {symbol: KIND * kind for kind, symbol in enumerate(kinds)}
    table = byte_table(codes, default=len(colours))
    bare = grid._replace(terrain=b"")
    text = printing.draw(bare, maze.start, route, ROUTE_MARK).encode()
    layers = text.translate(table, b"\n"), b"".join(grid.rows_of(grid.costs))
    image = pictures.from_codes(layers, maze.cols, colours + [BLACK] * KIND)
    maker = MAKER if route else MAKER + UNSOLVED
    return pictures.encode(image, picture_format, maker)
