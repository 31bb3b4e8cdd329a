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
from spamdesk.files.legend.first_release import first_legend
from spamdesk.files.legend.guessing import guess
from spamdesk.files.legend.legend import Legend
from spamdesk.files.legend.marks import cost_of
from spamdesk.files.legend.sheet import Sheet
from spamdesk.files.legend.usual_symbols import DASH, DASHED_WALL
from spamdesk.files.symbols.table import Table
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

    But what 1.0.0 opened still opens as it did, with a warning.
    """
    legend, doubt, _ = guess(sheet, given)
    if not doubt:
        return apply(sheet, legend)
    advice = f"to take the best guess, add {spell(legend)}"
    first = sheet.as_before.legend if sheet.as_before else first_legend(sheet)
    sheet = sheet.as_before or sheet
    if first is None:
        raise SpamdeskError(f"{doubt}; {advice}")
    first = given.found_in(sheet.table).over(first)
    warning = (
        f"{doubt}, and was read with {first.words() or 'no wall'}; {advice}"
    )
    return apply(sheet, first)._replace(warnings=(warning,))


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
    is_telling = not (sheet.legend.wall or sheet.is_own) and legend.words()
    origin = f"{sheet.layout} with {legend.words()}"
    return Reading(grid, start, origin if is_telling else sheet.layout)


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
