"""Places the ends that a header names, and those that gaps in the rim are."""

from itertools import product
from typing import NamedTuple

from spamdesk.files.legend.legend import Legend
from spamdesk.files.legend.sheet import Header, Pair, Sheet
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.position import Position
from spamdesk.models.grid.cells import GOAL, Grid

WHICH_ORDER = "whether its ends are given as row, column or as x, y"
FROM_ONE = "whether its ends are counted from 1"
WHICH_END = "whether its header gives the start or the destination"
DISAGREE = "whether its header or its marks give the ends"


class Ends(NamedTuple):
    start: Position | None = None
    end: Position | None = None


class Placing(NamedTuple):
    """Every way to take the header, the likeliest first."""

    choices: list[Ends]
    doubt: str = ""


def place_ends(sheet: Sheet, legend: Legend) -> Placing:
    """Take the reading that lands on open cells, else the size line's."""
    header, doubt = _with_roles(sheet.header, legend)
    if not (header.start or header.end):
        return Placing([Ends()])
    orders = [bool(header.is_xy), not header.is_xy]
    readings = {
        (base, is_xy): _read(header, base, is_xy)
        for base, is_xy in product((0, 1), orders)
    }
    fitting = {
        way: ends
        for way, ends in readings.items()
        if all(
            sheet.table.is_open(each, legend.wall or ())
            for each in ends
            if each
        )
    }
    if not fitting:
        return Placing([readings[0, orders[0]]])
    choices = list(dict.fromkeys(fitting.values()))
    if sheet.header.lone and _is_marked(sheet, legend, choices[0]):
        return Placing([Ends()])  # It only repeats what a mark says.
    if marked := [each for each in choices if _agrees(sheet, legend, each)]:
        if legend.start_mark if header.start else legend.end_mark:
            return Placing(marked[:1])
    else:
        doubt = DISAGREE
    if header.lone:
        choices += [Ends(end, start) for start, end in choices]
    return Placing(choices, doubt or _doubt(sheet, fitting))


def with_header_ends(
    sheet: Sheet, grid: Grid, start: Position | None, ends: Ends
) -> tuple[Grid, Position | None]:
    try:
        if ends.start:
            start = grid.position_of(grid.open_cell(ends.start, "the start"))
        if ends.end:
            last = grid.open_cell(ends.end, "the destination")
            # A start that is one of several destinations is saved in this way.
            others = grid.goals() if ends.end == ends.start else ()
            grid = grid.with_goals([last, *others])
    except SpamdeskError as error:
        number = sheet.header.line_number
        place = f"line {number}: " if number else ""
        raise SpamdeskError(f"{place}{error}") from None
    return grid, start


def with_gaps_as_ends(
    grid: Grid, is_own: bool
) -> tuple[Grid, Position | None]:
    """Two gaps in the rim are the way in and out, and one is the way in.

    A marked destination is never overruled. A maze that was saved with one
    gap and no start had none.
    """
    rim = grid.open_rim()
    if len(rim) == 2 and GOAL not in grid.cells:
        grid = grid.painted(rim[1:], GOAL)
    ways_in = [cell for cell in rim if grid.cells[cell] != GOAL]
    is_way_in = len(ways_in) == 1 and GOAL in grid.cells
    if is_way_in and (len(rim) == 2 or not is_own):
        return grid, grid.position_of(ways_in[0])
    return grid, None


def _with_roles(header: Header, legend: Legend) -> tuple[Header, str]:
    """A lone pair is the end that is not marked."""
    if header.lone is None:
        return header, ""
    if legend.end_mark and not legend.start_mark:
        return header._replace(start=header.lone, lone=None), ""
    if legend.start_mark:
        return header._replace(end=header.lone, lone=None), ""
    return header._replace(end=header.lone), WHICH_END


def _read(header: Header, base: int, is_xy: bool) -> Ends:
    def cell(pair: Pair | None) -> Position | None:
        if pair is None:
            return None
        row, col = (each - base for each in pair[:: -1 if is_xy else 1])
        if header.counts_rooms:
            return 2 * row + 1, 2 * col + 1
        return row, col

    return Ends(cell(header.start), cell(header.end))


def _agrees(sheet: Sheet, legend: Legend, ends: Ends) -> bool:
    if ends.start == ends.end:  # One cell cannot show both marks.
        ends = Ends(ends.start)
    return all(
        sheet.table.at(cell) in marks
        for cell, marks in zip(
            ends, (legend.start_mark, legend.end_mark), strict=True
        )
        if cell and marks
    )


def _is_marked(sheet: Sheet, legend: Legend, ends: Ends) -> bool:
    marks = {*(legend.start_mark or ()), *(legend.end_mark or ())}
    return any(sheet.table.at(cell) in marks for cell in ends if cell)


def _doubt(sheet: Sheet, fitting: dict[tuple[int, bool], Ends]) -> str:
    base = min(base for base, _ in fitting)
    rivals = {ends for way, ends in fitting.items() if way[0] == base}
    if len(rivals) > 1 and sheet.header.is_xy is None:
        return WHICH_ORDER
    table, step = sheet.table, 1 + sheet.header.counts_rooms
    # Only a count from 1 reaches the number of rows or columns itself.
    reaches_the_size = any(
        row + step >= table.rows or col + step >= table.cols
        for row, col in filter(None, next(iter(fitting.values())))
    )
    return FROM_ONE if base and not reaches_the_size else ""
