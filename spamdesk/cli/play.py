"""Spamsweeper as a text game."""

import sys
import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial

from spamdesk.cli.moves import ask_for_move
from spamdesk.cli.terminal import ask, quitting_at_end_of_input, working
from spamdesk.files.board_files import open_board_or_id
from spamdesk.files.storage.saved_games import RECORDS
from spamdesk.files.storage.settings import Preferences
from spamdesk.files.storage.store import Store, home_folder
from spamdesk.files.symbols.lines import whole_numbers
from spamdesk.models.basics.errors import OverBudgetError, SpamdeskError
from spamdesk.models.basics.wording import plural, sentence
from spamdesk.models.coach.dealing import TooDenseError
from spamdesk.models.coach.hints import find_hint
from spamdesk.models.coach.hints.hint import Stage, as_far_as, next_stage
from spamdesk.models.coach.layout import CLASSIC, Size
from spamdesk.models.coach.levels import Level
from spamdesk.models.coach.visible_board import HIDDEN
from spamdesk.models.gameboard import ENDINGS, Gameboard
from spamdesk.models.play import daily
from spamdesk.models.play.game import Game, Move
from spamdesk.models.play.records import GameRecord, with_result
from spamdesk.models.play.review import explain

PLAIN_INSTEAD = "Here is a plain random board, which may need one."
FIRST_TRY = "This try counts towards your streak, unless you use hint or undo."
NO_FIRST_TRY = "You have had today's first try, so this one does not count."
HELP = """\
Name a cell, then s if it holds Spam or f if it is free: b3 f, or 3 b f.
hint  says where to look; again, why; and again, the move
undo  takes back the last move
quit  ends the game"""


def run(options: Namespace) -> None:
    with quitting_at_end_of_input():
        game = TextGame(_board_for(options))
        if options.daily:
            _play_for_the_streak(game, date.today())
        else:
            game.play()


def _play_for_the_streak(game: "TextGame", day: date) -> None:
    """It is the window's streak, so the same first try and no help count."""
    name, warn = daily.daily_name(day), partial(print, file=sys.stderr)
    is_first_try = Preferences(home_folder(), warn).use_first_try(name)
    print(FIRST_TRY if is_first_try else NO_FIRST_TRY)
    began = time.monotonic()
    game.play()
    if is_first_try and game.board.is_over and not game.has_had_help:
        seconds = time.monotonic() - began
        result = GameRecord.of(game.board, seconds, day.isoformat(), name)
        records = Store(home_folder(), RECORDS, warn)
        records.update(lambda stored: with_result(stored or [], result))
        days = daily.streak(records.load() or [], day)
        print(f"Your streak is {plural(days, 'day')}.")


class TextGame:
    def __init__(self, board: Gameboard) -> None:
        self.board, self._game = board, Game(board, is_unaided=False)
        # The move that lays the cans cannot be taken back.
        self._fixed_moves = 0 if board.layout else 1
        self._stage: Stage | None = None
        self.has_had_help = False

    def play(self) -> None:
        board = self.board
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
        self.board.printBoard()
        print(f"Cans remaining: {self.board.cans_remaining}")

    def _make(self, move: Move) -> None:
        if self.board.faces[move.cell] != HIDDEN:
            print("That cell is exposed already.")
        try:
            with working("Dealing"):
                self._game.play(move)
        except TooDenseError as error:
            if self.board.level:
                raise
            print(sentence(error), PLAIN_INSTEAD)
            self.board.no_guess = False
            self._game.play(move)
        self._show()

    def _undo(self) -> None:
        if self._game.played <= self._fixed_moves:
            print("There is no move to take back.")
            return
        self.has_had_help = True
        self._game.go_to(self._game.played - 1)
        self._show()

    def _give_hint(self) -> None:
        if self.board.layout is None:
            print("Clear any cell: the first one is always free.")
            return
        visible = self.board.visible()
        try:
            hint = find_hint(visible)
        except OverBudgetError as error:
            print(sentence(error))
            return
        self.has_had_help = True
        self._stage = next_stage(hint, self._stage)
        print(as_far_as(self._stage, hint, visible).told())

    def _review_the_loss(self) -> None:
        is_reviewable = self._game.played > self._fixed_moves
        claim = self._game.claim() if is_reviewable else None
        if claim and self.board.lost:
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
