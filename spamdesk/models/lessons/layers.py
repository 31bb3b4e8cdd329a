"""What is shown on a maze, as layers of one byte a cell.

Every layer is laid out like the grid and comes with a table that turns its
bytes into the bits below. To draw, sample the visible cells of each layer,
translate them and combine the bits. The cost then depends on the size of the
window and not on the size of the maze.
"""

from array import array
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from spamdesk.models.grid.cells import WALL, Grid, byte_table

SHADES = 0b0000_1111  # 1 for the first cells explored, up to 15 for the last.
WAITING_BIT = 0b0001_0000  # In the frontier, unless it has a shade.
CALLED_BIT = 0b0010_0000  # On the call stack, whatever its shade.
WALL_BIT = 0b0100_0000
ROUTE_BIT = 0b1000_0000
# No wall has a shade, so this code is free for the dots of terrain.
ROUGH_DOT = WALL_BIT | 1

_WALL_TABLE = byte_table({WALL: WALL_BIT})
_REACHED_TABLE = byte_table({0: 0}, default=SHADES // 2)


class Layer(NamedTuple):
    data: bytes | bytearray
    table: bytes


def is_waiting(code: int) -> bool:
    return bool(
        code & CALLED_BIT or (code & WAITING_BIT and not code & SHADES)
    )


def code_at(layers: Sequence[Layer], cell: int) -> int:
    code = 0
    for data, table in layers:
        code |= table[data[cell]]
    return code


def wall_layer(grid: Grid) -> Layer:
    return Layer(grid.cells, _WALL_TABLE)


def reached_layer(reached: bytes | bytearray) -> Layer:
    """Shade all cells that a search came to alike."""
    return Layer(reached, _REACHED_TABLE)


class GrowingLayer:
    """Cells that light up one after another, seen at any moment.

    The cells are cut into bands by their order, and the layer holds each
    cell's band. Whole bands light up through the table alone. Only the cells
    of the band in progress are touched one by one.
    """

    BANDS = 254
    LIT_EARLY = 255

    def __init__(
        self, size: int, cells: "array[int]", steps: Sequence[int], bits: int
    ) -> None:
        """Let `cells[i]` light up at `steps[i]`, with `bits` or a shade."""
        self._cells, self._steps = cells, steps
        self._band_size = len(cells) // self.BANDS + 1
        self._bands = bytearray(size)
        self._lit_early: list[int] = []
        self._current_band = 0
        # Backwards, so that a cell that occurs twice keeps its first band.
        for index in reversed(range(len(cells))):
            self._bands[cells[index]] = index // self._band_size + 1
        used = len(cells) // self._band_size + 1
        self._bits = bytes(
            1 + band * SHADES // used if bits == SHADES else bits
            for band in range(used)
        )

    def at(self, step: int) -> Layer:
        """The layer after `step` steps. It holds until the next call."""
        bands = self._bands
        for cell in self._lit_early:
            bands[cell] = self._current_band
        lit = bisect_right(self._steps, step)
        whole_bands = lit // self._band_size
        self._current_band = band = whole_bands + 1
        in_progress = self._cells[whole_bands * self._band_size : lit]
        self._lit_early = [cell for cell in in_progress if bands[cell] == band]
        for cell in self._lit_early:
            bands[cell] = self.LIT_EARLY
        table = (b"\0" + self._bits[:whole_bands]).ljust(self.LIT_EARLY, b"\0")
        return Layer(bands, table + self._bits[whole_bands:band])
