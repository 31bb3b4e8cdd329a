"""Everything that the Sweeper tab shows, as one plain value."""

import math
from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from spamdesk.controllers.sweeper.session import Session
from spamdesk.controllers.sweeper.teacher import Teacher
from spamdesk.controllers.tab import Notice, Status, Tone
from spamdesk.models.sweeper.board import ENDINGS, Outcome
from spamdesk.models.sweeper.game import Game
from spamdesk.models.sweeper.hints import NOTHING_CERTAIN
from spamdesk.models.sweeper.hints.hint import Hint, Rule
from spamdesk.models.sweeper.layout import Size
from spamdesk.models.sweeper.sight import HIDDEN, Sight
from spamdesk.models.sweeper.stopwatch import clock_face
from spamdesk.services.settings import Settings

# A cell's look is its face (0 to 8, HIDDEN or KNOWN_CAN) or one of these.
MARKED, PRESSED, SHOWN_CAN, FATAL_CAN, FATAL_FREE, WRONG_MARK = range(11, 17)
HOVERED = 17
SHOWN_FREE = 20  # Plus the count, for a cell that the player never exposed.
RISK, RISK_SHADES = 30, 10  # Plus the shade, from certainly free to a can.

REVIEW = "Before your last move"
WELCOME = Notice(
    "Spamsweeper",
    "Clear any cell to begin.",
    "Clear every free cell, or defuse every can. One wrong move loses.",
)
POSITION = Notice(
    "Position",
    "A game from another program.",
    "Its cans are not known, so it shows hints and takes no moves.",
)


class Outline(Enum):
    FREE = "free"
    CAN = "can"
    NUMBER = "number"
    GUESS = "guess"


class SweeperScreen(NamedTuple):
    size: Size
    looks: bytes
    outlines: Mapping[int, Outline]
    chances: Mapping[int, float]
    is_paused: bool
    figures: dict[str, str]
    result: Notice
    advice: Notice
    is_in_review: bool
    fatal_cell: int | None
    controls: dict[str, str]
    status: Status


def build_screen(
    session: Session,
    teacher: Teacher,
    settings: Settings,
    remark: str,
    busy: str,
) -> SweeperScreen:
    if session.position:
        return _position_screen(session.position, teacher, remark, busy)
    size, game, is_paused = session.size, session.game, session.is_paused
    shown = None if is_paused else game
    hint = teacher.hint if shown else None
    return SweeperScreen(
        size=size,
        looks=_looks(shown, teacher)
        if shown
        else bytes([HIDDEN]) * size.cell_count,
        outlines=_outlines(hint) if hint else {},
        chances=teacher.shown_chances if shown else {},
        is_paused=is_paused,
        figures={
            "Cans left": f"{_cans_left(game) if game else size.cans:,}",
            "Time": clock_face(session.stopwatch.seconds),
        },
        result=_result(session)
        if game
        else WELCOME._replace(headline=remark or WELCOME.headline),
        advice=_advice(hint, shown.board.is_over)
        if hint and shown
        else Notice(),
        is_in_review=bool(shown and _is_in_review(shown)),
        fatal_cell=game.board.fatal_cell if game else None,
        controls=_controls(settings),
        status=Status(remark or _fairness(game, settings), busy),
    )


def _position_screen(
    sight: Sight, teacher: Teacher, remark: str, busy: str
) -> SweeperScreen:
    looks, hint = bytearray(sight.faces), teacher.hint
    _shade_by_risk(looks, teacher.chances)
    left = f"{sight.cans_left:,}" if sight.has_count else "Not given"
    return SweeperScreen(
        size=sight.size,
        looks=bytes(looks),
        outlines=_outlines(hint) if hint else {},
        chances=teacher.chances,
        is_paused=False,
        figures={"Cans left": left},
        result=POSITION,
        advice=_advice(hint, is_over=False) if hint else Notice(),
        is_in_review=False,
        fatal_cell=None,
        controls={"H": "Hint", "O": "Odds", "Ctrl+V": "Paste the next one"},
        status=Status(remark or "A position cannot be played here.", busy),
    )


