"""Deals a board at the first clear, or offers one that can be dealt."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from spamdesk.controllers.sweeper.session import Session
from spamdesk.controllers.tab import TabController
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.coach.dealing import TooDenseError
from spamdesk.models.coach.layout import PRESET_NAMES, Size
from spamdesk.models.coach.levels import Level
from spamdesk.models.gameboard import Gameboard
from spamdesk.models.play.game import Game

ANY_LEVEL, PLAIN_BOARD = "Play any fair board", "Play a random board"
# The steps of work for each cell. A fair board of another size may take long.
STEPS_A_CELL = {Level.RANDOM: 2, Level.HARD: 75}


def deal_game(size: Size, first: int, level: Level | None) -> Game:
    """Deal and make the first clear. No level means any fair board."""
    board = Gameboard(*size, no_guess=level is None, level=level)
    board.clear(*size.position_of(first))
    return Game(board, is_unaided=True)


class Dealer:
    def __init__(
        self,
        tab: TabController[Any],
        session: Session,
        begin: Callable[[Game], object],
    ) -> None:
        self._tab, self._session, self._begin = tab, session, begin
        self.task = tab.new_task()

    def deal(self, first: int) -> None:
        if not self.task.is_running:
            self._deal(first, self._tab.context.preferences.now.level)

    def _deal(self, first: int, level: Level | None) -> None:
        size = self._session.size
        offer = partial(self._offer_another, first, level)
        work = partial(deal_game, size, first, level)
        self.task.run(
            "Dealing", work, self._begin, offer, steps=_steps(size, level)
        )

    def _offer_another(
        self, first: int, level: Level | None, error: SpamdeskError
    ) -> None:
        confirm = partial(self._tab.context.confirm, "No such board")
        if not isinstance(error, TooDenseError):
            self._tab.say(error)
        elif level is None:
            text = f"Spamdesk {error}. A random board may need a guess."
            if confirm(text, PLAIN_BOARD):
                self._deal(first, Level.RANDOM)
        elif confirm(f"Spamdesk {error}.", ANY_LEVEL):
            self._deal(first, None)


def _steps(size: Size, level: Level | None) -> float:
    if size not in PRESET_NAMES and level is not Level.RANDOM:
        return math.inf
    return size.cell_count * STEPS_A_CELL.get(level or Level.EASY, 1)
