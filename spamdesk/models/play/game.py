"""A game is a board and a list of moves. Undo and saving follow from that."""

from collections.abc import Iterator
from copy import deepcopy
from enum import Enum
from typing import NamedTuple

from spamdesk.models.coach.visible_board import HIDDEN, KNOWN_CAN, VisibleBoard
from spamdesk.models.gameboard import Gameboard


class MoveKind(Enum):
    CLEAR = "clear"
    DEFUSE = "defuse"
    MARK = "mark"
    CLEAR_AROUND = "around"


class Move(NamedTuple):
    kind: MoveKind
    cell: int


class Claim(NamedTuple):
    """What a move said of some cells, and what could be seen before it."""

    number: int  # How many moves came before.
    visible: VisibleBoard
    cells: list[int]
    is_can: bool
    wrong_marks: frozenset[int] = frozenset()  # That a fatal move trusted.


class Game:
    """Plays moves on a board, and keeps them for undo and redo.

    The first clear, which lays the cans, is no move and cannot be undone.
    `is_unaided` stays true for as long as the game may set a record.
    """

    def __init__(self, board: Gameboard, is_unaided: bool) -> None:
        self.board, self.is_unaided = board, is_unaided
        self.moves: list[Move] = []  # Those past `played` can be redone.
        self._marks: set[int] = set()
        self._exposed_by_move: list[list[int]] = []

    @property
    def played(self) -> int:
        return len(self._exposed_by_move)

    @property
    def marks(self) -> set[int]:
        """The pencil marks on cells that are still hidden."""
        faces = self.board.faces
        return {cell for cell in self._marks if faces[cell] == HIDDEN}

    def play(self, move: Move) -> bool:
        """Make a move, and say whether it changed anything."""
        if self.board.is_over or not self._is_possible(move):
            return False
        self.moves[self.played :] = [move]
        self._redo()
        return True

    def go_to(self, played: int) -> None:
        """Undo or redo until this many moves stand."""
        while self.played > played:
            self._undo()
        while self.played < played:
            self._redo()

    def _undo(self) -> None:
        self.is_unaided = False
        self.board.take_back(self._exposed_by_move.pop())
        kind, cell = self.moves[self.played]
        if kind is MoveKind.MARK:
            self._marks ^= {cell}

    def _redo(self) -> None:
        kind, cell = self.moves[self.played]
        exposed = []
        if kind is MoveKind.MARK:
            self._marks ^= {cell}
        elif kind is MoveKind.DEFUSE:
            exposed = self.board.claim(cell, is_can=True)
        else:
            for target in self.targets(cell):
                exposed += self.board.claim(target, is_can=False)
        self._exposed_by_move.append(exposed)

    def claim(self) -> Claim | None:
        """Give what the fatal or next move claims. A mark claims nothing."""
        number, visible = self.played, self.board.visible()
        if (fatal := self.board.fatal_cell) is not None:
            number -= 1
            visible = visible.showing(self._exposed_by_move[-1], HIDDEN)
        if number == len(self.moves):
            return None
        kind, cell = self.moves[number]
        if kind is MoveKind.MARK:
            return None
        if kind is not MoveKind.CLEAR_AROUND:
            return Claim(number, visible, [cell], kind is MoveKind.DEFUSE)
        around = {*visible.size.neighbours[cell]} & {*visible.hidden_cells()}
        cells = sorted(around - self._marks, key=lambda c: (c != fatal, c))
        wrong: set[int] = set()
        if fatal is not None and self.board.layout:
            wrong = (around & self._marks) - self.board.layout.cans
        return Claim(number, visible, cells, False, frozenset(wrong))

    def claims(self) -> Iterator[Claim]:
        """Yield what each move claims, ending with any fatal one."""
        copy = deepcopy(self)
        for played in range(len(self.moves)):
            copy.go_to(played)
            claim = copy.claim()
            copy.go_to(played + 1)
            if claim := copy.claim() if copy.board.lost else claim:
                yield claim

    def targets(self, cell: int) -> list[int]:
        """The unmarked cells that a click would clear: it, or around it."""
        faces = self.board.faces
        if faces[cell] == KNOWN_CAN:
            return []
        around = self.board.size.neighbours[cell]
        return [
            target
            for target in ([cell] if faces[cell] == HIDDEN else around)
            if faces[target] == HIDDEN and target not in self._marks
        ]

    def _is_possible(self, move: Move) -> bool:
        kind, cell = move
        if kind is MoveKind.CLEAR_AROUND:
            return self._is_satisfied(cell)
        if kind is MoveKind.CLEAR and cell in self._marks:
            return False  # A mark guards its cell against a stray click.
        return self.board.faces[cell] == HIDDEN

    def _is_satisfied(self, cell: int) -> bool:
        """Say whether a number's cans are all defused or marked."""
        faces, targets = self.board.faces, self.targets(cell)
        around = self.board.size.neighbours[cell]
        covered = sum(faces[other] in (HIDDEN, KNOWN_CAN) for other in around)
        return bool(targets) and covered - len(targets) == faces[cell]
