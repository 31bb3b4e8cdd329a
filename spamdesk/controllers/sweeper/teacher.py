"""Hints, odds, the reveal-all view, and the review of a lost game."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from spamdesk.controllers.sweeper.session import Session
from spamdesk.controllers.tasks import Task
from spamdesk.models.sweeper.hints import find_hint
from spamdesk.models.sweeper.hints.hint import Hint
from spamdesk.models.sweeper.odds import WORK_BUDGET, chances_of_cans

Result = TypeVar("Result")

# Up to this size, an answer may come sooner than a worker could start.
QUICK_CELLS = 1_000


class Teacher:
    """Any help that it gives costs the game its record."""

    def __init__(
        self,
        session: Session,
        new_task: Callable[[], Task],
        say: Callable[[object], None],
    ) -> None:
        self._session, self._say = session, say
        self._hint_task, self._odds_task = new_task(), new_task()
        self.hint: Hint | None = None
        self.chances: dict[int, float] = {}
        self.shows_odds = self.reveals = False

    def reset(self) -> None:
        self.shows_odds = self.reveals = False
        self.follow_move()

    def follow_move(self) -> None:
        """Drop what the move has outdated, and work out what is due."""
        self._hint_task.cancel()
        self.hint = None
        self._update_odds()
        game = self._session.game
        if game is not None and game.field.outcome.is_loss:
            review = partial(
                find_hint, game.sight_before_last_move(), game.marks
            )
            self._work_out(
                self._hint_task, "Reviewing the game", review, self._set_hint
            )

    def give_hint(self) -> None:
        if game := self._session.game:
            self._session.forfeit_record()
            work = partial(find_hint, game.field.sight(), game.marks)
            self._work_out(self._hint_task, "Thinking", work, self._set_hint)

    def toggle_odds(self) -> None:
        self.shows_odds = not self.shows_odds
        self._session.forfeit_record()
        self._update_odds()

    def toggle_reveal(self) -> None:
        self.reveals = not self.reveals
        self._session.forfeit_record()

    def _update_odds(self) -> None:
        self._odds_task.cancel()
        self.chances = {}
        game = self._session.game
        if self.shows_odds and game is not None and not game.is_over:
            work = partial(chances_of_cans, game.field.sight())
            self._work_out(
                self._odds_task,
                "Working out the odds",
                work,
                self._set_chances,
            )

    def _set_hint(self, hint: Hint) -> None:
        self.hint = hint

    def _set_chances(self, chances: dict[int, float]) -> None:
        self.chances = chances

    def _work_out(
        self,
        task: Task,
        label: str,
        work: Callable[[int], Result],
        keep: Callable[[Result], None],
    ) -> None:
        is_small = self._session.size.cell_count <= QUICK_CELLS
        task.run_on_budget(
            label, work, keep, self._say, steps=WORK_BUDGET, is_small=is_small
        )
