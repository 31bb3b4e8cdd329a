"""The board class that programs, course material and the text game use."""

from __future__ import annotations

from dataclasses import dataclass

from spamdesk.models.sweeper.dealing import deal
from spamdesk.models.sweeper.field import Field, Outcome
from spamdesk.models.sweeper.formats import read_board_text
from spamdesk.models.sweeper.layout import (
    CAN_SYMBOL,
    CLASSIC,
    Layout,
    Size,
    column_name,
)
from spamdesk.models.sweeper.sight import HIDDEN

HIDDEN_SYMBOL = "."


@dataclass(frozen=True)
class Boardcell:
    """One cell of a board, as it was when it was asked for."""

    mined: bool = False
    exposed: bool = False
    neighbour_count: int = 0

    def __str__(self) -> str:
        return _true_symbol(self) if self.exposed else HIDDEN_SYMBOL


class Gameboard:
    """A game of Spamsweeper. The cans are laid at the first move.

    With `no_guess`, a first clear deals a board that logic alone can win,
    or raises SpamdeskError if the board is too dense for that.
    """

    def __init__(
        self,
        rows: int = CLASSIC.rows,
        cols: int = CLASSIC.cols,
        cans: int = CLASSIC.cans,
        *,
        seed: int | None = None,
        no_guess: bool = False,
    ) -> None:
        self._size = Size(rows, cols, cans).checked()
        self._seed, self._no_guess = seed, no_guess
        self._field: Field | None = None

    @classmethod
    def parse(cls, text: str) -> Gameboard:
        """Load a text layout or a game ID. Its cans stay where they are."""
        return board_from(read_board_text(text))

    @property
    def rows(self) -> int:
        return self._size.rows

    @property
    def cols(self) -> int:
        return self._size.cols

    @property
    def cans_remaining(self) -> int:
        return self._field.cans_left if self._field else self._size.cans

    @property
    def won(self) -> bool:
        return outcome_of(self).is_win

    @property
    def lost(self) -> bool:
        return outcome_of(self).is_loss

    def cell(self, row: int, col: int) -> Boardcell:
        cell, field = self._size.cell_at((row, col)), self._field
        if field is None:
            return Boardcell()
        exposed = field.faces[cell] != HIDDEN or cell == field.fatal_cell
        layout = field.layout
        return Boardcell(cell in layout.cans, exposed, layout.counts[cell])

    def clear(self, row: int, col: int) -> None:
        """Expose a cell as free. If it holds a can, the game is lost."""
        cell = self._size.cell_at((row, col))
        self._laid_field(first_clear=cell).clear(cell)

    def defuse(self, row: int, col: int) -> None:
        """Expose a cell as a can. If it is free, the game is lost."""
        cell = self._size.cell_at((row, col))
        self._laid_field(first_clear=None).defuse(cell)

    def printBoard(self) -> None:
        """Print what the player may see."""
        print(self._table(cheat=False))

    def cheatPrintBoard(self) -> None:
        """Print every can and every count."""
        print(self._table(cheat=True))

    def __repr__(self) -> str:
        return self._table(cheat=False)

    def _laid_field(self, first_clear: int | None) -> Field:
        if self._field is None:
            no_guess = self._no_guess and first_clear is not None
            self._field = Field(
                deal(self._size, first_clear, self._seed, no_guess)
            )
        return self._field

    def _table(self, cheat: bool) -> str:
        symbol = _true_symbol if cheat else str
        lines = [("", [column_name(col) for col in range(self.cols)])]
        lines += [
            (
                str(row),
                [symbol(self.cell(row, col)) for col in range(self.cols)],
            )
            for row in range(self.rows)
        ]
        margin, width = len(lines[-1][0]), len(column_name(self.cols - 1))
        return "\n".join(
            " ".join(
                [label.rjust(margin), *(text.rjust(width) for text in texts)]
            )
            for label, texts in lines
        )


def board_from(layout: Layout) -> Gameboard:
    """Start a game on a layout, and play its first click if it has one."""
    board = Gameboard(*layout.size)
    board._field = Field(layout)
    if layout.first is not None:
        board._field.clear(layout.first)
    return board


def outcome_of(board: Gameboard) -> Outcome:
    return board._field.outcome if board._field else Outcome.PLAYING


def _true_symbol(cell: Boardcell) -> str:
    return CAN_SYMBOL if cell.mined else str(cell.neighbour_count)
