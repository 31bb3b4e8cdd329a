"""The daily board, and the puzzles for practice."""

import math
from datetime import date
from functools import partial

from spamdesk.controllers.context import CANCEL
from spamdesk.controllers.sweeper.controller import SweeperController
from spamdesk.controllers.sweeper.notices import SHARE
from spamdesk.models.coach.patterns import Pattern
from spamdesk.models.gameboard import Gameboard
from spamdesk.models.play import daily
from spamdesk.models.play.game import Game
from spamdesk.models.play.practice import puzzle
from spamdesk.models.play.records import GameRecord

# So few deals have these that the search is long work.
RARE = {Pattern.ONE_TWO_TWO_ONE, Pattern.TWO_TWO, Pattern.PAIR}
PLAY = "Play it"
ONE_TRY = (
    "Everyone gets the same board today. The clock starts at once, and only "
    "your first try counts towards your streak."
)
NO_MORE_TRIES = (
    "You have had today's first try, so another one does not count."
)


class Exercises:
    def __init__(self, tab: SweeperController) -> None:
        self._tab, self._session = tab, tab.session
        self._context, self._task = tab.context, tab.dealer.task

    def play_daily(self) -> None:
        day, session = self._session.today, self._session
        if session.name == daily.daily_name(day) and session.is_unfinished:
            self._tab.say("This is today's board")
        elif self._wants_the_daily() and self._tab.may_abandon():
            self._tab.start(None)
            work = partial(daily.daily_board, day)
            self._task.run("Dealing", work, partial(self._begin_daily, day))

    def todays_result(self) -> GameRecord | None:
        name = daily.daily_name(self._session.today)
        return next((r for r in self._session.results if r.game == name), None)

    def share(self) -> None:
        if result := self.todays_result():
            days = daily.streak(self._session.results, self._session.today)
            text = daily.to_share(result, days)
            self._tab.copy("your result. It gives no cell away", text)

    def practise(self, pattern: Pattern) -> None:
        def start(board: Gameboard) -> None:
            self._tab.start(Game(board, is_unaided=False), puzzle=pattern)

        if self._tab.may_abandon():
            if not self._session.puzzle:
                self._tab.start(None)
            work = partial(puzzle, pattern)
            steps = math.inf if pattern in RARE else 0
            self._task.run("Finding a puzzle", work, start, steps=steps)

    def next_puzzle(self) -> None:
        """Start a puzzle of this pattern, or else of the most missed."""
        weakest = self._tab.reviewer.weakness
        usual = weakest.pattern if weakest else Pattern.ONE_ONE
        self.practise(self._session.puzzle or usual)

    def _wants_the_daily(self) -> bool:
        name, context = daily.daily_name(self._session.today), self._context
        is_used = context.preferences.now.last_daily == name
        answers = [PLAY, *([SHARE[1]] if self.todays_result() else []), CANCEL]
        text = NO_MORE_TRIES if is_used else ONE_TRY
        answer = context.dialogs.ask("Play today's board?", text, answers)
        if answer == SHARE[1]:
            self.share()
        return answer == PLAY

    def _begin_daily(self, day: date, board: Gameboard) -> None:
        name = daily.daily_name(day)
        is_first_try = self._context.preferences.use_first_try(name)
        self._tab.begin(Game(board, is_unaided=is_first_try), name)
