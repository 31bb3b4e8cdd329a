"""The records, laid out as tables."""

from spamdesk.controllers.context import Table
from spamdesk.models.sweeper.board import Outcome
from spamdesk.models.sweeper.layout import PRESET_NAMES, Size
from spamdesk.models.sweeper.records import (
    BEST_TIMES_KEPT,
    Result,
    Standing,
    standings,
)

WINS = {Outcome.CLEARED_ALL: "Clearing", Outcome.DEFUSED_ALL: "Defusing"}
HEADINGS = ["Won by", "Time", "3BV", "3BV/s", "Date"]
RULE = (
    "A finished game counts unless it had a hint, odds, an undo, the "
    "reveal-all view or a known board."
)


def records_page(results: list[Result]) -> list[Table]:
    tables = [
        _table(size, is_fair, standing)
        for (size, is_fair), standing in sorted(standings(results).items())
    ]
    return [*tables, Table("" if tables else "No records yet", RULE)]


def _table(size: Size, is_fair: bool, standing: Standing) -> Table:
    names = [PRESET_NAMES[size]] if size in PRESET_NAMES else []
    title = ", ".join(
        [*names, str(size), *([] if is_fair else ["plain random"])]
    )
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
    return Table(title, text, [HEADINGS, *rows] if rows else [])


def _figures(game: Result) -> list[str]:
    speed = game.three_bv_per_second
    return [f"{game.seconds:.1f} s", str(game.three_bv), f"{speed:.2f}"]
