"""Draws the part of a maze that a viewport shows, at one step of a search."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, pairwise, product

from spamdesk.drawing.cell_picture import CellPicture, ink_on, pooled_goals
from spamdesk.drawing.palette import Palette
from spamdesk.drawing.shapes import (
    Paper,
    Shape,
    Spot,
    Stroke,
    Text,
    arrowhead,
    disc,
    outline,
)
from spamdesk.drawing.viewport import Viewport
from spamdesk.models.basics.position import Position
from spamdesk.models.grid.cells import GOAL, PLAIN, Grid, find_all
from spamdesk.models.grid.route import Route, legs
from spamdesk.models.lessons.layers import WALL_BIT, code_at
from spamdesk.models.lessons.route_layer import RouteLayer
from spamdesk.models.lessons.scene import NO_NOTE, Scene, Trail
from spamdesk.models.lessons.steps import Note

# The pixels a cell that it takes to show each of these.
LINES_FROM, ARROWS_FROM, NUMBERS_FROM = 6, 12, 18
ARROWS_AND_NUMBERS_FROM, SUMS_FROM = 28, 36
# More destinations than this are painted into the picture of the cells.
LETTERED_RADIUS = 5
MOST_MARKERS = 200
DOTS_A_CELL = 4

_layer_of = lru_cache(maxsize=1)(RouteLayer)


def maze_shapes(
    scene: Scene, view: Viewport, paper: Paper, has_writing: bool = True
) -> Iterator[Shape]:
    """Draw the cells, then the routes, the writing and the ends.

    In tiny cells the route is painted into the picture of the cells. A frame
    then costs the same for any size of maze.
    """
    palette, has_lines = paper.palette, view.cell >= LINES_FROM
    goals = marked_goals(scene.grid, view)
    marked = []
    if scene.route and not has_lines:
        marked.append(_route_layer(scene, scene.route).pools)
    if goals is None:
        goals, marked = [], [*marked, pooled_goals(scene.grid)]
    yield CellPicture(scene.grid, scene.layers, marked, view, palette)
    pieces = _route_corners(scene, view) if has_lines else []
    for trail in [*(Trail(each, "route") for each in pieces), *scene.trails]:
        yield from _trail(trail, view, paper)
    if has_writing and view.cell >= ARROWS_FROM:
        yield from _writing(scene, view, palette)
    if (current := scene.current) and has_lines:
        width = max(view.cell / 14, paper.px(2))
        square = view.square(current, (view.cell - width) / 2)
        yield outline(square, palette.route, width)
    ends = [scene.route.end] if scene.route else []
    for goal in dict.fromkeys(goals + ends):
        yield from marker(goal, "D", palette.route, view, paper)
    if scene.start:
        yield from marker(scene.start, "S", palette.accent, view, paper)


def marked_goals(grid: Grid, view: Viewport) -> list[Position] | None:
    """List the destinations in view, or give None if they are too many."""
    goals = list(islice(_visible_goals(grid, view), MOST_MARKERS + 1))
    return goals if len(goals) <= MOST_MARKERS else None


def marker_radius(view: Viewport, paper: Paper) -> int:
    """Give a radius that shows in tiny cells, but never hides the maze."""
    extent = max(view.down.length, view.across.length)
    return round(max(view.cell * 0.36, min(paper.px(9), extent / 36), 2))


def marker(
    position: Position, letter: str, fill: str, view: Viewport, paper: Paper
) -> Iterator[Shape]:
    centre, radius = view.centre(position), marker_radius(view, paper)
    ink = paper.palette.on_accent
    if radius < LETTERED_RADIUS:
        yield disc(centre, radius, fill)
        return
    yield disc(centre, radius, ink)
    yield disc(centre, radius - max(radius // 10, 1), fill)
    yield Text(centre, letter, ink, radius * 1.15, is_bold=True)


def _visible_goals(grid: Grid, view: Viewport) -> Iterator[Position]:
    rows, cols = view.down.visible, view.across.visible
    first = grid.cell_at((rows[0], 0))
    last = grid.cell_at((rows[-1], grid.cols))
    while (found := grid.cells.find(GOAL, first, last)) >= 0:
        row = grid.position_of(found)[0]
        left = grid.cell_at((row, cols.start))
        for offset in find_all(grid.cells[left : left + len(cols)], GOAL):
            yield row, cols.start + offset
        first = grid.cell_at((row + 1, 0))


def _route_layer(scene: Scene, route: Route) -> RouteLayer:
    """Take the layer that a worker has made, or else make one."""
    made = scene.solved.route_layer if scene.solved else None
    return made or _layer_of(scene.grid, route)


def _route_corners(scene: Scene, view: Viewport) -> list[list[Position]]:
    """Give the corners of each piece of the route that is in view."""
    rows, cols = view.down.visible, view.across.visible
    if (route := scene.route) is None:
        return []
    if len(rows) * len(cols) == scene.grid.cell_count:
        return [[route.start, *(leg.end for leg in legs(route))]]
    pieces = _route_layer(scene, route).stretches(rows, cols)
    return [list(map(scene.grid.position_of, each)) for each in pieces]


def _trail(trail: Trail, view: Viewport, paper: Paper) -> Iterator[Shape]:
    spots = tuple(map(view.centre, trail.positions))
    colour = getattr(paper.palette, trail.ink)
    width = trail.weight * max(view.cell / 4, paper.px(2))
    if len(spots) > 1 and not trail.is_dotted:
        yield Stroke(spots, colour, width)
        return
    for (x, y), end in pairwise(spots):
        dots = math.ceil(math.dist((x, y), end) / view.cell * DOTS_A_CELL)
        for share in (dot / dots for dot in range(dots)):
            spot = x + (end[0] - x) * share, y + (end[1] - y) * share
            yield disc(spot, width / 2, colour)


def _writing(
    scene: Scene, view: Viewport, palette: Palette
) -> Iterator[Shape]:
    grid, layers = scene.grid, scene.layers
    if not (scene.steps or grid.terrain):
        return
    route = scene.route and _route_layer(scene, scene.route)
    for position in product(view.down.visible, view.across.visible):
        cell = grid.cell_at(position)
        if (code := code_at(layers, cell)) & WALL_BIT:
            continue
        note = scene.note(cell) if code else NO_NOTE
        if position == scene.start or grid.cells[cell] == GOAL:
            note = note._replace(small_text="")  # It would peep out.
        cost = grid.terrain[cell] if grid.terrain else PLAIN
        if note != NO_NOTE or cost != PLAIN:
            is_on_route = bool(route and route.holds(cell))
            bead = palette.floor if is_on_route else ""
            ink = palette.text if is_on_route else ink_on(code, palette)
            centre = view.centre(position)
            yield from _in_a_cell(centre, view.cell, note, cost, ink, bead)


@lru_cache(maxsize=8192)
def _in_a_cell(
    centre: Spot, side: float, note: Note, cost: int, ink: str, bead: str
) -> list[Shape]:
    """Write as much of a cell's note and cost as there is room for.

    On the route, a `bead` of this colour keeps the line out of the number.
    """

    def words(text: str, right: float, down: float, size: float) -> Text:
        spot = centre[0] + right * side, centre[1] + down * side
        return Text(spot, text, ink, side * min(size, 1.2 / len(text)))

    is_roomy = side >= ARROWS_AND_NUMBERS_FROM
    has_middle = is_roomy or (side >= NUMBERS_FROM and not bead)
    number = note.text if has_middle else ""
    has_sum = note.small_text and side >= SUMS_FROM and not bead
    shapes: list[Shape] = []
    if note.parent and not bead and (is_roomy or not number):
        down, right = note.parent
        reach = 0.49 * side / math.hypot(down, right) ** 0.5
        aside = 0.38 * side if has_sum and note.parent == (-1, 0) else 0
        tip = centre[0] + right * reach + aside, centre[1] + down * reach
        shapes.append(arrowhead(tip, (right, down), reach / 3.2, ink))
    if number and bead:
        shapes.append(disc(centre, 0.34 * side, bead))
    if number:
        lowered, size = 0.08 if has_sum else 0, 0.36 if is_roomy else 0.5
        shapes.append(words(number, 0, lowered, size)._replace(is_bold=True))
    if has_sum:
        shapes.append(words(note.small_text, 0, -0.22, 0.21))
    if cost != PLAIN and is_roomy:
        shapes.append(words(str(cost), 0.34, 0.31, 0.26))
    elif cost != PLAIN and has_middle and not number:
        shapes.append(words(str(cost), 0, 0, 0.5))
    return shapes
