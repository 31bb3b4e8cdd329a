"""The game at hand, with its clock, its autosave and its record."""

import os
from collections.abc import Callable
from datetime import date
from typing import Any

from spamdesk.controllers.context import Context
from spamdesk.controllers.tasks import Task
from spamdesk.controllers.timer import Timer
from spamdesk.files.storage.saved_games import RECORDS, SAVED_GAMES, SavedGame
from spamdesk.files.storage.store import Store
from spamdesk.models.coach.layout import Layout, Size
from spamdesk.models.coach.odds import WORK_BUDGET
from spamdesk.models.coach.patterns import Pattern
from spamdesk.models.coach.visible_board import VisibleBoard
from spamdesk.models.play import daily
from spamdesk.models.play.game import Game, Move, MoveKind
from spamdesk.models.play.records import (
    GameRecord,
    standings,
    with_result,
    with_review,
)
from spamdesk.models.play.review import Graded, mistakes_in
from spamdesk.models.play.stopwatch import Stopwatch

SAVE_DELAY_MILLISECONDS = 150
SECONDS_BETWEEN_SAVES = 5
NAME_BYTES = 8
STEPS_A_CELL = 20  # To work out what follows from a position.
ENDS_THE_STREAK = (
    " Only the first try at a daily board counts, so your streak ends too."
)


