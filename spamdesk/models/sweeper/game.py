"""A game is a layout and a list of moves. Undo and saving follow from that."""

from enum import Enum
from typing import NamedTuple

from spamdesk.models.sweeper.field import Field, Outcome
from spamdesk.models.sweeper.layout import Layout
from spamdesk.models.sweeper.sight import HIDDEN, KNOWN_CAN, Sight


class Kind(Enum):
    CLEAR = "clear"
    DEFUSE = "defuse"
    MARK = "mark"
    CLEAR_AROUND = "around"


class Move(NamedTuple):
    kind: Kind
    cell: int


class Game:
    """Plays moves on a field, and keeps them for undo and redo.

    `is_fair` says that the board was dealt to need no guess. `is_unaided`
    stays true for as long as the game may set a record.
    """

    def __init__(
        self, layout: Layout, is_fair: bool, is_unaided: bool
    ) -> None:
        self.field = Field(layout)
        self.is_fair, self.is_unaided = is_fair, is_unaided
        self.moves: list[Move] = []  # Those past `played` can be redone.
        self._marks: set[int] = set()
        self._exposed_by_move: list[list[int]] = []
        if layout.first is not None:
            self.field.clear(layout.first)

    @property
    def played(self) -> int:
        return len(self._exposed_by_move)

    @property
    def is_over(self) -> bool:
        return self.field.outcome is not Outcome.PLAYING

    @property
    def marks(self) -> set[int]:
        """The pencil marks on cells that are still hidden."""
        return {
            cell for cell in self._marks if self.field.faces[cell] == HIDDEN
        }

    def play(self, move: Move) -> bool:
        """Make a move, and say whether it changed anything."""
        if not self._is_possible(move):
            return False
        self.moves[self.played :] = [move]
        self.redo()
        return True

    def undo(self) -> None:
        self.is_unaided = False
        self.field.take_back(self._exposed_by_move.pop())
        kind, cell = self.moves[self.played]
        if kind is Kind.MARK:
            self._marks ^= {cell}

    def redo(self) -> None:
        kind, cell = self.moves[self.played]
        exposed = []
        if kind is Kind.MARK:
            self._marks ^= {cell}
        elif kind is Kind.DEFUSE:
            exposed = self.field.defuse(cell)
        else:
            for target in self.targets(cell):
                exposed += self.field.clear(target)
        self._exposed_by_move.append(exposed)

    def sight_before_last_move(self) -> Sight:
        faces = bytearray(self.field.faces)
        for cell in self._exposed_by_move[-1]:
            faces[cell] = HIDDEN
        return Sight(self.field.layout.size, bytes(faces))

    def targets(self, cell: int) -> list[int]:
        """The unmarked cells that a click would clear: it, or around it."""
        faces = self.field.faces
        if faces[cell] == KNOWN_CAN:
            return []
        around = self.field.layout.size.neighbours[cell]
        return [
            target
            for target in ([cell] if faces[cell] == HIDDEN else around)
            if faces[target] == HIDDEN and target not in self._marks
        ]

    def _is_possible(self, move: Move) -> bool:
        kind, cell = move
        if kind is Kind.CLEAR_AROUND:
            return not self.is_over and self._is_satisfied(cell)
        if kind is Kind.CLEAR and cell in self._marks:
            return False  # A mark guards its cell against a stray click.
        return self.field.can_move_on(cell)

    def _is_satisfied(self, cell: int) -> bool:
        """Say whether a number's cans are all defused or marked."""
        faces, targets = self.field.faces, self.targets(cell)
        around = self.field.layout.size.neighbours[cell]
        covered = sum(faces[other] in (HIDDEN, KNOWN_CAN) for other in around)
        return bool(targets) and covered - len(targets) == faces[cell]
