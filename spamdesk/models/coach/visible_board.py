"""A board as the player sees it. Hints and odds are given nothing else."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import compress, count
from typing import NamedTuple

from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.coach.layout import Size

# A face is a count from 0 to 8, or one of these.
HIDDEN, KNOWN_CAN = 9, 10
KNOWN_FREE = 11  # It is proved free, but its number is not seen.
NO_COUNT = 0  # The cans of a position that does not say how many there are.

_IS_COUNT = bytes(face < HIDDEN for face in range(256))
_HIDDEN = re.compile(re.escape(bytes([HIDDEN])))


class Clue(NamedTuple):
    """An exposed number: `need` more cans lie among its `hidden` cells."""

    cell: int
    hidden: frozenset[int]
    need: int


class VisibleBoard(NamedTuple):
    size: Size
    faces: bytes

    @property
    def has_count(self) -> bool:
        return self.size.cans != NO_COUNT

    @property
    def cans_left(self) -> int:
        return self.size.cans - self.faces.count(KNOWN_CAN)

    def hidden_cells(self) -> list[int]:
        return [found.start() for found in _HIDDEN.finditer(self.faces)]

    def clues(self) -> list[Clue]:
        """Each number that touches a hidden cell, in reading order."""
        faces, neighbours = self.faces, self.size.neighbours
        hidden, cans = self._around(HIDDEN), self._around(KNOWN_CAN)
        clues = []
        for cell in compress(count(), faces.translate(_IS_COUNT)):
            need = faces[cell] - cans[cell]
            if not 0 <= need <= hidden[cell]:
                raise SpamdeskError(
                    f"the {faces[cell]} at {self.size.position_of(cell)} "
                    "does not fit the cells around it"
                )
            if hidden[cell]:
                cells = [n for n in neighbours[cell] if faces[n] == HIDDEN]
                clues.append(Clue(cell, frozenset(cells), need))
        return clues

    def _around(self, face: int) -> bytes:
        """For each cell, how many of the nine at and around it show this.

        The cells are the bytes of one large number, so a shift moves them all.
        """
        rows, cols, _ = self.size
        table = bytes(face) + b"\1" + bytes(255 - face)
        cells = int.from_bytes(self.faces.translate(table))
        inner = int.from_bytes((b"\0" + b"\1" * (cols - 1)) * rows)
        threes = cells + (cells >> 8 & inner) + ((cells & inner) << 8)
        nines = threes + (threes >> 8 * cols) + (threes << 8 * cols)
        return nines.to_bytes((rows + 1) * cols)[cols:]

    def showing(self, cells: Iterable[int], face: int) -> "VisibleBoard":
        """Give the same board, with another face on some cells."""
        faces = bytearray(self.faces)
        for cell in cells:
            faces[cell] = face
        return VisibleBoard(self.size, bytes(faces))


def clues_by_cell(clues: Iterable[Clue]) -> dict[int, list[Clue]]:
    """For each hidden cell beside a number, the clues that it touches."""
    touching = defaultdict(list)
    for clue in clues:
        for cell in clue.hidden:
            touching[cell].append(clue)
    return touching
