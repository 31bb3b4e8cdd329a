"""Hints, odds, and the reveal-all view."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from spamdesk.controllers.sweeper.session import Session
from spamdesk.controllers.tab import TabController
from spamdesk.models.coach.hints import find_hint
from spamdesk.models.coach.hints.hint import Hint
from spamdesk.models.coach.hints.stages import Stage, next_stage
from spamdesk.models.coach.odds import WORK_BUDGET, chances_of_cans

Answer = TypeVar("Answer")
STEPS_A_CELL = 20  # To work out what follows from a position.


class HintsAndOdds:
    """Any help that it gives costs the game its record."""

    def __init__(self, tab: TabController[Any], session: Session) -> None:
        self._session = session
        self._tasks = {"hint": tab.new_task(), "chances": tab.new_task()}
        self.hint: Hint | None = None
        self.stage: Stage | None = None
        self.chances: dict[int, float] = {}
        self.shows_odds = self.reveals = self._has_helped = False

    @property
    def shown_chances(self) -> dict[int, float]:
        return {} if self.reveals else self.chances

    def follow_move(self) -> None:
        """Drop what the move has outdated, and work out what is due."""
        self._tasks["hint"].cancel()
        self.hint = self.stage = None
        self._update_odds()

    def give_hint(self) -> None:
        """Each press tells more. A position was brought for all of it."""
        game, visible = self._session.game, self._session.visible
        if self.hint:
            self.stage = next_stage(self.hint, self.stage)
        elif visible and (game is None or self._may_help("Show a hint")):
            work = partial(find_hint, visible, game.marks if game else set())
            self._work_out("hint", "Thinking", work, self._take_hint)

    def _take_hint(self, hint: Hint) -> None:
        is_whole = self._session.position is not None
        self.hint = hint
        self.stage = Stage.MOVE if is_whole else next_stage(hint, None)

    def toggle_odds(self) -> None:
        self.shows_odds = not self.shows_odds and self._may_help(
            "Show the odds"
        )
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
        """Whoever has accepted help once is asked again only for a streak."""
        session = self._session
        is_trusted = self._has_helped and not session.is_first_daily_try
        if not (is_trusted or session.may_forfeit(deed)):
            return False
        session.forfeit_record()
        self._has_helped |= not session.puzzle
        return True

    def _update_odds(self) -> None:
        self._tasks["chances"].cancel()
        self.chances = {}
        if self.shows_odds and (visible := self._session.visible):
            work = partial(chances_of_cans, visible)
            keep = partial(setattr, self, "chances")
            self._work_out("chances", "Working out the odds", work, keep)

    def _work_out(
        self,
        name: str,
        label: str,
        work: Callable[[int], Answer],
        keep: Callable[[Answer], object],
    ) -> None:
        steps = self._session.size.cell_count * STEPS_A_CELL
        self._tasks[name].run_on_budget(label, work, keep, WORK_BUDGET, steps)
