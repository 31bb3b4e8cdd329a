"""Draws the board. Only the cells on screen have canvas items."""

import tkinter as tk
from collections.abc import Callable, Iterator, Mapping, Sequence

from spamdesk.controllers.sweeper.screen import (
    HOVERED,
    MARKED,
    PRESSED,
    Outline,
    SweeperScreen,
)
from spamdesk.drawing.rulers import rulers
from spamdesk.drawing.shapes import Shape, card
from spamdesk.drawing.viewport import Viewport
from spamdesk.models.basics.position import Position
from spamdesk.models.basics.wording import percent
from spamdesk.models.coach.layout import column_name
from spamdesk.models.coach.visible_board import HIDDEN
from spamdesk.views.look import Look
from spamdesk.views.sweeper.tiles import TilePictures, tiles
from spamdesk.views.widgets.grid_canvas import GridCanvas
from spamdesk.views.widgets.painter import Painter

SMALLEST_CELL, LARGEST_CELL = 18, 64
LABEL_MARGIN, FAR_MARGIN = 28, 12
# Heights of text, as shares of a cell.
DIGIT, ODDS, LABEL = 0.52, 0.36, 0.5
CELLS, OVERLAY, LABELS = "cells", "overlay", "labels"
PAUSED = "Paused\nClick, or press P, to go on"
SIGNS = {Outline.FREE: "✓", Outline.CAN: "!", Outline.GUESS: "?"}


