"""How Spamdesk 1.0.0 read symbols. In doubt, its answer still stands."""

from collections.abc import Collection, Iterable

from spamdesk.files.legend.legend import Legend, Symbols
from spamdesk.files.legend.sheet import Sheet

WALLS, FLOOR = "█#%+@*X", " .!*"
NUMBER_STARTS, NUMBER_GOALS = "S2", "DEFG3"


def first_legend(sheet: Sheet) -> Legend | None:
    """Give None for a file that it refused."""
    counts = sheet.table.counts
    if not sheet.was_read:
        return None
    legend, known = (
        _for_numbers(counts) if is_numeric(counts) else _for_characters(counts)
    )
    starts = sum(counts[symbol] for symbol in legend.start_mark or ())
    is_maze = legend.wall or is_numeric(counts) or sheet.has_size_line
    is_known = all(symbol in known for symbol in counts)
    return legend if is_known and is_maze and starts <= 1 else None


def is_numeric(symbols: Collection[str]) -> bool:
    return "0" in symbols or "1" in symbols


def _for_numbers(present: Collection[str]) -> tuple[Legend, Symbols]:
    parts = [
        _among(present, each) for each in ("1", NUMBER_STARTS, NUMBER_GOALS)
    ]
    wall, start, end = parts
    return Legend(wall, start, end, False), ("0", *wall, *start, *end)


def _for_characters(present: Collection[str]) -> tuple[Legend, Symbols]:
    def first(choices: Iterable[str]) -> Symbols:
        return next(filter(None, (_among(present, c) for c in choices)), ())

    wall = first(WALLS)
    starts, goals = ("P", ".") if wall == ("%",) else ("SA", "DEGB")
    letters = (each for each in present if each.isalpha() and len(each) == 1)
    known = (*wall, *letters, *FLOOR, *"-" * (wall == ("@",)))
    return Legend(wall, first(starts), first(goals), False), known


def _among(present: Collection[str], wanted: str) -> Symbols:
    return tuple(each for each in present if each.upper() in list(wanted))
