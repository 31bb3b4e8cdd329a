"""Hints, odds, and the reveal-all view."""

from functools import partial
from typing import Any

from spamdesk.controllers.sweeper.session import Session
from spamdesk.controllers.tab import TabController
from spamdesk.models.coach.hints import find_hint
from spamdesk.models.coach.hints.hint import Hint, Stage, next_stage
from spamdesk.models.coach.odds import chances_of_cans


class HintsAndOdds:
    """Gives help, which always costs the game its record."""

    def __init__(self, tab: TabController[Any], session: Session) -> None:
        self._session = session
        self._hint_task, self._odds_task = tab.new_task(), tab.new_task()
        self.hint: Hint | None = None
        self.stage: Stage | None = None
        self.chances: dict[int, float] = {}
        self.shows_odds = self.reveals = self._has_helped = False

    @property
    def shown_chances(self) -> dict[int, float]:
        return {} if self.reveals else self.chances

    def follow_move(self) -> None:
        """Drop what the move has outdated, and work out what is due."""
        self._hint_task.cancel()
        self.hint = self.stage = None
        self._update_odds()

    def give_hint(self) -> None:
        """Tell the next stage of the hint, or all of it for a position."""
        game, visible = self._session.game, self._session.visible
        if self.hint:
            self.stage = next_stage(self.hint, self.stage)
        elif visible and (game is None or self._may_help("Show a hint")):
            work = partial(find_hint, visible, game.marks if game else set())
            self._session.think(
                self._hint_task, "Thinking", work, self._take_hint
            )

    def _take_hint(self, hint: Hint) -> None:
        is_whole = self._session.position is not None
        self.hint = hint
        self.stage = Stage.MOVE if is_whole else next_stage(hint, None)

    def toggle_odds(self) -> None:
        is_wanted = not self.shows_odds
        self.shows_odds = is_wanted and self._may_help("Show the odds")
        self._update_odds()

    def toggle_reveal(self) -> None:
        text = "You then see every can, and the game sets no record."
        self.reveals = not self.reveals and (
            not self._session.is_unfinished
            or self._session.confirm("Reveal the board?", text, "Reveal all")
        )
        if self.reveals:
            self._session.forfeit_record()

    def _may_help(self, deed: str) -> bool:
        """Ask before the first help, and again if it would end a streak."""
        session = self._session
        is_trusted = self._has_helped and not session.is_first_daily_try
        if not (is_trusted or session.may_forfeit(deed)):
            return False
        session.forfeit_record()
        self._has_helped |= not session.puzzle
        return True

    def _update_odds(self) -> None:
        self._odds_task.cancel()
        self.chances = {}
        if self.shows_odds and (visible := self._session.visible):
            work = partial(chances_of_cans, visible)
            keep = partial(setattr, self, "chances")
            self._session.think(
                self._odds_task, "Working out the odds", work, keep
            )
