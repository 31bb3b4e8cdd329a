"""Everything that the Sweeper tab shows, as one plain value."""

import math
from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from spamdesk.controllers.sweeper import notices
from spamdesk.controllers.sweeper.hints_and_odds import HintsAndOdds
from spamdesk.controllers.sweeper.reviewer import Reviewer
from spamdesk.controllers.sweeper.session import Session
from spamdesk.controllers.sweeper.shading import shaded
from spamdesk.controllers.tab import Notice, Status
from spamdesk.files.storage.settings import Settings
from spamdesk.models.coach.hints.hint import Hint, Rule, as_far_as
from spamdesk.models.coach.layout import Size
from spamdesk.models.coach.visible_board import HIDDEN
from spamdesk.models.gameboard import Outcome
from spamdesk.models.play.game import Game
from spamdesk.models.play.review import Graded
from spamdesk.models.play.stopwatch import clock_face

# A cell's look is its face (0 to 8, HIDDEN or KNOWN_CAN) or one of these.
MARKED, PRESSED, SHOWN_CAN, FATAL_CAN, FATAL_FREE, WRONG_MARK = range(11, 17)
HOVERED = 17
SHADED = 50  # Plus the number of a hint's colour.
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
    fatal_cell: int | None
    review: tuple[Graded, ...]
    explained: Graded | None  # The move that `advice` speaks of.
    offer: Notice


def build_screen(
    session: Session,
    hints: HintsAndOdds,
    reviewer: Reviewer,
    settings: Settings,
    status: Status,
) -> SweeperScreen:
    size, game, visible = session.size, session.game, session.visible
    verdict = None if hints.hint else reviewer.verdict
    hint, shades = verdict.hint if verdict else None, dict[int, int]()
    if hints.hint and hints.stage and visible and not session.is_paused:
        hint = as_far_as(hints.stage, hints.hint, visible)
    advice = notices.ODDS if hints.shows_odds else Notice()
    if hint:
        hint, shades = shaded(hint)
        advice = notices.on_a_hint(hint, hints.stage)
    if hint and verdict:
        advice = notices.on_a_move(verdict.move, hint, reviewer.moves)
    about = notices.about_the_board(session, reviewer, settings)
    played = verdict.move.cell if verdict else None
    is_reviewing = reviewer.moves or verdict
    return SweeperScreen(
        size=size,
        looks=_with_shades(_looks(session, hints), shades),
        outlines=_outlines(hint, played) if hint else {},
        chances={} if session.is_paused else hints.shown_chances,
        is_paused=session.is_paused,
        figures=_figures(session),
        result=notices.banner(session, reviewer, status.text),
        advice=advice,
        controls={} if is_reviewing else _controls(session, settings),
        status=status._replace(text=status.text or about),
        fatal_cell=game.board.fatal_cell if game else None,
        review=() if session.puzzle else reviewer.moves,
        explained=verdict.move if verdict else None,
        offer=notices.offer(reviewer),
    )


def _figures(session: Session) -> dict[str, str]:
    game, position = session.game, session.position
    if position:
        count = (
            f"{position.cans_left:,}" if position.has_count else "Not given"
        )
        return {"Cans left": count}
    left = {
        "Cans left": f"{_cans_left(game) if game else session.size.cans:,}"
    }
    time = {"Time": clock_face(session.stopwatch.seconds)}
    return left if session.puzzle else left | time


def _shade_by_risk(looks: bytearray, chances: Mapping[int, float]) -> None:
    """Most cells share one chance, so each shade is worked out only once."""
    shades = {each: RISK + _shade(each) for each in set(chances.values())}
    for cell, chance in chances.items():
        looks[cell] = shades[chance]


def _shade(chance: float) -> int:
    darkest = RISK_SHADES if chance == 1 else RISK_SHADES - 1
    return min(math.ceil(chance * RISK_SHADES), darkest)


def _cans_left(game: Game) -> int:
    """Count the cans left. As in Minesweeper, each mark counts as one."""
    return 0 if game.board.won else game.board.cans_remaining - len(game.marks)


def _looks(session: Session, hints: HintsAndOdds) -> bytes:
    if session.position:
        looks = bytearray(session.position.faces)
        _shade_by_risk(looks, hints.chances)
        return bytes(looks)
    if (game := session.game) is None or session.is_paused:
        return bytes([HIDDEN]) * session.size.cell_count
    board, marks = game.board, game.marks
    looks = bytearray(board.faces)
    if board.layout and (board.won or hints.reveals):
        cans, counts = board.layout.cans, board.layout.counts
        for cell in board.visible().hidden_cells():
            looks[cell] = (
                SHOWN_CAN if cell in cans else SHOWN_FREE + counts[cell]
            )
        for cell in marks - cans:
            looks[cell] = WRONG_MARK
        marks = set()
    _shade_by_risk(looks, hints.shown_chances)
    for cell in marks:
        looks[cell] = MARKED
    if (fatal := board.fatal_cell) is not None:
        is_can = board.outcome is Outcome.CLEARED_A_CAN
        looks[fatal] = FATAL_CAN if is_can else FATAL_FREE
    return bytes(looks)


def _with_shades(looks: bytes, shades: Mapping[int, int]) -> bytes:
    changed = bytearray(looks)
    for cell, shade in shades.items():
        if looks[cell] == HIDDEN or looks[cell] >= RISK:
            changed[cell] = SHADED + shade
    return bytes(changed)


def _outlines(hint: Hint, played: int | None = None) -> dict[int, Outline]:
    """Choose the cells to outline. The view scrolls to the first."""
    guess = [] if hint.guess is None else [hint.guess]
    numbers = () if hint.rule is Rule.CANS_LEFT else hint.numbers
    return (
        ({} if played is None else {played: Outline.GUESS})
        | dict.fromkeys(hint.free, Outline.FREE)
        | dict.fromkeys([*hint.cans, *hint.premises], Outline.CAN)
        | dict.fromkeys(guess, Outline.GUESS)
        | dict.fromkeys(numbers, Outline.NUMBER)
    )


def _controls(session: Session, settings: Settings) -> dict[str, str]:
    if session.position:
        return {"H": "Hint", "O": "Odds", "Ctrl+V": "Paste the next one"}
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
