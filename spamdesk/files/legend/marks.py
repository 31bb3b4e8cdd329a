"""Guesses which symbols are the ends and the costs, once the wall is known."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from spamdesk.files.legend import usual_symbols
from spamdesk.files.legend.legend import Legend, Symbols
from spamdesk.files.legend.regions import Regions
from spamdesk.files.legend.sheet import Sheet
from spamdesk.files.legend.usual_symbols import custom
from spamdesk.files.symbols.table import BLANK
from spamdesk.models.grid.cells import MOST_COST, PLAIN

ARE_COSTS = "whether its numbers are costs"
FEWEST_COSTS, FEWEST_IN_A_TRAIL = 3, 3
# A letter such as E is the floor, and no destination, if it is this common.
FEWEST_FLOOR = 5


class Marks(NamedTuple):
    """`sure` is the legend without the marks that are only a guess.

    `strays` are the symbols that could mean anything.
    """

    legend: Legend
    sure: Legend
    strays: list[str]
    doubt: str

    @property
    def guessed(self) -> list[str]:
        marks = [
            *(self.legend.start_mark or ()),
            *(self.legend.end_mark or ()),
        ]
        sure = {*(self.sure.start_mark or ()), *(self.sure.end_mark or ())}
        return [mark for mark in marks if mark not in sure]


def cost_of(symbol: str) -> int | None:
    is_number = symbol.isascii() and symbol.isdecimal() and len(symbol) < 10
    return int(symbol) if is_number else None


def guess_marks(sheet: Sheet, given: Legend) -> Marks:
    """`given` names the wall, and perhaps more."""
    counts = sheet.table.counts
    named = {*(given.wall or ()), *(given.start_mark or ())}
    named |= set(given.end_mark or ())
    rest = {s: count for s, count in counts.items() if s not in named}
    if _is_pacman(sheet, given):
        sure = given.over(_pacman(rest))
        known = {usual_symbols.PACMAN_START, usual_symbols.PACMAN_GHOST}
        strays = [s for s in _odd(rest) if s.upper() not in known]
        return Marks(sure, sure, strays, "")
    weights, doubt = _has_costs(sheet, given, rest)
    if weights:
        rest = {s: count for s, count in rest.items() if cost_of(s) is None}
    else:
        rest.pop(_floor(rest), None)
    given = given._replace(weights=weights)
    sure, legend = _ends(sheet, given, rest)
    marked = {*(legend.start_mark or ()), *(legend.end_mark or ())}
    strays = [symbol for symbol in _odd(rest) if symbol not in marked]
    return Marks(
        legend,
        sure._replace(weights=weights and not doubt),
        [each for each in strays if not _is_a_trail(sheet, legend, each)],
        doubt,
    )


def _odd(symbols: Iterable[str]) -> list[str]:
    return [
        symbol
        for symbol in symbols
        if custom(symbol) > usual_symbols.SURELY_FLOOR
        and symbol.upper() not in usual_symbols.TRAILS
    ]


def _floor(rest: dict[str, int]) -> str:
    """The symbol that plain open cells have, if there are any."""
    floors = [
        symbol
        for symbol, count in rest.items()
        if custom(symbol) or count >= FEWEST_FLOOR or (
            count > 1
            and symbol.upper() not in {"S", *usual_symbols.PLAIN_GOALS}
        )
    ]  # fmt: skip
    usual = [symbol for symbol in floors if custom(symbol) < 0]
    if usual:
        return usual[0]
    return (
        floors[0] if floors and (rest[floors[0]] > 1 or len(rest) <= 3) else ""
    )


def _is_pacman(sheet: Sheet, given: Legend) -> bool:
    """Its dots are food, unless they are the floor of an ordinary maze."""
    present = {symbol.upper() for symbol in sheet.table.counts}
    needed = (
        BLANK
        if usual_symbols.PACMAN_GHOST in present
        else usual_symbols.PACMAN_START
    )
    return (
        given.wall == (usual_symbols.PACMAN_WALL,)
        and present.isdisjoint("SADEBF*-_01")
        and not present.isdisjoint([BLANK, needed])
    )


def _pacman(rest: dict[str, int]) -> Legend:
    start = _spellings(rest, usual_symbols.PACMAN_START)
    return Legend(
        None, start, _spellings(rest, usual_symbols.PACMAN_FOOD), False
    )


def _has_costs(
    sheet: Sheet, given: Legend, rest: dict[str, int]
) -> tuple[bool, str]:
    if given.weights is not None:
        return given.weights, ""
    costs = [cost for cost in map(cost_of, rest) if cost]
    if not costs or max(costs) > MOST_COST:
        return False, ""
    has_own_terrain = sheet.has_size_line and PLAIN not in costs
    if has_own_terrain and BLANK in rest and _spellings(rest, "S"):
        return True, ""
    repeated = [cost for cost in costs if rest.get(str(cost), 0) > 1]
    is_likely = len(repeated) >= FEWEST_COSTS - 1 or (
        len(costs) > FEWEST_COSTS - bool(_spellings(rest, "S"))
    )
    return is_likely, ARE_COSTS if is_likely else ""


def _ends(
    sheet: Sheet, given: Legend, rest: dict[str, int]
) -> tuple[Legend, Legend]:
    """Give the ends that are sure, and then the best guess at both."""
    start = given.start_mark
    if start is None:
        start = _first(rest, usual_symbols.STARTS, may_repeat={"S"})
    for first, second in () if start else usual_symbols.ONLY_AS_A_PAIR:
        if _is_one(rest, first) and _is_one(rest, second):
            start = _spellings(rest, first)
    rest = {s: count for s, count in rest.items() if s not in start}
    end = given.end_mark
    if end is None:
        end = _first(
            rest, usual_symbols.GOALS, may_repeat=usual_symbols.PLAIN_GOALS
        )
    odd = [s for s in _odd(rest) if s not in end and rest[s] == 1]
    guessed = _with_odd_ones(start, end, odd, rest)
    legend = given.over(Legend(None, *guessed))
    if _is_sure(sheet, legend, start, end, len(odd)):
        return legend, legend
    if (
        start[0] + end[0] if start and end else ""
    ).upper() in usual_symbols.EITHER_WAY:
        return given.over(Legend(None, (), ())), legend
    plain = Legend(
        None,
        start
        if _is_among(
            start,
            usual_symbols.PLAIN_STARTS | {"2"}
            if end
            else usual_symbols.PLAIN_STARTS,
        )
        else (),
        end if _is_among(end, usual_symbols.PLAIN_GOALS) else (),
    )
    return given.over(plain), legend


def _with_odd_ones(
    start: Symbols, end: Symbols, odd: list[str], rest: dict[str, int]
) -> tuple[Symbols, Symbols]:
    """What occurs once may be an end, and what occurs twice may be both."""
    if not (start or end or odd):
        twice = tuple(islice((s for s in _odd(rest) if rest[s] == 2), 1))
        return twice, twice
    several = [s for s in _odd(rest) if s not in end and rest[s] > 1]
    if several and _is_among(end, {"RED", "BLUE"}) and not (start or odd):
        return end, (several[-1],)  # Only destinations may be several.
    ones = iter(sorted(odd))
    return start or tuple(islice(ones, 1)), end or tuple(islice(ones, 1))


def _is_sure(
    sheet: Sheet, legend: Legend, start: Symbols, end: Symbols, odd: int
) -> bool:
    """An unusual mark is surely an end if the maze has no other way out."""
    marks = {*(legend.start_mark or ()), *(legend.end_mark or ())}
    gaps = sum(
        count
        for symbol, count in sheet.table.rim.items()
        if symbol not in marks and symbol not in (legend.wall or ())
    )
    if end and legend.start_mark == end:
        return False
    is_plain_start = _is_among(start, usual_symbols.PLAIN_STARTS)
    is_plain_end = _is_among(end, usual_symbols.PLAIN_GOALS)
    if marks and legend.start_mark == legend.end_mark:
        return sum(map(sheet.table.rim.__getitem__, marks)) == 2 and not gaps
    if start and end:
        pair = (start[0] + end[0]).upper()
        return pair not in usual_symbols.EITHER_WAY and (
            is_plain_end or gaps != 1
        )
    if (start or end) and odd:
        # Beside an I for inicio, an S may well be the way out.
        if gaps or _is_among(end or legend.end_mark or (), {"I", "A"}):
            return False
        is_one_letter = odd == 1 and "".join(marks).isalnum()
        return is_one_letter and (is_plain_start or is_plain_end)
    return not marks or is_plain_start or is_plain_end


def _is_a_trail(sheet: Sheet, legend: Legend, symbol: str) -> bool:
    """A solution that is drawn in leads from the start to a destination."""
    table = sheet.table
    if sheet.legend.wall:  # The walls are drawn, so this is none.
        return table.counts[symbol] >= FEWEST_IN_A_TRAIL
    start = next(table.places(legend.start_mark or ()), None)
    if start is None or not legend.end_mark or table.counts[symbol] == 1:
        return False
    trail = {symbol, table.at(start), *legend.end_mark}
    walls = sheet.walls(tuple(table.counts.keys() - trail))
    regions = Regions(walls)
    ends = list(table.places(legend.end_mark))
    has_dead_ends = any(
        regions.count_ways_out(cell) < 2 for cell in table.places([symbol])
    )
    is_joined = len(regions.sizes) == 1 and regions.joins(start, ends)
    return is_joined and not has_dead_ends


def _first(
    rest: dict[str, int], choices: list[str], may_repeat: set[str]
) -> Symbols:
    for choice in choices:
        symbols = _spellings(rest, choice)
        if symbols and (choice in may_repeat or _is_one(rest, choice)):
            return symbols
    return ()


def _spellings(rest: dict[str, int], choice: str) -> Symbols:
    return tuple(symbol for symbol in rest if symbol.upper() == choice)


def _is_one(rest: dict[str, int], choice: str) -> bool:
    return sum(map(rest.__getitem__, _spellings(rest, choice))) == 1


def _is_among(symbols: Symbols, choices: set[str]) -> bool:
    return any(symbol.upper() in choices for symbol in symbols)
