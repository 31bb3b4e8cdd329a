"""The game at hand, with its clock, its autosave and its record."""

import time
from collections.abc import Callable

from spamdesk.controllers.context import Context
from spamdesk.models.sweeper.game import Game
from spamdesk.models.sweeper.layout import Size
from spamdesk.models.sweeper.records import Result, standings
from spamdesk.models.sweeper.stopwatch import Stopwatch
from spamdesk.services.jobs import Alarm
from spamdesk.services.saved_games import SAVED_GAME, RecordBook, SavedGame
from spamdesk.services.storage import Store

SAVE_DELAY_MILLISECONDS = 150
SECONDS_BETWEEN_SAVES = 5


class Session:
    """`game` is None until the first clear lays the cans."""

    def __init__(self, context: Context, on_tick: Callable[[], None]) -> None:
        self._context, self._on_tick = context, on_tick
        self._store = Store(context.folder, SAVED_GAME, context.dialogs.warn)
        self.records = RecordBook(context.folder, context.dialogs.warn)
        self._tick_alarm = Alarm(context.timers, self._tick)
        self._save_alarm = Alarm(context.timers, self._save)
        saved = self._store.load() or SavedGame(None)
        self.game = saved.game
        self.stopwatch = Stopwatch(context.clock, saved.seconds)
        self.has_begun = saved.seconds > 0
        self.is_paused = self.is_under_way
        self.result: Result | None = None
        self.is_best_time = False

    @property
    def size(self) -> Size:
        if self.game is None:
            return self._context.preferences.now.board_size
        return self.game.field.layout.size

    @property
    def is_under_way(self) -> bool:
        """Say whether the clock should run, pauses apart."""
        game = self.game
        if game is None or game.is_over:
            return False
        return self.has_begun and game.played == len(game.moves)

    def replace(self, game: Game | None) -> None:
        self.game, self.result = game, None
        self.stopwatch = Stopwatch(self._context.clock)
        self.has_begun = self.is_paused = self.is_best_time = False
        self.changed()

    def pause(self, paused: bool) -> None:
        if self.is_paused != (paused and self.is_under_way):
            self.is_paused = not self.is_paused
            self.changed()

    def forfeit_record(self) -> None:
        if self.game is not None and self.game.is_unaided:
            self.game.is_unaided = False
            self._save()

    def changed(self) -> None:
        """Bring the clock, the records and the saved game up to date."""
        self.stopwatch.run(self.is_under_way and not self.is_paused)
        self._schedule_tick()
        if (
            self.game is not None
            and self.game.is_over
            and self.game.is_unaided
        ):
            self._record(self.game)
        elif not self._save_alarm.is_set:
            self._save_alarm.set(SAVE_DELAY_MILLISECONDS)

    def close(self) -> None:
        self._tick_alarm.clear()
        if self._save_alarm.is_set or self.stopwatch.is_running:
            self._save()
        self.records.flush()

    def _record(self, game: Game) -> None:
        field = game.field
        self.result = result = Result(
            self.size,
            game.is_fair,
            field.outcome,
            round(self.stopwatch.seconds, 3),
            field.layout.three_bv(),
            time.strftime("%Y-%m-%d"),
        )
        self.forfeit_record()  # A game counts once, whatever is undone later.
        self.records.add(result)
        standing = standings(self.records.results()).get(
            (self.size, game.is_fair)
        )
        wins = standing.wins(field.outcome) if standing else []
        self.is_best_time = field.outcome.is_win and wins[:1] == [result]

    def _schedule_tick(self) -> None:
        self._tick_alarm.clear()
        if self.stopwatch.is_running:
            to_next_second = 1 - self.stopwatch.seconds % 1
            self._tick_alarm.set(round(to_next_second * 1000) + 1)

    def _tick(self) -> None:
        self._schedule_tick()
        if int(self.stopwatch.seconds) % SECONDS_BETWEEN_SAVES == 0:
            self._save()
        self._on_tick()

    def _save(self) -> None:
        self._save_alarm.clear()
        self._store.save(SavedGame(self.game, self.stopwatch.seconds))
