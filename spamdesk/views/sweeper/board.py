"""Draws the board. Only the cells on screen have canvas items."""

import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from spamdesk.controllers.sweeper.screen import (
    HOVERED,
    MARKED,
    PRESSED,
    Outline,
    SweeperScreen,
)
from spamdesk.drawing.viewport import Viewport
from spamdesk.models.basics.position import Position
from spamdesk.models.basics.wording import percent
from spamdesk.models.coach.layout import column_name
from spamdesk.models.coach.visible_board import HIDDEN
from spamdesk.views.look import Look
from spamdesk.views.sweeper.tiles import TilePictures, tiles
from spamdesk.views.widgets.card import put_on_card
from spamdesk.views.widgets.grid_canvas import GridCanvas

SMALLEST_CELL, LARGEST_CELL = 18, 64
LABEL_MARGIN, FAR_MARGIN = 28, 12
# Heights of text, as shares of a cell.
DIGIT, ODDS, LABEL = 0.52, 0.36, 0.42
OVERLAY, LABELS = "overlay", "labels"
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
        self._tiles = tiles(look.palette)
        self._pictures = TilePictures(self, look.palette.window)
        self._screen: SweeperScreen | None = None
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
        """None outside the board, and under the labels that cover it."""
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
            self.delete("all")
        looks = bytearray(screen.looks)
        hovered = self.hovered and screen.size.cell_at(
            self.viewport.clamp(self.hovered)
        )
        if hovered is not None and looks[hovered] == HIDDEN:
            looks[hovered] = HOVERED
        for cell in self._pressed:
            looks[cell : cell + 1] = [PRESSED]
        for row in self.viewport.down.visible:
            self._draw_row(row, screen.size.cols, looks)
        if is_fresh:
            self._draw_labels()
        self.delete(OVERLAY)
        if screen.chances or screen.outlines:
            self._draw_advice(screen)
            self.tag_raise(LABELS)
        if screen.is_paused:
            self._draw_pause()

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
        corner = (
            viewport.across.edge(position[1]),
            viewport.down.edge(position[0]),
        )
        picture = self._pictures.get(tile, int(viewport.cell))
        items = self._items[cell] = [
            self.create_image(corner, image=picture, anchor="nw")
        ]
        if tile.caption:
            items.append(
                self._write(position, tile.caption, tile.ink, DIGIT, "")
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
        font = self.look.pixel_font(
            self.viewport.cell * height,
            "bold" if height == DIGIT else "normal",
        )
        return self.create_text(
            x + 1, y + 1, text=text, fill=ink, font=font, tags=tag
        )

    def _draw_advice(self, screen: SweeperScreen) -> None:
        ink = self.look.palette.text
        for row in self.viewport.down.visible:
            for col in self.viewport.across.visible:
                cell = row * screen.size.cols + col
                if cell in screen.outlines:
                    self._draw_outline(
                        (row, col), screen.outlines[cell], screen.looks[cell]
                    )
                elif self._shows_chance(screen, cell, (row, col)):
                    figure = percent(screen.chances[cell]).removesuffix("%")
                    self._write((row, col), figure, ink, ODDS, OVERLAY)

    def _shows_chance(
        self, screen: SweeperScreen, cell: int, position: Position
    ) -> bool:
        """Only beside a number, or where the player is pointing."""
        if cell not in screen.chances or screen.looks[cell] == MARKED:
            return False
        is_pointed_at = position == (
            self.cursor if self.shows_cursor else self.hovered
        )
        around = screen.size.neighbours[cell]
        return is_pointed_at or any(
            screen.looks[each] < HIDDEN for each in around
        )

    def _draw_outline(
        self, position: Position, outline: Outline, look: int
    ) -> None:
        palette, tile, side = (
            self.look.palette,
            self._tiles[look],
            int(self.viewport.cell),
        )
        inks = {Outline.FREE: palette.good, Outline.CAN: palette.bad}
        ring = inks.get(outline, palette.accent)
        corner = self.viewport.square(position, side / 2)[:2]
        picture = self._pictures.get(tile._replace(ring=ring), side)
        self.create_image(corner, image=picture, anchor="nw", tags=OVERLAY)
        sign = tile.caption or ("" if tile.shapes else SIGNS.get(outline, ""))
        self._write(position, sign, tile.ink or palette.text, DIGIT, OVERLAY)

    def _draw_pause(self) -> None:
        look, gap = self.look, 3 * self.look.gap
        text = self.create_text(
            (self.winfo_width() // 2, self.winfo_height() // 2),
            text="Paused\nClick, or press P, to go on",
            justify="center",
            width=max(self.winfo_width() - 2 * gap, 1),
            font=look.headline,
            fill=look.palette.text,
            tags=OVERLAY,
        )
        put_on_card(self, text, gap, look.palette.panel, look.palette.rule)

    def _draw_labels(self) -> None:
        """They stay at the edges while the cells scroll under them."""
        look = self.look
        down, across = self.viewport.down, self.viewport.across
        top = max(down.origin, down.before)
        left = max(across.origin, across.before)
        for margin in ((0, 0, across.pixels, top), (0, 0, left, down.pixels)):
            self.create_rectangle(
                margin, fill=look.palette.window, outline="", tags=LABELS
            )
        height = min(
            max(self.viewport.cell * LABEL, look.controls.px(9)),
            look.controls.px(13),
        )
        font = look.pixel_font(height, "normal")
        write = partial(
            self.create_text, fill=look.palette.quiet, font=font, tags=LABELS
        )
        for col in across.visible:
            if (x := across.edge(col + 0.5)) > left:
                write(x, top - look.px(4), text=column_name(col), anchor="s")
        for row in down.visible:
            if (y := down.edge(row + 0.5)) > top:
                write(left - look.controls.px(6), y, text=str(row), anchor="e")
