"""Judges what has been played: each move, and the level of the board."""

from functools import partial
from typing import Any

from spamdesk.controllers.sweeper.session import Session
from spamdesk.controllers.tab import TabController
from spamdesk.models.coach.layout import Layout
from spamdesk.models.coach.levels import Level, grade
from spamdesk.models.play.game import Claim, Game, Move, MoveKind
from spamdesk.models.play.practice import Weakness, most_missed
from spamdesk.models.play.records import GameRecord
from spamdesk.models.play.review import (
    Graded,
    Judgement,
    explain,
    mistakes_in,
    review,
)

MOVES_A_THOUGHT = 8  # Grading so many is about the work of one hint.


class Reviewer:
    def __init__(self, tab: TabController[Any], session: Session) -> None:
        self._session = session
        self._grading, self._explaining, self._reviewing = (
            tab.new_task() for _ in range(3)
        )
        self._graded: tuple[Layout, int | None] | None = None
        self._reviewed: tuple[Game, list[Move]] | None = None
        self.level: Level | None = None
        self.moves: tuple[Graded, ...] = ()
        self.verdict: Judgement | None = None
        self.weakness: Weakness | None = None

    def follow_move(self) -> None:
        game = self._session.game
        self._explaining.cancel()
        self.verdict = None
        is_due = game and self._session.is_in_review
        wanted = (game, list(game.moves)) if game and is_due else None
        is_new, self._reviewed = wanted != self._reviewed, wanted
        if is_new:
            self.moves, self.weakness = (), None
        if game is None:
            return
        self._grade_board(game)
        if is_due and (claim := self._claim_to_explain(game)):
            self._explain(claim)
        if is_due and is_new and not self._session.puzzle:
            self._review(game)

    def next_mistake(self) -> int | None:
        """Give the number of the next bad move, or else of the first."""
        game = self._session.game
        bad = [it.number for it in self.moves if mistakes_in([it])]
        later = (each for each in bad if game and each > game.played)
        return next(later, bad[0] if bad else None)

    def _claim_to_explain(self, game: Game) -> Claim | None:
        if not self._session.puzzle:
            return game.claim()
        return next(game.claims()) if self._session.is_over else None

    def _explain(self, claim: Claim) -> None:
        work, keep = partial(explain, claim), partial(setattr, self, "verdict")
        self._session.think(self._explaining, "Reviewing the move", work, keep)

    def _review(self, game: Game) -> None:
        keep = partial(self._take_review, self._reviewed, self._session.result)
        work, share = partial(review, game), len(game.moves) / MOVES_A_THOUGHT
        self._session.think(
            self._reviewing, "Reviewing the game", work, keep, share
        )

    def _take_review(
        self, reviewed: object, result: GameRecord | None, moves: list[Graded]
    ) -> None:
        """Add a review to its record, and show it if its game is still up."""
        session = self._session
        if result:
            session.note_review(result, moves)
        if reviewed != self._reviewed:
            return
        self.moves = tuple(moves)
        earlier = [r.missed for r in session.results if r.game != session.name]
        now = [move.missed for move in moves if move.missed]
        self.weakness = most_missed([*earlier, now])

    def _grade_board(self, game: Game) -> None:
        """Find the level of a board that came with none."""
        layout, first = game.board.layout, _first_clear(game)
        if layout is None or self._graded == (layout, first):
            return
        self._graded, self.level = (layout, first), game.board.level
        self._grading.cancel()
        if self.level is None and first is not None:
            work = partial(grade, layout, first)
            keep = partial(setattr, self, "level")
            self._session.think(self._grading, "Grading the board", work, keep)


def _first_clear(game: Game) -> int | None:
    layout = game.board.layout
    if layout and layout.first is not None:
        return layout.first
    clears = (move.cell for move in game.moves if move.kind is MoveKind.CLEAR)
    return next(clears, None)
