"""Records, worked out from the list of finished games."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from spamdesk.models.coach.layout import Size
from spamdesk.models.coach.levels import Level
from spamdesk.models.coach.patterns import Pattern
from spamdesk.models.gameboard import Gameboard, Outcome

BEST_TIMES_KEPT = 5


class GameRecord(NamedTuple):
    """One finished game that had no help."""

    size: Size
    level: Level | None  # None for a fair board of no chosen level.
    outcome: Outcome
    seconds: float
    three_bv: int
    date: str
    game: str = ""  # Tells one game from another that ended the same way.
    mistakes: int | None = None  # These two come later, from its review.
    missed: tuple[Pattern, ...] = ()

    @classmethod
    def of(
        cls, board: Gameboard, seconds: float, date: str, name: str
    ) -> "GameRecord":
        level = board.level if board.no_guess else Level.RANDOM
        clicks = board.layout.three_bv() if board.layout else 0
        return cls(
            board.size,
            level,
            board.outcome,
            round(seconds, 3),
            clicks,
            date,
            name,
        )

    @property
    def three_bv_per_second(self) -> float:
        return self.three_bv / self.seconds if self.seconds else 0


class Standing(NamedTuple):
    """The records for one size and one level."""

    results: list[GameRecord]

    @property
    def streak(self) -> int:
        return self._streaks()[-1] if self.results[-1].outcome.is_win else 0

    @property
    def best_streak(self) -> int:
        return max(self._streaks(), default=0)

    def wins(self, outcome: Outcome) -> list[GameRecord]:
        """The wins of one kind, fastest first."""
        wins = [result for result in self.results if result.outcome is outcome]
        return sorted(wins, key=lambda result: result.seconds)

    def _streaks(self) -> list[int]:
        runs = groupby(result.outcome.is_win for result in self.results)
        return [len(list(run)) for is_win, run in runs if is_win]


def with_result(
    results: list[GameRecord], new: GameRecord
) -> list[GameRecord]:
    """Add a record. If two windows finish one game, the first counts."""
    is_known = any(result.game == new.game for result in results)
    return results if is_known else [*results, new]


def with_review(
    results: list[GameRecord], reviewed: GameRecord
) -> list[GameRecord]:
    bare = reviewed._replace(mistakes=None, missed=())
    return [reviewed if each == bare else each for each in results]


def standings(
    results: Iterable[GameRecord],
) -> dict[tuple[Size, Level | None], Standing]:
    """Group results, oldest first, by size and by level."""
    grouped: dict[tuple[Size, Level | None], Standing] = {}
    for result in results:
        key = result.size, result.level
        grouped.setdefault(key, Standing([])).results.append(result)
    return grouped
