"""Asks for a move of the text game."""

import re
from collections.abc import Container

from spamdesk.cli.terminal import ask
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.coach.layout import Size, column_name
from spamdesk.models.play.game import Move, MoveKind

KINDS = {
    "f": MoveKind.CLEAR,
    "free": MoveKind.CLEAR,
    "s": MoveKind.DEFUSE,
    "spam": MoveKind.DEFUSE,
}
# A prompt, the answers that it allows, and those in words.
Question = tuple[str, Container[str], str]
_NUMBER_OR_WORD = re.compile(r"-?\d+|[^\d\s,]+")


def ask_for_move(size: Size, commands: Container[str]) -> Move | str:
    """Ask for each part in turn. An answer may hold the later parts too.

    Enter alone goes back to the question before. A command is given back.
    """
    rows = {str(row): row for row in range(size.rows)}
    cols = {column_name(col).lower(): col for col in range(size.cols)}
    last_row, last_col = size.rows - 1, column_name(size.cols - 1)
    questions: list[Question] = [
        ("Row number: ", rows, f"a row from 0 to {last_row}"),
        ("Column letter: ", cols, f"a column from A to {last_col}"),
        ("Spam or free (s/f): ", KINDS, "s for Spam or f for free"),
    ]
    words: list[str] = []

    def read(answer: str) -> list[str]:
        if answer.lower() in commands:
            return [answer.lower()]
        if words and not answer:
            return words[:-1]
        given = _NUMBER_OR_WORD.findall(answer.lower()) or [""]
        if not words and given[0].isalpha() and given[1:]:
            given[:2] = given[1], given[0]
        return _checked(words + given, questions)

    while len(words) < len(questions):
        words = ask(questions[len(words)][0], read)
        if words and words[0] in commands:
            return words[0]
    cell = size.cell_at((rows[words[0]], cols[words[1]]))
    return Move(KINDS[words[2]], cell)


def _checked(words: list[str], questions: list[Question]) -> list[str]:
    if len(words) > len(questions):
        raise SpamdeskError(
            "a move is a row, a column and s or f, such as 3 b f"
        )
    for word, (_, allowed, wanted) in zip(words, questions, strict=False):
        if word not in allowed:
            raise SpamdeskError(f"please give {wanted}, not {word!r}")
    return words
