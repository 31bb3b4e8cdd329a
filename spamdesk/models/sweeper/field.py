"""The rules of Spamsweeper, on a board whose cans are laid."""

from enum import Enum

from spamdesk.models.recursion import Recursion, recurse
from spamdesk.models.sweeper.layout import Layout
from spamdesk.models.sweeper.sight import HIDDEN, KNOWN_CAN, Sight


class Outcome(Enum):
    PLAYING = "playing"
    CLEARED_ALL = "cleared"
    DEFUSED_ALL = "defused"
    CLEARED_A_CAN = "cleared a can"
    DEFUSED_A_FREE_CELL = "defused a free cell"

    @property
    def is_win(self) -> bool:
        return self in (Outcome.CLEARED_ALL, Outcome.DEFUSED_ALL)

    @property
    def is_loss(self) -> bool:
        return self is not Outcome.PLAYING and not self.is_win


ENDINGS = {
    Outcome.CLEARED_ALL: ("You win!", "Every free cell is exposed."),
    Outcome.DEFUSED_ALL: ("You win!", "Every can is defused."),
    Outcome.CLEARED_A_CAN: ("You lose.", "That cell held a can."),
    Outcome.DEFUSED_A_FREE_CELL: ("You lose.", "That cell was free."),
}


class Field:
    """What has been exposed so far. Each move returns what it exposed."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.faces = bytearray([HIDDEN]) * layout.size.cell_count
        self.cans_left = layout.size.cans
        self.fatal_cell: int | None = None
        self._free_left = layout.size.cell_count - layout.size.cans
        self._neighbours = layout.size.neighbours

    @property
    def outcome(self) -> Outcome:
        if self.fatal_cell in self.layout.cans:
            return Outcome.CLEARED_A_CAN
        if self.fatal_cell is not None:
            return Outcome.DEFUSED_A_FREE_CELL
        if self._free_left == 0:
            return Outcome.CLEARED_ALL
        return Outcome.PLAYING if self.cans_left else Outcome.DEFUSED_ALL

    def can_move_on(self, cell: int) -> bool:
        return self.faces[cell] == HIDDEN and self.outcome is Outcome.PLAYING

    def clear(self, cell: int) -> list[int]:
        """Claim that a cell is free."""
        if not self.can_move_on(cell):
            return []
        if cell in self.layout.cans:
            self.fatal_cell = cell
            return []
        exposed: list[int] = list(recurse(self._expose(cell)))
        self._free_left -= len(exposed)
        return exposed

    def defuse(self, cell: int) -> list[int]:
        """Claim that a cell holds a can."""
        if not self.can_move_on(cell):
            return []
        if cell not in self.layout.cans:
            self.fatal_cell = cell
            return []
        self.faces[cell] = KNOWN_CAN
        self.cans_left -= 1
        return [cell]

    def take_back(self, exposed: list[int]) -> None:
        """Undo the last move, given what it exposed."""
        self.fatal_cell = None
        for cell in exposed:
            self.faces[cell] = HIDDEN
        cans = len(self.layout.cans.intersection(exposed))
        self.cans_left += cans
        self._free_left += len(exposed) - cans

    def sight(self) -> Sight:
        """What the player can see. A fatal move is not part of it."""
        return Sight(self.layout.size, bytes(self.faces))

    def _expose(self, cell: int) -> "Recursion[int]":
        """Expose a free cell and, if it counts 0, all of its neighbours."""
        self.faces[cell] = self.layout.counts[cell]
        yield cell
        if self.faces[cell] == 0:
            for neighbour in self._neighbours[cell]:
                if self.faces[neighbour] == HIDDEN:
                    yield self._expose(neighbour)
