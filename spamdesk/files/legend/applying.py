"""Makes a maze's parts from a sheet and its legend."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from spamdesk.files.legend.ends import (
    Ends,
    place_ends,
    with_gaps_as_ends,
    with_header_ends,
)
from spamdesk.files.legend.guessing import Guess, guess
from spamdesk.files.legend.legend import Legend
from spamdesk.files.legend.marks import cost_of
from spamdesk.files.legend.sheet import Sheet
from spamdesk.files.legend.usual_symbols import DARK, DASH, DASHED_WALL, LIGHT
from spamdesk.files.symbols.table import Table, name_of
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.position import Position
from spamdesk.models.grid.cells import GOAL, MOST_COST, OPEN, PLAIN, WALL, Grid


class Reading(NamedTuple):
    """What a `Maze` is made from."""

    grid: Grid
    start: Position | None
    origin: str
    warnings: tuple[str, ...] = ()


def read_sheet(
    sheet: Sheet, given: Legend, spell: Callable[[Legend], str]
) -> Reading:
    """With nobody to ask, a doubt is a refusal that spells out the guess.

    Naming the wall takes that guess, and so settles a doubt about the rows.
    """
    if given.wall is not None:
        sheet = sheet._replace(doubt="")
    guessed = guess(sheet, given)
    _check_the_ends_are_open(sheet, guessed, spell)
    reading = apply(sheet, guessed.legend)
    if not guessed.doubt:
        return reading
    lacks = "" if reading.start else " and no start"
    raise SpamdeskError(
        f"{guessed.doubt}; to read it as {sheet.size} with "
        f"{guessed.legend.words() or 'no wall'}{lacks}, "
        f"add {spell(guessed.legend)}"
    )


def apply(sheet: Sheet, legend: Legend) -> Reading:
    """Every part of the legend is known here, or is absent."""
    grid, start = _marked(sheet.table, legend)
    grid = _with_costs(sheet, legend, grid)
    header = place_ends(sheet, legend).choices[0]
    ends = Ends(legend.start or header.start, legend.end or header.end)
    if start is None and not header.start:
        grid, start = _with_unmarked_ends(sheet, legend, grid, header)
    blamed = sheet if ends == header else Sheet(sheet.table, sheet.layout)
    grid, start = with_header_ends(blamed, grid, start, ends)
    origin = sheet.layout
    if not (sheet.legend.wall or sheet.is_own) and legend.words():
        origin += f" with {legend.words()}"
    return Reading(grid, start, origin, sheet.passed_over)


def _check_the_ends_are_open(
    sheet: Sheet, guessed: Guess, spell: Callable[[Legend], str]
) -> None:
    """An end in a wall may mean that wall and floor are the other way."""
    legend, table = guessed.legend, sheet.table
    floor = (LIGHT,) if legend.wall == (DARK,) else guessed.floor
    for name, end in ("start", legend.start), ("destination", legend.end):
        is_inside = end and table.is_open(end, ())
        if (
            floor
            and end
            and is_inside
            and table.at(end) in (legend.wall or ())
        ):
            raise SpamdeskError(
                f"the {name} {end} is in a wall; if {name_of(table.at(end))} "
                f"is the floor, add {spell(Legend(floor))}"
            )


def _marked(table: Table, legend: Legend) -> tuple[Grid, Position | None]:
    starts = legend.start_mark or ()
    codes = dict.fromkeys(legend.end_mark or (), GOAL)
    codes |= dict.fromkeys(legend.wall or (), WALL)
    grid = Grid.from_rows(table.cut(table.recoded(codes, OPEN)))
    if not starts:
        return grid, None
    first, *others = islice(table.places(starts), 3)
    if starts == legend.end_mark and len(others) == 1:  # It marks both ends.
        return grid.painted([grid.cell_at(first)], OPEN), first
    if others:
        cause = f"there are two starts: {others[0]} and {first}; keep one"
        raise SpamdeskError(table.blaming(others[0][0], cause))
    grid.open_cell(first, "the start")
    return grid, first


def _with_costs(sheet: Sheet, legend: Legend, grid: Grid) -> Grid:
    table, costs = sheet.table, {}
    named = [*(legend.wall or ()), *(legend.start_mark or ())]
    named += legend.end_mark or ()
    for symbol in table.symbols if legend.weights else ():
        if symbol not in named and symbol[-1].isdecimal() and symbol != "0":
            costs[symbol] = _checked_cost(table, symbol)
    if costs:
        rows = table.cut(table.recoded(costs, PLAIN))
        grid = grid.with_costs(Grid.from_rows(rows).cells)
    covered = {
        grid.open_cell(position, "the cost at"): cost
        for position, cost in sheet.costs
    }
    return grid.roughened(covered) if covered else grid


def _checked_cost(table: Table, symbol: str) -> int:
    cost = cost_of(symbol)
    if cost is None or not PLAIN <= cost <= MOST_COST:
        cause = (
            f"a cost is a whole number from {PLAIN} to {MOST_COST}, not "
            f"{symbol:.20}; if that is the wall, name it as such"
        )
        raise SpamdeskError(table.about(symbol, cause))
    return cost


def _with_unmarked_ends(
    sheet: Sheet, legend: Legend, grid: Grid, header: Ends
) -> tuple[Grid, Position | None]:
    if header.end:
        grid, _ = with_header_ends(sheet, grid, None, header)
    corners = (0, 0), (grid.rows - 1, grid.cols - 1)
    is_dashed = legend.wall == (DASHED_WALL,) and DASH in sheet.table.counts
    if is_dashed and not (
        GOAL in grid.cells or any(map(grid.is_wall, corners))
    ):
        return grid.with_goals([grid.cell_at(corners[1])]), corners[0]
    return with_gaps_as_ends(grid, sheet.is_own)
