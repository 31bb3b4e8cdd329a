"""Spamsweeper as a text game."""

import re
from argparse import Namespace
from collections.abc import Callable, Container

from spamdesk.cli.terminal import ask, quitting_at_end_of_input, working
from spamdesk.models.errors import SpamdeskError
from spamdesk.models.sweeper.board import ENDINGS, Gameboard
from spamdesk.models.sweeper.dealing import TooDenseError
from spamdesk.models.sweeper.layout import CLASSIC, Size, column_name
from spamdesk.models.symbols.lines import whole_numbers
from spamdesk.models.wording import sentence
from spamdesk.services.board_files import open_board_or_id

MOVES = {
    "f": Gameboard.clear,
    "free": Gameboard.clear,
    "s": Gameboard.defuse,
    "spam": Gameboard.defuse,
}
Play = Callable[[Gameboard, int, int], None]

_NUMBER_OR_WORD = re.compile(r"-?\d+|[^\d\s,]+")


def run(options: Namespace) -> None:
    with quitting_at_end_of_input():
        if options.board:
            board = Gameboard.on(open_board_or_id(options.board))
        else:
            default = " ".join(map(str, CLASSIC))
            size = ask(f"Rows, columns and cans [{default}]: ", _read_size)
            board = Gameboard(
                *size, seed=options.seed, no_guess=not options.plain
            )
        _show(board)
        while not board.is_over:
            _make_move(board, *_ask_for_move(board))
            _show(board)
        print("\nThe whole board:")
        board.cheatPrintBoard()
        print(*ENDINGS[board.outcome])


def _show(board: Gameboard) -> None:
    board.printBoard()
    print(f"Cans remaining: {board.cans_remaining}")


def _make_move(board: Gameboard, row: int, col: int, play: Play) -> None:
    if board.cell(row, col).exposed:
        print("That cell is exposed already.")
    try:
        with working("Dealing"):
            play(board, row, col)
    except TooDenseError as error:
        print(
            sentence(error),
            "Here is a plain random board, which may need one.",
        )
        board.no_guess = False
        play(board, row, col)


def _read_size(answer: str) -> Size:
    numbers = whole_numbers(answer) if answer else list(CLASSIC)
    if numbers is None or len(numbers) != len(CLASSIC):
        raise SpamdeskError("give three whole numbers, such as 9 9 10")
    return Size(*numbers).checked()


def _ask_for_move(board: Gameboard) -> tuple[int, int, Play]:
    """Ask for each part in turn. An answer may hold the later parts too.

    Enter alone goes back to the question before.
    """
    rows = {str(row): row for row in range(board.rows)}
    cols = {column_name(col).lower(): col for col in range(board.cols)}
    questions: list[tuple[str, Container[str], str]] = [
        ("Row number: ", rows, f"a row from 0 to {board.rows - 1}"),
        (
            "Column letter: ",
            cols,
            f"a column from A to {column_name(board.cols - 1)}",
        ),
        ("Spam or free (s/f): ", MOVES, "s for Spam or f for free"),
    ]
    words: list[str] = []

    def read(answer: str) -> list[str]:
        if words and not answer:
            return words[:-1]
        given = _NUMBER_OR_WORD.findall(answer.lower()) or [""]
        if len(words) + len(given) > len(questions):
            raise SpamdeskError(
                "a move is a row, a column and s or f, such as 3 b f"
            )
        for word, (_, allowed, wanted) in zip(
            given, questions[len(words) :], strict=False
        ):
            if word not in allowed:
                raise SpamdeskError(f"please give {wanted}, not {word!r}")
        return words + given

    while len(words) < len(questions):
        words = ask(questions[len(words)][0], read)
    return rows[words[0]], cols[words[1]], MOVES[words[2]]
