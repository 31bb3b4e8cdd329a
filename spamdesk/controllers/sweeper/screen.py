"""Everything that the Sweeper tab shows, as one plain value."""

import math
from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from spamdesk.controllers.sweeper import notices
from spamdesk.controllers.sweeper.reviewer import Reviewer
from spamdesk.controllers.sweeper.session import Session
from spamdesk.controllers.sweeper.teacher import Teacher
from spamdesk.controllers.tab import Notice, Status
from spamdesk.models.sweeper.board import Outcome
from spamdesk.models.sweeper.game import Game
from spamdesk.models.sweeper.hints.hint import Hint
from spamdesk.models.sweeper.hints.stages import as_far_as
from spamdesk.models.sweeper.layout import Size
from spamdesk.models.sweeper.review import Graded
from spamdesk.models.sweeper.sight import HIDDEN, Sight
from spamdesk.models.sweeper.stopwatch import clock_face
from spamdesk.services.settings import Settings

# A cell's look is its face (0 to 8, HIDDEN or KNOWN_CAN) or one of these.
MARKED, PRESSED, SHOWN_CAN, FATAL_CAN, FATAL_FREE, WRONG_MARK = range(11, 17)
HOVERED = 17
SHOWN_FREE = 20  # Plus the count, for a cell that the player never exposed.
RISK, RISK_SHADES = 30, 10  # Plus the shade, from certainly free to a can.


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
    controls: dict[str, str]
    status: Status
    fatal_cell: int | None = None
    review: tuple[Graded, ...] = ()
    explained: Graded | None = None  # The move that `advice` speaks of.
    offer: Notice = Notice()


def build_screen(
    session: Session,
    teacher: Teacher,
    reviewer: Reviewer,
    settings: Settings,
    status: Status,
) -> SweeperScreen:
    if session.position:
        return _position_screen(session.position, teacher, status)
    size, game, is_paused = session.size, session.game, session.is_paused
    shown = None if is_paused else game
    verdict = None if teacher.hint else reviewer.verdict
    hint, advice = _hint(teacher, session.sight) if shown else (None, Notice())
    if verdict:
        hint, advice = verdict.hint, notices.on_a_move(verdict, reviewer.moves)
    about = notices.about_the_board(session, reviewer, settings)
    return SweeperScreen(
        size=size,
        looks=_looks(shown, teacher)
        if shown
        else bytes([HIDDEN]) * size.cell_count,
        outlines=_outlines(hint, verdict.move.cell if verdict else None)
        if hint
        else {},
        chances=teacher.shown_chances if shown else {},
        is_paused=is_paused,
        figures=_figures(session),
        result=notices.banner(session, reviewer, status.text),
        advice=advice,
        controls={} if reviewer.moves or verdict else _controls(settings),
        status=status._replace(text=status.text or about),
        fatal_cell=game.board.fatal_cell if game else None,
        review=() if session.puzzle else reviewer.moves,
        explained=verdict.move if verdict else None,
        offer=notices.offer(reviewer),
    )


def _position_screen(
    sight: Sight, teacher: Teacher, status: Status
) -> SweeperScreen:
    looks, (hint, advice) = bytearray(sight.faces), _hint(teacher, sight)
    _shade_by_risk(looks, teacher.chances)
    left = f"{sight.cans_left:,}" if sight.has_count else "Not given"
    text = status.text or "A position cannot be played here."
    return SweeperScreen(
        size=sight.size,
        looks=bytes(looks),
        outlines=_outlines(hint) if hint else {},
        chances=teacher.chances,
        is_paused=False,
        figures={"Cans left": left},
        result=notices.POSITION,
        advice=advice,
        controls={"H": "Hint", "O": "Odds", "Ctrl+V": "Paste the next one"},
        status=status._replace(text=text),
    )


def _hint(teacher: Teacher, sight: Sight | None) -> tuple[Hint | None, Notice]:
    if not (teacher.hint and teacher.stage and sight):
        return None, Notice()
    hint = as_far_as(teacher.stage, teacher.hint, sight)
    return hint, notices.on_a_hint(hint, teacher.stage)


def _figures(session: Session) -> dict[str, str]:
    game = session.game
    left = {
        "Cans left": f"{_cans_left(game) if game else session.size.cans:,}"
    }
    time = {"Time": clock_face(session.stopwatch.seconds)}
    return left if session.puzzle else left | time


def _shade_by_risk(looks: bytearray, chances: Mapping[int, float]) -> None:
    for cell, chance in chances.items():
        shade = min(
            math.ceil(chance * RISK_SHADES), RISK_SHADES - (chance < 1)
        )
        looks[cell] = RISK + shade


def _cans_left(game: Game) -> int:
    """As in Minesweeper, each pencil mark is taken at its word."""
    return 0 if game.board.won else game.board.cans_remaining - len(game.marks)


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


def _outlines(hint: Hint, played: int | None = None) -> dict[int, Outline]:
    """The move or the conclusion is first, and the view scrolls to that."""
    guess = [] if hint.guess is None else [hint.guess]
    return (
        ({} if played is None else {played: Outline.GUESS})
        | dict.fromkeys(hint.free, Outline.FREE)
        | dict.fromkeys([*hint.cans, *hint.premises], Outline.CAN)
        | dict.fromkeys(guess, Outline.GUESS)
        | dict.fromkeys(hint.numbers, Outline.NUMBER)
    )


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
