"""One board for each date, the same for everyone."""

from collections.abc import Iterable
from datetime import date, timedelta

from spamdesk.models.basics.wording import plural
from spamdesk.models.coach.layout import CLASSIC, PRESETS, Size
from spamdesk.models.coach.levels import Level
from spamdesk.models.gameboard import Gameboard
from spamdesk.models.play.records import GameRecord
from spamdesk.models.play.stopwatch import clock_face

NAME = "Daily "
FROM_MONDAY = (
    (PRESETS["Small"], Level.EASY),
    (CLASSIC, Level.EASY),
    (CLASSIC, Level.MEDIUM),
    (PRESETS["Large"], Level.MEDIUM),
    (PRESETS["Large"], Level.HARD),
    (Size(16, 24, 70), Level.HARD),
    (PRESETS["Huge"], Level.HARD),
)
ONE_DAY = timedelta(days=1)


def daily_board(day: date) -> Gameboard:
    """Deal a day's board, with its middle cell cleared."""
    size, level = FROM_MONDAY[day.weekday()]
    board = Gameboard(*size, seed=day.toordinal(), level=level)
    board.clear(size.rows // 2, size.cols // 2)
    return board


def daily_name(day: date) -> str:
    """The name of its game, in the records."""
    return f"{NAME}{day}"


def streak(results: Iterable[GameRecord], day: date) -> int:
    """The days won in a row. Today breaks it only once it is lost."""
    won = {result.game: result.outcome.is_win for result in results}
    if daily_name(day) not in won:
        day -= ONE_DAY
    days = 0
    while won.get(daily_name(day - days * ONE_DAY)):
        days += 1
    return days


def to_share(result: GameRecord, days: int) -> str:
    """Put a result into words that give no cell away."""
    ending = "won in" if result.outcome.is_win else "lost after"
    parts = [f"{ending} {clock_face(result.seconds)}"]
    if result.mistakes is not None:
        parts.append(plural(result.mistakes, "mistake"))
    if days:
        parts.append(f"a streak of {plural(days, 'day')}")
    return f"Spamsweeper {result.game} ({result.level}): {', '.join(parts)}"
