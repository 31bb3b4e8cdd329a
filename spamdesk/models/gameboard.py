"""The board, and the rules of Spamsweeper."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

from spamdesk.models.basics.errors import (
    SpamdeskError,
    check_type,
    whole_number,
)
from spamdesk.models.basics.recursion import Recursion, recurse
from spamdesk.models.coach.dealing import Seed, deal
from spamdesk.models.coach.layout import (
    CAN_SYMBOL,
    CLASSIC,
    Layout,
    Size,
    column_name,
)
from spamdesk.models.coach.level_dealing import deal_level
from spamdesk.models.coach.levels import Level, level_named
from spamdesk.models.coach.visible_board import HIDDEN, KNOWN_CAN, VisibleBoard

HIDDEN_SYMBOL = "."
NOT_LAID = "No can is laid yet: that happens at the first move."


class Outcome(Enum):
    PLAYING = "playing"
    CLEARED_ALL = "cleared"
    DEFUSED_ALL = "defused"
    CLEARED_A_CAN = "cleared a can"
    DEFUSED_A_FREE_CELL = "defused a free cell"

    @property
    def is_win(self) -> bool:
        return self in (Outcome.CLEARED_ALL, Outcome.DEFUSED_ALL)


ENDINGS = {
    Outcome.CLEARED_ALL: ("You win!", "Every free cell is exposed."),
    Outcome.DEFUSED_ALL: ("You win!", "Every can is defused."),
    Outcome.CLEARED_A_CAN: ("You lose.", "That cell held a can."),
    Outcome.DEFUSED_A_FREE_CELL: ("You lose.", "That cell was free."),
}


@dataclass(frozen=True)
class Boardcell:
    """One cell of a board, as it was when it was asked for."""

    mined: bool = False
    exposed: bool = False
    neighbour_count: int = 0

    def __str__(self) -> str:
        return _true_symbol(self) if self.exposed else HIDDEN_SYMBOL


class Gameboard:
    """A board of Spamsweeper. The cans are laid at the first move.

    With `no_guess`, a first clear deals a board that logic alone can win,
    or raises SpamdeskError if the board is too dense for that. A `level`
    also says how much logic: "easy", "medium", "hard", or else "random".
    """

    def __init__(
        self,
        rows: int = CLASSIC.rows,
        cols: int = CLASSIC.cols,
        cans: int = CLASSIC.cans,
        *,
        seed: Seed = None,
        no_guess: bool = False,
        level: str | None = None,
    ) -> None:
        numbers = map(whole_number, (rows, cols, cans), Size._fields)
        self.size = size = Size(*numbers).checked()
        check_type(seed, Seed, "seed", "a number, a string or None")
        self.level = None if level is None else level_named(level)
        if no_guess and self.level is Level.RANDOM:
            raise SpamdeskError("a random board may need a guess")
        self._seed = seed
        self.no_guess = no_guess or self.level not in (None, Level.RANDOM)
        self.layout: Layout | None = None
        self.faces = bytearray([HIDDEN]) * size.cell_count
        self.fatal_cell: int | None = None
        self.cans_remaining = size.cans
        self._free_remaining = size.cell_count - size.cans

    @classmethod
    def parse(cls, text: str) -> Gameboard:
        """Load a text layout or a game ID. Its cans stay where they are."""
        from spamdesk.files.boards import read_board_text  # A layer above.

        check_type(text, str, "text", "a string")
        return Gameboard.on(read_board_text(text))

    @classmethod
    def on(
        cls, layout: Layout, no_guess: bool = False, level: Level | None = None
    ) -> Gameboard:
        """Start on a layout, and play its first click if it has one."""
        board = cls(*layout.size, no_guess=no_guess, level=level)
        board.layout = layout
        if layout.first is not None:
            board.claim(layout.first, is_can=False)
        return board

    @property
    def rows(self) -> int:
        return self.size.rows

    @property
    def cols(self) -> int:
        return self.size.cols

    @property
    def outcome(self) -> Outcome:
        if self.layout and self.fatal_cell in self.layout.cans:
            return Outcome.CLEARED_A_CAN
        if self.lost:
            return Outcome.DEFUSED_A_FREE_CELL
        if self._free_remaining == 0:
            return Outcome.CLEARED_ALL
        return Outcome.PLAYING if self.cans_remaining else Outcome.DEFUSED_ALL

    @property
    def won(self) -> bool:
        return self.outcome.is_win

    @property
    def lost(self) -> bool:
        return self.fatal_cell is not None

    @property
    def is_over(self) -> bool:
        return self.outcome is not Outcome.PLAYING

    def clear(self, row: int, col: int) -> None:
        """Expose a cell as free. If it holds a can, the game is lost."""
        self.claim(self.size.cell_at((row, col)), is_can=False)

    def defuse(self, row: int, col: int) -> None:
        """Expose a cell as a can. If it is free, the game is lost."""
        self.claim(self.size.cell_at((row, col)), is_can=True)

    def claim(self, cell: int, is_can: bool) -> list[int]:
        """Make either move, and return the cells that it exposes."""
        if self.is_over or self.faces[cell] != HIDDEN:
            return []
        if self.layout is None:
            self.layout = self._dealt(None if is_can else cell)
        if is_can != (cell in self.layout.cans):
            self.fatal_cell = cell
            return []
        if is_can:
            self.faces[cell] = KNOWN_CAN
            self.cans_remaining -= 1
            return [cell]
        exposed: list[int] = list(recurse(self._expose(cell, self.layout)))
        self._free_remaining -= len(exposed)
        return exposed

    def _dealt(self, first_clear: int | None) -> Layout:
        if self.level is None or first_clear is None:
            return deal(self.size, first_clear, self._seed, self.no_guess)
        return deal_level(self.size, first_clear, self._seed, self.level)

    def _expose(self, cell: int, layout: Layout) -> Recursion[int]:
        """Expose a free cell and, if it counts 0, all of its neighbours."""
        self.faces[cell] = layout.counts[cell]
        yield cell
        if self.faces[cell] == 0:
            for neighbour in self.size.neighbours[cell]:
                if self.faces[neighbour] == HIDDEN:
                    yield self._expose(neighbour, layout)

    def take_back(self, exposed: list[int]) -> None:
        """Undo the last move, given what it exposed."""
        self.fatal_cell = None
        for cell in exposed:
            if self.faces[cell] == KNOWN_CAN:
                self.cans_remaining += 1
            else:
                self._free_remaining += 1
            self.faces[cell] = HIDDEN

    def visible(self) -> VisibleBoard:
        """What the player can see. A fatal move is not part of it."""
        return VisibleBoard(self.size, bytes(self.faces))

    def cell(self, row: int, col: int) -> Boardcell:
        cell, layout = self.size.cell_at((row, col)), self.layout
        if layout is None:
            return Boardcell()
        exposed = self.faces[cell] != HIDDEN or cell == self.fatal_cell
        return Boardcell(cell in layout.cans, exposed, layout.counts[cell])

    def printBoard(self) -> None:
        """Print what the player may see."""
        print(self._table(str))

    def cheatPrintBoard(self) -> None:
        """Print every can and every count."""
        print(self._table(_true_symbol) if self.layout else NOT_LAID)

    def __repr__(self) -> str:
        return self._table(str)

    def _table(self, symbol: Callable[[Boardcell], str]) -> str:
        """Lay the cells out under lettered columns and numbered rows."""
        cols = range(self.cols)
        lines = {"": list(map(column_name, cols))}
        for row in range(self.rows):
            lines[str(row)] = [symbol(self.cell(row, col)) for col in cols]
        margin, width = len(str(self.rows - 1)), len(lines[""][-1])
        return "\n".join(
            label.rjust(margin)
            + "".join(f" {text:>{width}}" for text in texts)
            for label, texts in lines.items()
        )


def _true_symbol(cell: Boardcell) -> str:
    return CAN_SYMBOL if cell.mined else str(cell.neighbour_count)