class Session:
    """The game at hand. `game` is None until the first clear lays the cans.

    It is also None beside a `position`, which came from another program.
    With a `puzzle`, the game ends at its first move, and is not saved.
    """

    def __init__(self, context: Context, on_tick: Callable[[], None]) -> None:
        self._context, self._on_tick = context, on_tick
        self._store = Store(context.folder, SAVED_GAMES, context.dialogs.warn)
        self.records = Store(context.folder, RECORDS, context.dialogs.warn)
        self._tick_timer = Timer(context.event_loop, self._tick)
        self._save_timer = Timer(context.event_loop, self._save)
        stored = self._store.load() or [SavedGame(None)]
        resumed = next((it for it in stored if it.is_unfinished), stored[0])
        self.game, seconds, self.name = resumed
        self._saved_as = self.name
        self.stopwatch = Stopwatch(context.clock, seconds)
        self.has_begun = resumed.has_begun
        self.position: VisibleBoard | None = None
        self.puzzle: Pattern | None = None
        self._moves_at_end: list[Move] | None = None
        self._reviewed: tuple[Game, str, Stopwatch] | None = None
        self._note_the_end()
        self.is_paused = self.is_under_way
        self.result: GameRecord | None = None
        self.is_best_time = False

    @property
    def size(self) -> Size:
        if self.position:
            return self.position.size
        if self.game is None:
            return self._context.preferences.now.board_size
        return self.game.board.size

    @property
    def level(self) -> str:
        """The one that was asked for. A board from elsewhere has none."""
        if self.game is None:
            return "" if self.position else self._context.preferences.now.level
        return self.game.board.level or ""

    @property
    def visible(self) -> VisibleBoard | None:
        """What hints and odds may go by, while there is a move to make."""
        if self.game and not self.is_over:
            return self.game.board.visible()
        return self.position

    @property
    def layout(self) -> Layout | None:
        return self.game.board.layout if self.game else None

    @property
    def is_over(self) -> bool:
        if (game := self.game) is None:
            return False
        made = game.moves[: game.played] if self.puzzle else []
        return game.board.is_over or any(m.kind != MoveKind.MARK for m in made)

    @property
    def is_unfinished(self) -> bool:
        is_a_game = self.game and not self.puzzle
        has_ended = self.is_over or self.is_in_review
        return bool(self.has_begun and is_a_game and not has_ended)

    @property
    def is_in_review(self) -> bool:
        """Whether the game has ended, with only undo and redo since."""
        return bool(self.game and self.game.moves == self._moves_at_end)

    @property
    def is_first_daily_try(self) -> bool:
        is_unaided = self.game and self.game.is_unaided
        return bool(is_unaided and self.name.startswith(daily.NAME))

    @property
    def today(self) -> date:
        return self._context.today()

    @property
    def results(self) -> list[GameRecord]:
        return self.records.load() or []

    @property
    def is_under_way(self) -> bool:
        """Say whether the clock should run, pauses apart."""
        game = self.game
        return bool(
            game and self.is_unfinished and game.played == len(game.moves)
        )

    @property
    def can_go_back(self) -> bool:
        """Say whether a review has just been left for a game not yet begun."""
        return self._reviewed is not None and not self.has_begun

    def go_back(self) -> None:
        if self._reviewed:
            game, name, stopwatch = self._reviewed
            self.replace(game, name)
            self.stopwatch, self.has_begun = stopwatch, True
            game.go_to(len(game.moves))

    def leave_the_review(self) -> None:
        self._moves_at_end = None

    def replace(self, game: Game | None, name: str = "") -> None:
        if self.game and self.is_in_review and not self.puzzle:
            self._reviewed = self.game, self.name, self.stopwatch
        elif self.has_begun:
            self._reviewed = None
        self.game, self.name = game, name or os.urandom(NAME_BYTES).hex()
        self.position = self.puzzle = self.result = self._moves_at_end = None
        self.stopwatch = Stopwatch(self._context.clock)
        self.has_begun = self.is_paused = self.is_best_time = False

    def think(
        self,
        task: Task,
        label: str,
        work: Callable[[int], Any],
        keep: Callable[[Any], object],
        times: float = 1,
    ) -> None:
        """Work something out about the board: at once, if it is small."""
        steps = times * self.size.cell_count * STEPS_A_CELL
        task.run_on_budget(label, work, keep, WORK_BUDGET, steps)

    def pause(self, paused: bool) -> None:
        if self.is_paused != (paused and self.is_under_way):
            self.is_paused = not self.is_paused
            self.changed()

    def confirm(self, title: str, text: str, answer: str) -> bool:
        cost = ENDS_THE_STREAK if self.is_first_daily_try else ""
        return self._context.confirm(title, text + cost, answer)

    def may_forfeit(self, deed: str) -> bool:
        """Ask before anything costs the game its record."""
        if self.game is None or not self.game.is_unaided:
            return True
        text = "The game then sets no record."
        if not self.confirm(f"{deed}?", text, deed):
            return False
        self.forfeit_record()
        return True

    def forfeit_record(self) -> None:
        if self.game is not None and self.game.is_unaided:
            self.game.is_unaided = False
            self._save()

    def changed(self) -> None:
        """Bring the clock, the records and the saved game up to date."""
        self._note_the_end()
        self.stopwatch.run(self.is_under_way and not self.is_paused)
        self._schedule_tick()
        self._save_timer.set(SAVE_DELAY_MILLISECONDS)
        game = self.game
        if game and game.board.is_over and game.is_unaided:
            self._record(game)

    def note_review(self, result: GameRecord, moves: list[Graded]) -> None:
        """Add to a record what only its review can tell."""
        missed = tuple(move.missed for move in moves if move.missed)
        result = result._replace(mistakes=mistakes_in(moves), missed=missed)
        self.records.update(lambda old: with_review(old or [], result))

    def close(self) -> None:
        self._tick_timer.clear()
        if self._save_timer.is_set or self.stopwatch.is_running:
            self._save()
        self._store.flush()
        self.records.flush()

    def _note_the_end(self) -> None:
        if self.game and self.is_over:
            self._moves_at_end = list(self.game.moves)

    def _record(self, game: Game) -> None:
        board, seconds = game.board, self.stopwatch.seconds
        result = GameRecord.of(
            board, seconds, self.today.isoformat(), self.name
        )
        self.result = result
        self.records.update(lambda stored: with_result(stored or [], result))
        self.forfeit_record()  # A game counts once, whatever is undone later.
        standing = standings(self.results).get((result.size, result.level))
        wins = standing.wins(board.outcome) if standing else []
        self.is_best_time = board.won and wins[:1] == [result]

    def _schedule_tick(self) -> None:
        self._tick_timer.clear()
        if self.stopwatch.is_running:
            to_next_second = 1 - self.stopwatch.seconds % 1
            self._tick_timer.set(round(to_next_second * 1000) + 1)

    def _tick(self) -> None:
        self._schedule_tick()
        if int(self.stopwatch.seconds) % SECONDS_BETWEEN_SAVES == 0:
            self._save()
        self._on_tick()

    def _save(self) -> None:
        self._save_timer.clear()
        game = None if self.puzzle else self.game
        saved = SavedGame(game, self.stopwatch.seconds, self.name)
        own, self._saved_as = {self._saved_as, self.name}, self.name

        def in_front(stored: list[SavedGame] | None) -> list[SavedGame]:
            """A game that another window has left unfinished is kept."""
            others = (it for it in stored or () if it.name not in own)
            return [saved, *(it for it in others if it.is_unfinished)]

        self._store.update(in_front)
