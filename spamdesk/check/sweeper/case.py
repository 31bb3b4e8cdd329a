"""One small board with some moves, and how the game should then stand."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import NamedTuple

from spamdesk.models.basics.position import Position
from spamdesk.models.coach.layout import Layout, column_name
from spamdesk.models.gameboard import Gameboard

CLEAR, DEFUSE = "f", "s"
WIN, LOSE = "win", "lose"


class Turn(NamedTuple):
    """One move. `letter` is f to clear the cell, or s to defuse it."""

    row: int
    col: int
    letter: str

    def __str__(self) -> str:
        verb = "defuse" if self.letter == DEFUSE else "clear"
        return f"{verb} {name_of((self.row, self.col))}"


@dataclass(frozen=True)
class Match:
    """A board, and moves of which only the last may end the game."""

    rows: int
    cols: int
    cans: frozenset[Position]
    moves: tuple[Turn, ...] = ()

    @cached_property
    def layout(self) -> Layout:
        cans = (row * self.cols + col for row, col in self.cans)
        return Layout(self.rows, self.cols, cans)

    @cached_property
    def board(self) -> Gameboard:
        """The right board after all the moves."""
        board = Gameboard.on(self.layout)
        for row, col, letter in self.moves:
            board.claim(row * self.cols + col, letter == DEFUSE)
        return board

    @cached_property
    def exposed(self) -> frozenset[Position]:
        cell = self.board.cell
        return frozenset(it for it in self.cells if cell(*it).exposed)

    @property
    def cells(self) -> list[Position]:
        return list(product(range(self.rows), range(self.cols)))

    @property
    def outcome(self) -> str | None:
        return WIN if self.board.won else LOSE if self.board.lost else None

    @property
    def before(self) -> "Match":
        """The same game without its last move."""
        return replace(self, moves=self.moves[:-1])

    def count(self, cell: Position) -> int:
        return self.layout.counts[cell[0] * self.cols + cell[1]]


class HandedGame:
    """The `game` that a part is handed. A cell is (row, column) from 0."""

    def __init__(self, match: Match) -> None:
        self.rows, self.cols = match.rows, match.cols
        self.cans, self.moves = set(match.cans), list(match.moves)
        self.count, self._match = match.count, match
        self.look: Callable[[], Iterable[Position]] = tuple

    @property
    def repeats(self) -> bool:
        """Say whether the last move is on a cell that is exposed already."""
        return self.moves[-1][:2] in self._match.before.exposed

    def watch(self, look: Callable[[], Iterable[Position]]) -> None:
        """Say how to see the exposed cells, so that each step shows them."""
        self.look = look


def name_of(cell: Position) -> str:
    """Name a cell as the game does, such as "B0"."""
    return f"{column_name(cell[1])}{cell[0]}"