class Board(GridCanvas):
    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        keys: Mapping[str, Callable[[int], None]],
    ) -> None:
        px = look.controls.px
        margins = px(LABEL_MARGIN), px(FAR_MARGIN)
        viewport = Viewport(margins, px(SMALLEST_CELL), look.px(LARGEST_CELL))
        super().__init__(parent, look, viewport)
        self._keys = keys
        self._labels = Painter(self, look, LABELS)
        self._tiles = tiles(look.palette)
        self._pictures = TilePictures(self, look.palette.window)
        self._screen: SweeperScreen | None = None
        self._was_paused = False
        self._pressed: Sequence[int] = ()
        # What is on the canvas now: each visible row's looks, and the items.
        self._rows: dict[int, bytes] = {}
        self._items: dict[int, list[int]] = {}
        self.viewport.on_change = self._start_over
        self.bind("<Configure>", self._reveal_outline, add=True)

    def show(self, screen: SweeperScreen) -> None:
        before, self._screen = self._screen, screen
        rows, cols, _ = screen.size
        if before is None or before.size != screen.size:
            self.viewport.load(rows, cols)
            self.cursor = 0, 0
        if before is None or before.outlines != screen.outlines:
            self._reveal_outline()
        self.shows_cursor &= not screen.is_paused
        self.redraw_soon()

    def press(self, cells: Sequence[int]) -> None:
        self._pressed = cells
        self.redraw_soon()

    def cell_under(self, x: int, y: int) -> int | None:
        """Give the cell at a pixel, or None if outside or under a label."""
        position = self.viewport.position_at(x, y)
        is_covered = min(x, y) < self.viewport.down.before
        if position is None or self._screen is None or is_covered:
            return None
        return self._screen.size.cell_at(position)

    def use_key(self, key: str) -> bool:
        if key in self._keys and self._screen and self.is_cursor_ready():
            self._keys[key](self._screen.size.cell_at(self.cursor))
        return key in self._keys

    def draw(self) -> None:
        if (screen := self._screen) is None:
            return
        is_fresh = not self._rows
        if is_fresh:
            self.delete(CELLS)
        looks = bytearray(screen.looks)
        pointed_at = self.hovered and self.viewport.clamp(self.hovered)
        if (
            pointed_at
            and looks[hovered := screen.size.cell_at(pointed_at)] == HIDDEN
        ):
            looks[hovered] = HOVERED
        for cell in self._pressed:
            looks[cell : cell + 1] = [PRESSED]
        for row in self.viewport.down.visible:
            self._draw_row(row, screen.size.cols, looks)
        self.delete(OVERLAY)
        if screen.chances or screen.outlines:
            self._draw_advice(screen)
        if is_fresh or self._was_paused != screen.is_paused:
            self._was_paused = screen.is_paused
            self._labels.show(self._label_shapes(screen.is_paused))
        if is_fresh or screen.chances or screen.outlines:
            self.tag_raise(LABELS)

    def _reveal_outline(self, _event: object = None) -> None:
        if (screen := self._screen) and screen.outlines:
            first = next(iter(screen.outlines))
            self.viewport.reveal(screen.size.position_of(first))

    def _start_over(self) -> None:
        self._rows, self._items = {}, {}
        self.redraw_soon()

    def _draw_row(self, row: int, width: int, looks: bytearray) -> None:
        cols = self.viewport.across.visible
        new = bytes(looks[row * width + cols.start : row * width + cols.stop])
        old, self._rows[row] = self._rows.get(row), new
        if new != old:
            for offset, col in enumerate(cols):
                if old is None or old[offset] != new[offset]:
                    self._draw_cell(row * width + col, (row, col), new[offset])

    def _draw_cell(self, cell: int, position: Position, look: int) -> None:
        viewport, tile = self.viewport, self._tiles[look]
        old_items = self._items.get(cell, [])
        corner = viewport.square(position, viewport.cell / 2)[:2]
        picture = self._pictures.get(tile, int(viewport.cell))
        items = self._items[cell] = [
            self.create_image(corner, image=picture, anchor="nw", tags=CELLS)
        ]
        if tile.caption:
            items.append(
                self._write(position, tile.caption, tile.ink, DIGIT, CELLS)
            )
        if old_items:
            # Raising the labels instead would repaint the whole canvas.
            for item in items:
                self.tag_lower(item, old_items[0])
            self.delete(*old_items)

    def _write(
        self, position: Position, text: str, ink: str, height: float, tag: str
    ) -> int:
        x, y = self.viewport.centre(position)
        font = self.look.font(self.viewport.cell * height, height == DIGIT)
        return self.create_text(
            x + 1, y + 1, text=text, fill=ink, font=font, tags=tag
        )

    def _draw_advice(self, screen: SweeperScreen) -> None:
        ink = self.look.palette.text
        for row in self.viewport.down.visible:
            for col in self.viewport.across.visible:
                cell, position = row * screen.size.cols + col, (row, col)
                if outline := screen.outlines.get(cell):
                    self._draw_outline(position, outline, screen.looks[cell])
                elif self._shows_chance(screen, cell, position):
                    figure = percent(screen.chances[cell]).removesuffix("%")
                    self._write(position, figure, ink, ODDS, OVERLAY)

    def _shows_chance(
        self, screen: SweeperScreen, cell: int, position: Position
    ) -> bool:
        """Say whether to write odds: beside a number, or at the pointer."""
        if cell not in screen.chances or screen.looks[cell] == MARKED:
            return False
        pointed_at = self.cursor if self.shows_cursor else self.hovered
        around = (screen.looks[each] for each in screen.size.neighbours[cell])
        return position == pointed_at or min(around) < HIDDEN

    def _draw_outline(
        self, position: Position, outline: Outline, look: int
    ) -> None:
        palette, side = self.look.palette, int(self.viewport.cell)
        tile = self._tiles[look]
        inks = {Outline.FREE: palette.good, Outline.CAN: palette.bad}
        ring = inks.get(outline, palette.accent)
        corner = self.viewport.square(position, side / 2)[:2]
        picture = self._pictures.get(tile._replace(ring=ring), side)
        self.create_image(corner, image=picture, anchor="nw", tags=OVERLAY)
        sign = tile.caption or ("" if tile.shapes else SIGNS.get(outline, ""))
        self._write(position, sign, tile.ink or palette.text, DIGIT, OVERLAY)

    def _label_shapes(self, is_paused: bool) -> Iterator[Shape]:
        paper, view = self.paper, self.viewport
        size = min(view.cell * LABEL, 1.1 * paper.text)
        yield from rulers(view, paper._replace(text=size), column_name)
        if is_paused:
            middle = paper.width // 2, paper.height // 2
            inks = paper.palette.panel, paper.palette.text
            large = paper._replace(text=1.3 * self.look.text)
            yield from card(middle, PAUSED, *inks, large)
