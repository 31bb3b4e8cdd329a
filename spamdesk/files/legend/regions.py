"""Which open cells hang together: the evidence that a reading is a maze."""

from itertools import compress, count

from spamdesk.models.basics.position import Position
from spamdesk.models.grid.cells import WALL, Grid, byte_table

_IS_OPEN = byte_table({WALL: False}, default=True)


class Regions:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._labels = [0] * len(grid.cells)
        self._unseen = bytearray(grid.cells.translate(_IS_OPEN))
        seeds = compress(count(), self._unseen)
        self.sizes = [self._fill(seed) for seed in seeds]

    def joins(self, start: Position, ends: list[Position]) -> bool:
        labels, cell_at = self._labels, self._grid.cell_at
        label = labels[cell_at(start)]
        return bool(label) and any(
            labels[cell_at(end)] == label for end in ends
        )

    def count_ways_out(self, position: Position) -> int:
        cell, stride = self._grid.cell_at(position), self._grid.stride
        around = cell - stride, cell - 1, cell + 1, cell + stride
        return sum(self._grid.cells[other] != WALL for other in around)

    def _fill(self, seed: int) -> int:
        unseen, labels, stride = self._unseen, self._labels, self._grid.stride
        unseen[seed] = False
        found = [seed]
        for cell in found:
            labels[cell] = seed
            for other in (cell - stride, cell - 1, cell + 1, cell + stride):
                if unseen[other]:
                    unseen[other] = False
                    found.append(other)
        return len(found)
