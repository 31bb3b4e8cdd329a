"""The numbers, arrows and rulers on a picture of the maze."""

from itertools import product
from typing import Any, NamedTuple

from spamdesk.drawing.maze_pixels import ink_on
from spamdesk.drawing.old.cells import (
    COST_AT,
    LOWERED,
    MIDDLE,
    NUMBERS_FROM,
    SUM_AT,
    SUMS_FROM,
    arrow_to,
)
from spamdesk.drawing.raster import disc
from spamdesk.drawing.viewport import Axis
from spamdesk.models.basics.position import Position
from spamdesk.models.grid.cells import PLAIN
from spamdesk.models.lessons.layers import WALL_BIT, code_at
from spamdesk.models.lessons.scene import NO_NOTE, Scene
from spamdesk.models.lessons.steps import Note
from spamdesk.views.widgets.grid_canvas import GridCanvas

WRITING, RULERS = "writing", "rulers"
MOST_CELLS = 2_500
# Pixels a cell: for an arrow alone, and for one beside a number.
ARROWS_FROM, BOTH_FROM = 12, 28
RULER_INTERVALS = 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000


class Written(NamedTuple):
    note: Note
    cost: int
    ink: str
    is_on_route: bool


class Writing:
    """Only the cells whose writing has changed are written again."""

    def __init__(self, canvas: GridCanvas) -> None:
        self._canvas, self._viewport = canvas, canvas.viewport
        self._look, self._palette = canvas.look, canvas.look.palette
        self._placing: object = None
        self._cells: dict[Position, tuple[Written, list[int]]] = {}

    def draw(self, scene: Scene) -> None:
        canvas, viewport = self._canvas, self._viewport
        axes = viewport.down, viewport.across
        placing = (
            viewport.cell,
            scene.overlay.rulers,
            [(each.origin, each.span) for each in axes],
        )
        if placing != self._placing:
            self._placing, self._cells = placing, {}
            canvas.delete(WRITING, RULERS)
            if scene.overlay.rulers:
                self._draw_rulers()
        wanted = self._wanted(scene)
        for position, (written, items) in list(self._cells.items()):
            if wanted.get(position) != written:
                canvas.delete(*items)
                del self._cells[position]
        for position in wanted.keys() - self._cells.keys():
            self._cells[position] = (
                wanted[position],
                self._write(position, wanted[position]),
            )
        canvas.tag_raise(WRITING)

    def _wanted(self, scene: Scene) -> dict[Position, Written]:
        grid, viewport, palette = scene.grid, self._viewport, self._palette
        rows, cols = viewport.down.visible, viewport.across.visible
        if (
            not (scene.steps or grid.terrain)
            or viewport.cell < ARROWS_FROM
            or len(rows) * len(cols) > MOST_CELLS
        ):
            return {}
        layers, wanted = scene.layers, {}
        route = scene.solved.route_layer if scene.solved else None
        for position in product(rows, cols):
            cell = grid.cell_at(position)
            if (code := code_at(layers, cell)) & WALL_BIT:
                continue
            note = scene.note(cell) if code else NO_NOTE
            cost = grid.terrain[cell] if grid.terrain else PLAIN
            is_on_route = bool(route and route.holds(cell))
            if note != NO_NOTE or cost != PLAIN:
                wanted[position] = Written(
                    note, cost, ink_on(code, palette), is_on_route
                )
        return wanted

    def _write(self, position: Position, written: Written) -> list[int]:
        (text, small_text, parent), cost, ink, is_on_route = written
        side = self._viewport.cell
        pen = _Pen(self._canvas, position, ink)
        is_roomy = side >= BOTH_FROM
        text *= is_roomy or (side >= NUMBERS_FROM and not is_on_route)
        has_sum = bool(small_text) and side >= SUMS_FROM and not is_on_route
        if parent and not is_on_route and (is_roomy or not text):
            pen.arrow(parent)
        if text and is_on_route:
            pen.bead()
        if text:
            pen.words(
                text,
                MIDDLE + LOWERED * has_sum,
                0.36 if is_roomy else 0.5,
                "bold",
            )
        if has_sum:
            pen.words(small_text, SUM_AT, 0.21)
        if cost != PLAIN and is_roomy:
            pen.words(str(cost), COST_AT, 0.26)
        elif (
            cost != PLAIN
            and side >= NUMBERS_FROM
            and not (text or is_on_route)
        ):
            pen.words(str(cost), MIDDLE, 0.5)
        return pen.items

    def _draw_rulers(self) -> None:
        canvas, viewport, look = self._canvas, self._viewport, self._look
        font, gap = look.controls.small, look.px(3)
        left = max(viewport.across.origin, viewport.across.before) - gap
        top = max(viewport.down.origin, viewport.down.before) - gap
        paper: dict[str, Any] = {
            "fill": self._palette.window,
            "width": 0,
            "tags": RULERS,
        }
        canvas.create_rectangle(0, 0, viewport.across.pixels, top, **paper)
        canvas.create_rectangle(0, 0, left, viewport.down.pixels, **paper)
        style: dict[str, Any] = {
            "font": font,
            "fill": self._palette.quiet,
            "tags": RULERS,
        }
        digit = look.controls.px(8)
        for col in _numbered(
            viewport.across, digit * (len(str(viewport.across.count)) + 1)
        ):
            canvas.create_text(
                (viewport.across.edge(col + 0.5), top),
                text=col,
                anchor="s",
                **style,
            )
        for row in _numbered(viewport.down, 2 * digit):
            canvas.create_text(
                (left - gap, viewport.down.edge(row + 0.5)),
                text=row,
                anchor="e",
                **style,
            )


class _Pen:
    """Writes in one cell. Measures are shares of its side."""

    def __init__(
        self, canvas: GridCanvas, position: Position, ink: str
    ) -> None:
        self._canvas, self._ink, self._side = canvas, ink, canvas.viewport.cell
        self._middle = complex(*canvas.viewport.centre(position))
        self.items: list[int] = []

    def words(
        self, text: str, place: complex, height: float, weight: str = "normal"
    ) -> None:
        font = self._canvas.look.pixel_font(
            self._side * min(height, 1.2 / len(text)), weight
        )
        self.items.append(
            self._canvas.create_text(
                self._at(place),
                text=text,
                fill=self._ink,
                font=font,
                tags=WRITING,
            )
        )

    def arrow(self, parent: tuple[int, int]) -> None:
        points = list(map(self._at, arrow_to(parent)))
        self.items.append(
            self._canvas.create_polygon(points, fill=self._ink, tags=WRITING)
        )

    def bead(self) -> None:
        """It keeps the route's line from running through a number."""
        look = self._canvas.look
        sprite, self._ink = (
            look.sprite(0.68 * self._side, (disc(0.5, look.palette.floor),)),
            look.palette.text,
        )
        self.items.append(
            self._canvas.create_image(
                self._at(MIDDLE), image=sprite, tags=WRITING
            )
        )

    def _at(self, share: complex) -> tuple[float, float]:
        point = self._middle + (share - MIDDLE) * self._side
        return point.real, point.imag


def _numbered(axis: Axis, pixels_each: int) -> list[int]:
    interval = next(
        (each for each in RULER_INTERVALS if each * axis.cell >= pixels_each),
        axis.count,
    )
    first = -(-axis.visible.start // interval) * interval
    lines = range(first, axis.visible.stop, interval)
    return [line for line in lines if axis.edge(line + 0.5) >= axis.before]
