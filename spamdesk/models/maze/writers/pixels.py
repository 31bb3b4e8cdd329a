"""A maze as a picture of one pixel a cell, which reads back exactly."""

from spamdesk.models.maze import printing
from spamdesk.models.maze.maze import Maze
from spamdesk.models.maze.readers import pixels
from spamdesk.models.maze.route import Route
from spamdesk.models.ppm import channel_tables, to_ppm

ROUTE_MARK = "o"
COLOURS = {
    printing.WALL_SYMBOL: bytes.fromhex("000000"),
    printing.OPEN_SYMBOL: bytes.fromhex("ffffff"),
    printing.START_SYMBOL: pixels.START_COLOUR,
    printing.GOAL_SYMBOL: pixels.GOAL_COLOUR,
}
ROUTE_COLOUR = bytes.fromhex("fa8296")


def write(maze: Maze, route: Route | None) -> bytes:
    """Give a PPM picture."""
    palette = [COLOURS.get(code, ROUTE_COLOUR) for code in range(256)]
    if maze.start is not None and maze.grid.is_goal(maze.start):
        palette[printing.START_SYMBOL] = pixels.START_AND_GOAL_COLOUR
    drawing = printing.draw(maze.grid, maze.start, route, ROUTE_MARK)
    symbols = drawing.replace("\n", "").encode()
    return to_ppm(symbols, maze.cols, channel_tables(palette))
