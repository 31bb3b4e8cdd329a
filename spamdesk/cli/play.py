"""Spamsweeper as a text game."""

import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from datetime import date

from spamdesk.cli.moves import ask_for_move
from spamdesk.cli.terminal import ask, quitting_at_end_of_input, working
from spamdesk.files.board_files import open_board_or_id
from spamdesk.files.symbols.lines import whole_numbers
from spamdesk.models.basics.errors import OverBudgetError, SpamdeskError
from spamdesk.models.basics.wording import sentence
from spamdesk.models.coach.dealing import TooDenseError
from spamdesk.models.coach.hints import find_hint
from spamdesk.models.coach.hints.hint import Stage, as_far_as, next_stage
from spamdesk.models.coach.layout import CLASSIC, Size
from spamdesk.models.coach.levels import Level
from spamdesk.models.coach.visible_board import HIDDEN
from spamdesk.models.gameboard import ENDINGS, Gameboard
from spamdesk.models.play import daily
from spamdesk.models.play.game import Game, Move
from spamdesk.models.play.review import explain

PLAIN_INSTEAD = "Here is a plain random board, which may need one."
HELP = """\
Name a cell, then s if it holds Spam or f if it is free: b3 f, or 3 b f.
hint  says where to look; again, why; and again, the move
undo  takes back the last move
quit  ends the game"""


def run(options: Namespace) -> None:
    with quitting_at_end_of_input():
        TextGame(_board_for(options)).play()


class TextGame:
    def __init__(self, board: Gameboard) -> None:
        self._board, self._game = board, Game(board, is_unaided=False)
        # The move that lays the cans cannot be taken back.
        self._fixed_moves = 0 if board.layout else 1
        self._stage: Stage | None = None

    def play(self) -> None:
        board = self._board
        commands: dict[str, Callable[[], None]] = {
            "hint": self._give_hint,
            "undo": self._undo,
            "help": lambda: print(HELP),
        }
        if sys.stdin.isatty():
            print("Type help at any question.")
        self._show()
        while not board.is_over:
            answer = ask_for_move(board.size, [*commands, "quit"])
            if answer == "quit":
                return
            if isinstance(answer, Move):
                self._make(answer)
            else:
                commands[answer]()
        self._review_the_loss()
        print("\nThe whole board:")
        board.cheatPrintBoard()
        print(*ENDINGS[board.outcome])

    def _show(self) -> None:
        self._stage = None
        self._board.printBoard()
        print(f"Cans remaining: {self._board.cans_remaining}")

    def _make(self, move: Move) -> None:
        if self._board.faces[move.cell] != HIDDEN:
            print("That cell is exposed already.")
        try:
            with working("Dealing"):
                self._game.play(move)
        except TooDenseError as error:
            if self._board.level:
                raise
            print(sentence(error), PLAIN_INSTEAD)
            self._board.no_guess = False
            self._game.play(move)
        self._show()

    def _undo(self) -> None:
        if self._game.played <= self._fixed_moves:
            print("There is no move to take back.")
            return
        self._game.go_to(self._game.played - 1)
        self._show()

    def _give_hint(self) -> None:
        if self._board.layout is None:
            print("Clear any cell: the first one is always free.")
            return
        visible = self._board.visible()
        try:
            hint = find_hint(visible)
        except OverBudgetError as error:
            print(sentence(error))
            return
        self._stage = next_stage(hint, self._stage)
        print(as_far_as(self._stage, hint, visible).told())

    def _review_the_loss(self) -> None:
        is_reviewable = self._game.played > self._fixed_moves
        claim = self._game.claim() if is_reviewable else None
        if claim and self._board.lost:
            with suppress(OverBudgetError):
                verdict = explain(claim)
                print("", verdict.on_losing, verdict.hint.told(), sep="\n")


def _board_for(options: Namespace) -> Gameboard:
    is_plain = options.plain and options.level != Level.RANDOM
    if options.level and (is_plain or options.board or options.daily):
        raise SpamdeskError(
            "--level cannot go with --plain, --board or --daily"
        )
    if options.daily:
        if options.board or options.plain or options.seed is not None:
            raise SpamdeskError(
                "--daily cannot go with --plain, --board or --seed"
            )
        board = daily.daily_board(day := date.today())
        print(f"{daily.daily_name(day)} ({board.level})")
        return board
    if options.board:
        return Gameboard.on(open_board_or_id(options.board))
    default = " ".join(map(str, CLASSIC))
    size = ask(f"Rows, columns and cans [{default}]: ", _read_size)
    no_guess = not (options.plain or options.level)
    return Gameboard(
        *size, seed=options.seed, no_guess=no_guess, level=options.level
    )


def _read_size(answer: str) -> Size:
    numbers = whole_numbers(answer) if answer else list(CLASSIC)
    if numbers is None or len(numbers) != len(CLASSIC):
        raise SpamdeskError("give three whole numbers, such as 9 9 10")
    return Size(*numbers).checked()
