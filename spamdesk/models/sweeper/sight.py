"""A board as the player sees it. Hints and odds are given nothing else."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from spamdesk.models.errors import SpamdeskError
from spamdesk.models.sweeper.layout import Size

# A face is a count from 0 to 8, or one of these.
HIDDEN, KNOWN_CAN = 9, 10
NO_COUNT = 0  # The cans of a position that does not say how many there are.

_COUNT = re.compile(rb"[\0-\x08]")
_HIDDEN = re.compile(re.escape(bytes([HIDDEN])))


class Clue(NamedTuple):
    """An exposed number: `need` more cans lie among its `hidden` cells."""

    cell: int
    hidden: frozenset[int]
    need: int


class Sight(NamedTuple):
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
        clues = []
        for found in _COUNT.finditer(faces):
            cell = found.start()
            around = neighbours[cell]
            seen = [faces[other] for other in around]
            need = faces[cell] - seen.count(KNOWN_CAN)
            if not 0 <= need <= seen.count(HIDDEN):
                raise SpamdeskError(
                    f"the {faces[cell]} at {self.size.position_of(cell)} "
                    "does not fit the cells around it"
                )
            if HIDDEN in seen:
                hidden = [other for other in around if faces[other] == HIDDEN]
                clues.append(Clue(cell, frozenset(hidden), need))
        return clues

    def showing(self, cells: Iterable[int], face: int) -> "Sight":
        """The same sight, with another face on some cells."""
        faces = bytearray(self.faces)
        for cell in cells:
            faces[cell] = face
        return Sight(self.size, bytes(faces))


def clues_by_cell(clues: Iterable[Clue]) -> dict[int, list[Clue]]:
    """For each hidden cell beside a number, the clues that it touches."""
    touching = defaultdict(list)
    for clue in clues:
        for cell in clue.hidden:
            touching[cell].append(clue)
    return touching
