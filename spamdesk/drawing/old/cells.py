"""What is drawn in one cell. Measures are shares of its side."""

from collections.abc import Iterator
from typing import NamedTuple

from spamdesk.drawing.lettering import Text
from spamdesk.drawing.maze_pixels import colour_of, ink_on
from spamdesk.drawing.palette import Palette, blend
from spamdesk.drawing.raster import Polygon, Shape, Stroke, disc
from spamdesk.models.grid.cells import PLAIN, ROUGHEST, byte_table, find_all
from spamdesk.models.grid.headings import HEADINGS
from spamdesk.models.grid.route import headings_of, route_cells
from spamdesk.models.lessons.layers import WALL_BIT
from spamdesk.models.lessons.scene import NO_NOTE, Scene
from spamdesk.models.lessons.steps import Note

MIDDLE = 0.5 + 0.5j
# Pixels a cell that it takes to show these.
LINES_FROM, NUMBERS_FROM, SUMS_FROM = 10, 18, 36
ROUTE_RADIUS, THINNEST_ROUTE = 0.11, 1.5
# It points to the right, from the middle of a cell.
ARROW = 0.34 - 0.1j, 0.49 + 0j, 0.34 + 0.1j
FRAME = 0.05 + 0.05j, 0.95 + 0.05j, 0.95 + 0.95j, 0.05 + 0.95j, 0.05 + 0.05j
COST_AT, SUM_AT, LOWERED = 0.84 + 0.81j, 0.5 + 0.28j, 0.08j
_IS_ROUGH = byte_table({PLAIN: False}, default=True)


class Cell(NamedTuple):
    """`ways` are where the route leaves it, each as x + yj."""

    code: int
    cost: int = PLAIN
    note: Note = NO_NOTE
    ways: tuple[complex, ...] = ()
    end: str = ""
    is_current: bool = False

    def fill(self, palette: Palette) -> str:
        roughness = (min(self.cost, ROUGHEST) - PLAIN) / ROUGHEST
        return blend(colour_of(self.code, palette), palette.rough, roughness)

    def shapes(self, palette: Palette, scale: int) -> Iterator[Shape | Text]:
        radius = max(ROUTE_RADIUS, THINNEST_ROUTE / scale)
        for way in self.ways:
            yield Stroke((MIDDLE, MIDDLE + way), radius, palette.route)
        if scale >= NUMBERS_FROM:
            yield from self._writing(palette, scale)
        if self.is_current:
            yield Stroke(FRAME, 0.045, palette.route)
        if self.end:
            yield disc(
                0.4, palette.accent if self.end == "S" else palette.route
            )
        if self.end and scale >= LINES_FROM:
            yield Text(self.end, MIDDLE, 0.38, palette.on_accent)

    def _writing(self, palette: Palette, scale: int) -> Iterator[Shape | Text]:
        (text, small_text, parent), ink = self.note, ink_on(self.code, palette)
        if parent and not self.ways:
            yield Polygon(arrow_to(parent), palette.quiet)
        if text and self.ways:
            yield disc(0.34, palette.floor)
        has_sum = bool(small_text) and scale >= SUMS_FROM and not self.ways
        if text:
            yield Text(
                text,
                MIDDLE + LOWERED * has_sum,
                min(0.28, 0.6 / len(text)),
                ink,
            )
        if has_sum:
            yield Text(
                small_text, SUM_AT, min(0.14, 0.7 / len(small_text)), ink
            )
        if self.cost != PLAIN:
            yield Text(str(self.cost), COST_AT, 0.2, ink)


def arrow_to(parent: tuple[int, int]) -> tuple[complex, ...]:
    way = complex(parent[1], parent[0])
    return tuple(MIDDLE + corner * way / abs(way) ** 0.5 for corner in ARROW)


def cells_of(scene: Scene, scale: int) -> tuple[bytes, dict[int, Cell]]:
    """Every cell's code, and in full the cells that show more than that."""
    grid, bits = scene.grid, 0
    for data, table in scene.layers:
        bits |= int.from_bytes(data.translate(table))
    codes, ways = bits.to_bytes(len(grid.cells)), _ways(scene)
    ends = dict.fromkeys(grid.goals(), "D")
    if scene.solved and scene.solved.route:
        ends[grid.cell_at(scene.solved.route.end)] = "D"
    ends |= {grid.cell_at(scene.start): "S"} if scene.start else {}
    current = [grid.cell_at(scene.current)] if scene.current else []
    special = {
        *ways,
        *ends,
        *current,
        *find_all(grid.terrain.translate(_IS_ROUGH), True),
    }
    has_notes = scale >= NUMBERS_FROM
    if has_notes:
        special |= {
            cell for cell, code in enumerate(codes) if code & ~WALL_BIT
        }
    costs = grid.costs
    return codes, {
        cell: Cell(
            codes[cell],
            costs[cell],
            scene.note(cell) if has_notes else NO_NOTE,
            ways.get(cell, ()),
            ends.get(cell, ""),
            cell in current,
        )
        for cell in special
    }


def _ways(scene: Scene) -> dict[int, tuple[complex, ...]]:
    if not (scene.solved and (route := scene.solved.route)):
        return {}
    cells = list(route_cells(scene.grid, route))
    ways: dict[int, tuple[complex, ...]] = dict.fromkeys(cells, ())
    for cell, after, heading in zip(
        cells, cells[1:], headings_of(route), strict=False
    ):
        way = complex(HEADINGS[heading].right, HEADINGS[heading].down) / 2
        ways[cell] += (way,)
        ways[after] += (-way,)
    return ways
