"""A maze as an SVG picture, for slides and handouts."""

import re
from collections.abc import Iterator

from spamdesk.drawing.palette import LIGHT
from spamdesk.drawing.svg import filled
from spamdesk.models.basics.position import Position
from spamdesk.models.grid.cells import PLAIN, ROUGHEST, WALL, Grid
from spamdesk.models.grid.route import Route, legs
from spamdesk.models.maze import Maze

WALL_COLOUR, ROUTE_COLOUR, START_COLOUR = LIGHT.wall, LIGHT.route, LIGHT.accent
LONGER_SIDE = 800
THINNEST_ROUTE = 2

_RUN_OF_WALL = re.compile(bytes([WALL]) + b"+")


def write(maze: Maze, route: Route | None) -> str:
    """Draw the maze, one unit a cell."""
    grid = maze.grid
    scale = LONGER_SIDE / max(grid.rows, grid.cols)
    goals = set(maze.destinations)
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" '
        f'width="{grid.cols * scale:g}" height="{grid.rows * scale:g}" '
        f'viewBox="0 0 {grid.cols} {grid.rows}">',
        f'<rect width="{grid.cols}" height="{grid.rows}" {filled("white")}/>',
        f'<path {filled(WALL_COLOUR)} shape-rendering="crispEdges" '
        f'd="{"".join(_walls(grid))}"/>',
    ]
    parts += _terrain(grid)
    if route is not None:
        parts.append(_route(route, max(0.35, THINNEST_ROUTE / scale)))
        goals.add(route.end)
    parts += [_marker(goal, "D", ROUTE_COLOUR) for goal in sorted(goals)]
    if maze.start is not None:
        parts.append(_marker(maze.start, "S", START_COLOUR))
    return "\n".join([*parts, "</svg>", ""])


def _walls(grid: Grid) -> Iterator[str]:
    for row, cells in enumerate(grid.rows_of(grid.cells)):
        for run in _RUN_OF_WALL.finditer(cells):
            length = len(run[0])
            yield f"M{run.start()} {row}h{length}v1h-{length}z"
        yield "\n"


def _terrain(grid: Grid) -> Iterator[str]:
    for cell, cost in enumerate(grid.terrain):
        if cost != PLAIN:
            row, col = grid.position_of(cell)
            yield (
                f'<path d="M{col} {row}h1v1h-1z" {filled(LIGHT.rough)} '
                f'opacity="{min(cost / ROUGHEST, 1):.1f}"/>'
                + _letter((row, col), str(cost), WALL_COLOUR)
            )


def _route(route: Route, width: float) -> str:
    corners = [route.start, *(leg.end for leg in legs(route))]
    points = " ".join(f"{col}.5,{row}.5" for row, col in corners)
    return (
        f'<polyline fill="none" stroke="{ROUTE_COLOUR}" '
        f'stroke-width="{width:g}" stroke-linejoin="round" points="{points}"/>'
    )


def _marker(position: Position, letter: str, colour: str) -> str:
    row, col = position
    disc = f'<circle cx="{col}.5" cy="{row}.5" r="0.55" {filled(colour)}/>'
    return disc + _letter(position, letter, "white")


def _letter(position: Position, letter: str, colour: str) -> str:
    row, col = position
    return (
        f'<text x="{col}.5" y="{row}.75" font-size="0.7" {filled(colour)} '
        f'font-family="sans-serif" text-anchor="middle">{letter}</text>'
    )