def _shade_by_risk(looks: bytearray, chances: Mapping[int, float]) -> None:
    for cell, chance in chances.items():
        shade = min(
            math.ceil(chance * RISK_SHADES), RISK_SHADES - (chance < 1)
        )
        looks[cell] = RISK + shade


def _cans_left(game: Game) -> int:
    """As in Minesweeper, each pencil mark is taken at its word."""
    return 0 if game.board.won else game.board.cans_remaining - len(game.marks)


def _is_in_review(game: Game) -> bool:
    return bool(game.moves) and (
        game.board.is_over or game.played < len(game.moves)
    )


def _looks(game: Game, teacher: Teacher) -> bytes:
    board, marks = game.board, game.marks
    looks = bytearray(board.faces)
    if board.layout and (board.won or teacher.reveals):
        cans, counts = board.layout.cans, board.layout.counts
        for cell in board.sight().hidden_cells():
            looks[cell] = (
                SHOWN_CAN if cell in cans else SHOWN_FREE + counts[cell]
            )
        for cell in marks - cans:
            looks[cell] = WRONG_MARK
        marks = set()
    _shade_by_risk(looks, teacher.shown_chances)
    for cell in marks:
        looks[cell] = MARKED
    if (fatal := board.fatal_cell) is not None:
        is_can = board.outcome is Outcome.CLEARED_A_CAN
        looks[fatal] = FATAL_CAN if is_can else FATAL_FREE
    return bytes(looks)


def _outlines(hint: Hint) -> dict[int, Outline]:
    """The conclusion comes first: the view scrolls to the first cell."""
    guess = [] if hint.guess is None else [hint.guess]
    return (
        dict.fromkeys(hint.free, Outline.FREE)
        | dict.fromkeys(hint.cans, Outline.CAN)
        | dict.fromkeys(guess, Outline.GUESS)
        | dict.fromkeys(hint.numbers, Outline.NUMBER)
    )


def _result(session: Session) -> Notice:
    if session.game is None or not session.game.board.is_over:
        return Notice()
    board, result = session.game.board, session.result
    headline, text = ENDINGS[board.outcome]
    if board.fatal_cell is not None:
        text = text.replace(
            "That cell", session.size.name_of(board.fatal_cell)
        )
        text += " The other cans stay hidden, so you can try again."
        return Notice(
            "Result", headline, text, Tone.BAD, ("again", "Try again")
        )
    if result and result.outcome is board.outcome and result.seconds:
        text += (
            f" {result.seconds:.1f} seconds for a 3BV of {result.three_bv:,}, "
            f"or {result.three_bv_per_second:.2f} a second."
        )
        text += " That is your best time." if session.is_best_time else ""
    return Notice("Result", headline, text, Tone.GOOD, ("new", "Play again"))


def _advice(hint: Hint, is_over: bool) -> Notice:
    if is_over and hint.rule is Rule.GUESS:
        is_plain = hint.headline == NOTHING_CERTAIN
        other = "" if is_plain else ", but for the cans you marked"
        return Notice(REVIEW, f"No move was certain{other}.", hint.reason)
    if is_over:
        return Notice(REVIEW, "There was a certain move.", str(hint))
    tone = Tone.GOOD if hint.free else Tone.PLAIN
    return Notice(f"Hint: {hint.rule.value}", hint.headline, hint.reason, tone)


def _controls(settings: Settings) -> dict[str, str]:
    right, shifted = "Defuse (a miss loses)", "Pencil mark"
    if settings.right_click_marks:
        right, shifted = shifted, right
    return {
        "Click": "Clear",
        "Right-click": right,
        "Shift-click": shifted,
        "Click a digit": "Clear around it",
        "Arrows": "Move the cursor",
        "F, S, M": "Clear, defuse, mark",
    }


def _fairness(game: Game | None, settings: Settings) -> str:
    is_fair = game.board.no_guess if game else settings.no_guess
    claim = "can be won without guessing" if is_fair else "may need a guess"
    text = f"This board {claim}."
    if game is not None and not game.is_unaided and not game.board.is_over:
        text += " This game sets no record."
    return text
