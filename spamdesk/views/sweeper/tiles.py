"""The picture and the caption for each look that a cell can have."""

import tkinter as tk
from typing import NamedTuple

from spamdesk.controllers.sweeper import screen
from spamdesk.drawing.palette import Palette, blend
from spamdesk.drawing.shapes import Box, inset
from spamdesk.models.coach.visible_board import HIDDEN, KNOWN_CAN
from spamdesk.views import sprites
from spamdesk.views.artwork import CAN, PENCIL, cross

CORNER, RING = 0.14, 0.09
HINT_TINTS = "#ffd23c", "#a45cf0", "#ff7ab8"  # Yellow, purple and pink.
SAFE, RISKY = "#12965a", "#e0404a"


class Tile(NamedTuple):
    fill: str
    shapes: sprites.Art = ()
    caption: str = ""
    ink: str = ""
    ring: str = ""  # Around a cell that a hint speaks of.


def tiles(palette: Palette) -> dict[int, Tile]:
    """Give each look its tile. A fatal move is crossed as well as red."""
    unseen = blend(palette.hidden, palette.exposed, 0.6)
    fatal = blend(palette.route, palette.exposed, 0.45)
    behind = cross(palette.text, 0.4)
    found = {
        0: Tile(palette.exposed),
        screen.SHOWN_FREE: Tile(unseen),
        HIDDEN: Tile(palette.hidden),
        KNOWN_CAN: Tile(palette.good_tint, CAN),
        screen.MARKED: Tile(palette.hidden, PENCIL),
        screen.PRESSED: Tile(unseen),
        screen.SHOWN_CAN: Tile(unseen, CAN),
        screen.FATAL_CAN: Tile(fatal, (*behind, *CAN)),
        screen.FATAL_FREE: Tile(fatal, cross(palette.text)),
        screen.WRONG_MARK: Tile(unseen, (*PENCIL, cross(palette.bad)[0])),
        screen.HOVERED: Tile(blend(palette.hidden, "#ffffff", 0.22)),
    }
    for number, tint in enumerate(HINT_TINTS):
        found[screen.SHADED + number] = Tile(blend(palette.hidden, tint, 0.6))
    for shade in range(screen.RISK_SHADES + 1):
        found[screen.RISK + shade] = Tile(_risk_colour(palette, shade))
    for count, ink in enumerate(palette.counts, 1):
        found[count] = Tile(palette.exposed, (), str(count), ink)
        found[screen.SHOWN_FREE + count] = Tile(
            unseen, (), str(count), blend(palette.quiet, palette.text, 0.3)
        )
    return found


def _risk_colour(palette: Palette, shade: int) -> str:
    """Tint a hidden cell: green if it is safe, and redder with risk."""
    if shade == 0:
        return blend(palette.hidden, SAFE, 0.4)
    risk = (shade / screen.RISK_SHADES) ** 1.3
    return blend(palette.hidden, RISKY, 0.6 * risk)


class TilePictures:
    """Paints tiles as they are first needed, at one size at a time."""

    def __init__(self, widget: tk.Misc, background: str) -> None:
        self._widget, self._background = widget, background
        self._side = 0
        self._pictures: dict[object, tk.PhotoImage] = {}

    def get(self, tile: Tile, side: int) -> tk.PhotoImage:
        if side != self._side:
            self._side, self._pictures = side, {}
        key = tile.fill, tile.shapes, tile.ring
        if key not in self._pictures:
            gap = max(1, side // 20) / side
            bounds = gap, gap, 1, 1
            boxes = [Box(bounds, tile.ring or tile.fill, CORNER)]
            if tile.ring:
                boxes.append(Box(inset(bounds, RING), tile.fill, CORNER / 2))
            data = sprites.tile(side, self._background, (*boxes, *tile.shapes))
            self._pictures[key] = tk.PhotoImage(master=self._widget, data=data)
        return self._pictures[key]
