"""The picture and the caption for each look that a cell can have."""

import tkinter as tk
from typing import NamedTuple

from spamdesk.controllers.sweeper import screen
from spamdesk.models.sweeper.sight import HIDDEN, KNOWN_CAN
from spamdesk.views.artwork import CAN, cross, pencil
from spamdesk.views.palette import Palette, blend
from spamdesk.views.raster import Box, Shape, paint

CORNER = 0.12


class Tile(NamedTuple):
    fill: str
    shapes: tuple[Shape, ...] = ()
    caption: str = ""
    ink: str = ""


def tiles(palette: Palette) -> dict[int, Tile]:
    """A fatal move is crossed, so that it shows without colour too."""
    unseen = blend(palette.hidden, palette.exposed, 0.6)
    marked = tuple(pencil(palette.text))
    fatal = blend(palette.route, palette.exposed, 0.45)
    found = {
        0: Tile(palette.exposed),
        screen.SHOWN_FREE: Tile(unseen),
        HIDDEN: Tile(palette.hidden),
        KNOWN_CAN: Tile(palette.highlight, tuple(CAN)),
        screen.MARKED: Tile(palette.hidden, marked),
        screen.PRESSED: Tile(unseen),
        screen.SHOWN_CAN: Tile(unseen, tuple(CAN)),
        screen.FATAL_CAN: Tile(fatal, (*CAN, *cross(palette.text))),
        screen.FATAL_FREE: Tile(fatal, tuple(cross(palette.text))),
        screen.WRONG_MARK: Tile(unseen, (*marked, cross(palette.bad)[0])),
        screen.SURELY_FREE: Tile(blend(palette.exposed, palette.good, 0.3)),
        screen.SURELY_CAN: Tile(blend(palette.exposed, palette.bad, 0.3)),
    }
    for count, ink in enumerate(palette.counts, 1):
        found[count] = Tile(palette.exposed, (), str(count), ink)
        found[screen.SHOWN_FREE + count] = Tile(
            unseen, (), str(count), blend(palette.quiet, palette.text, 0.3)
        )
    return found


class TilePictures:
    """Paints tiles as they are first needed, at one size at a time."""

    def __init__(self, widget: tk.Misc, background: str) -> None:
        self._widget, self._background = widget, background
        self._side = 0
        self._pictures: dict[object, tk.PhotoImage] = {}

    def get(self, tile: Tile, side: int) -> tk.PhotoImage:
        if side != self._side:
            self._side, self._pictures = side, {}
        key = tile.fill, tile.shapes
        if key not in self._pictures:
            gap = max(1, side // 20) / side
            box = Box(gap, gap, 1, 1, CORNER, tile.fill)
            data = paint(side, self._background, [box, *tile.shapes])
            self._pictures[key] = tk.PhotoImage(master=self._widget, data=data)
        return self._pictures[key]
