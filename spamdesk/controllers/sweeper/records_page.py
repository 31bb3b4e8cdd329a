"""The records, laid out as tables."""

from datetime import date

from spamdesk.controllers.context import PagePart
from spamdesk.models.basics.wording import plural
from spamdesk.models.coach.layout import PRESET_NAMES, Size
from spamdesk.models.coach.levels import Level
from spamdesk.models.gameboard import Outcome
from spamdesk.models.play import daily
from spamdesk.models.play.records import (
    BEST_TIMES_KEPT,
    GameRecord,
    Standing,
    standings,
)

WINS = {Outcome.CLEARED_ALL: "Clearing", Outcome.DEFUSED_ALL: "Defusing"}
LEVELS = [*Level, None]
MOST_PLOTTED = 50
HEADINGS = ["Won by", "Time", "3BV", "3BV/s", "Date"]
RULE = (
    "A finished game counts unless it had a hint, odds, an undo, the "
    "reveal-all view or a known board. 3BV is the fewest clicks that clear a "
    "board, so 3BV/s is your speed."
)


def records_page(results: list[GameRecord], today: date) -> list[PagePart]:
    grouped = standings(results)
    order = sorted(grouped, key=lambda key: (key[0], LEVELS.index(key[1])))
    tables = [_table(*key, grouped[key]) for key in order]
    if days := daily.streak(results, today):
        text = f"Your streak is {plural(days, 'day')}."
        tables.insert(0, PagePart("Daily board", text))
    return [*tables, PagePart("" if tables else "No records yet", RULE)]


def _table(size: Size, level: Level | None, standing: Standing) -> PagePart:
    names = [PRESET_NAMES[size]] if size in PRESET_NAMES else []
    title = ", ".join([*names, str(size), level or "fair, of any level"])
    wins = {name: standing.wins(outcome) for outcome, name in WINS.items()}
    kinds = " and ".join(
        f"{len(games):,} by {name.lower()}" for name, games in wins.items()
    )
    text = (
        f"Played {len(standing.results):,}. Won {kinds}. "
        f"Streak {standing.streak:,}, best streak {standing.best_streak:,}."
    )
    rows = [
        [name, *_figures(game), game.date]
        for name, games in wins.items()
        for game in games[:BEST_TIMES_KEPT]
    ]
    rows = [HEADINGS, *rows] if rows else []
    return PagePart(title, text, rows, _plots(standing.results))


def _plots(games: list[GameRecord]) -> list[tuple[str, list[float]]]:
    plots: dict[str, list[float]] = {
        "Seconds to win": [g.seconds for g in games if g.outcome.is_win],
        "Mistakes": [g.mistakes for g in games if g.mistakes is not None],
    }
    return [
        (title, values[-MOST_PLOTTED:])
        for title, values in plots.items()
        if len(values) > 1
    ]


def _figures(game: GameRecord) -> list[str]:
    speed = game.three_bv_per_second
    return [f"{game.seconds:.1f} s", str(game.three_bv), f"{speed:.2f}"]
