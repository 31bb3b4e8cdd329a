"""Guesses which symbol is the wall, by weighing evidence for two of them."""

from typing import NamedTuple

from spamdesk.models.maze.legend import customs
from spamdesk.models.maze.legend.customs import custom
from spamdesk.models.maze.legend.ends import place_ends, with_gaps_as_ends
from spamdesk.models.maze.legend.legend import Legend, Symbols
from spamdesk.models.maze.legend.marks import cost_of, guess_marks
from spamdesk.models.maze.legend.regions import Regions
from spamdesk.models.maze.legend.sheet import Sheet
from spamdesk.models.symbols.table import BLANK, Table

WHICH_WALL = "which symbol is the wall"

# What each piece of evidence adds to a symbol's custom, and the lead that
# makes a guess sure.
RIM, WEAK_RIM, JOINED, APART = 6, 3, 3, -2
CORNERS, SCATTERED, CRAMPED, ENDS_IN_WALL = 2, -5, -5, -6
SURE_LEAD = 4

FULL_RIM, MOST_GAPS, BULK = 0.75, 4, 0.25
# Shares of the inside that is open, and of the open cells that hang together.
ROOMY, ROOMY_IF_SMALL, CONNECTED, WHOLE = 0.35, 0.55, 0.4, 0.8
FEWEST_INSIDE, FEWEST_WITHOUT_ENDS = 12, 25
# Searching a larger maze would cost more than all the rest of reading it.
ALWAYS_SEARCHED, MOST_SEARCHED = 2_500, 250_000


class Candidate(NamedTuple):
    """`is_a_maze` if it is walled in, roomy, and has a way through."""

    wall: Symbols
    score: int
    fills_rim: bool
    is_a_maze: bool = False


def guess_wall(sheet: Sheet, given: Legend) -> tuple[Symbols, Symbols | None]:
    """Give the likeliest wall and, unless that is sure, its rival."""
    groups = _main_groups(sheet.table, given)
    if len(groups) < 2:
        return _lone_wall(groups, given)
    pair = [_at_a_glance(sheet.table, wall) for wall in groups]
    if _is_worth_a_search(sheet.table, *pair):
        is_open = not any(each.fills_rim for each in pair)
        pair = [_searched(sheet, given, each, is_open) for each in pair]
    best, rival = sorted(pair, key=lambda each: -each.score)
    return best.wall, None if _is_sure(
        sheet.table, best, rival
    ) else rival.wall


def _main_groups(table: Table, given: Legend) -> list[Symbols]:
    """The symbol that is most like a wall, and the one most like a floor."""
    marks = {*(given.start_mark or ()), *(given.end_mark or ())}
    counts = {
        group: sum(map(table.counts.__getitem__, group))
        for group in _groups(table)
        if not marks & set(group) and not (given.weights and cost_of(group[0]))
    }
    bulk = [each for each in counts if not _is_a_mark(table, each, counts)]
    if len(bulk) < 2:
        return bulk
    floor = max(
        bulk,
        key=lambda each: (counts[each] > 1, _custom(each) < 0, counts[each]),
    )
    wall = max(
        (each for each in bulk if each != floor),
        key=lambda each: (
            counts[each] > 1 or _custom(each) == customs.SOLID,
            _fills_rim(table, each),
            _custom(each),
            counts[each],
        ),
    )
    return [wall, floor]


def _groups(table: Table) -> list[Symbols]:
    """Lines of all directions are one wall, and so are x and X."""
    present = table.counts
    has_lines = "|" in present and ("-" in present or "_" in present)
    groups: dict[str, Symbols] = {}
    for symbol in present:
        is_line = has_lines and symbol in list(customs.ASCII_LINES)
        name = "|" if is_line or customs.is_box_drawing(symbol) else symbol
        name = "X" if name == "x" else name
        groups[name] = (*groups.get(name, ()), symbol)
    return list(groups.values())


def _is_a_mark(
    table: Table, group: Symbols, counts: dict[Symbols, int]
) -> bool:
    count = counts[group]
    if group[0].upper() in {"S", "A", "2", *customs.PLAIN_GOALS}:
        return count <= max(BULK * len(table.cells), 2)
    return count == 1 and not _custom(group)


def _lone_wall(
    groups: list[Symbols], given: Legend
) -> tuple[Symbols, Symbols | None]:
    """Beside marks or costs, there is one symbol at most."""
    if not groups or (_custom(groups[0]) < 0 and not (
        given.weights and groups[0] == ("0",)
    )):  # fmt: skip
        return (), None
    return groups[0], None if _custom(groups[0]) > 0 else ()


def _custom(group: Symbols) -> int:
    return max(map(custom, group))


def _fills_rim(table: Table, wall: Symbols) -> bool:
    if min(table.rows, table.cols) < 3 or wall == (BLANK,):
        return False
    last_row, last_col = table.rows - 1, table.cols - 1
    corners = (0, 0), (0, last_col), (last_row, 0), (last_row, last_col)
    gaps = table.rim.total() - sum(table.rim[symbol] for symbol in wall)
    open_corners = sum(table.at(corner) not in wall for corner in corners)
    if _custom(wall) <= 0 and (gaps > MOST_GAPS or open_corners):
        return False  # It may be the edge of an open field.
    return gaps <= (1 - FULL_RIM) * table.rim.total() and open_corners <= 2


def _at_a_glance(table: Table, wall: Symbols) -> Candidate:
    """An open field has a rim too, so a usual floor must prove more."""
    fills_rim = _fills_rim(table, wall)
    rim = RIM if _custom(wall) > 0 else WEAK_RIM
    return Candidate(wall, _custom(wall) + rim * fills_rim, fills_rim)


def _is_worth_a_search(
    table: Table, wall: Candidate, floor: Candidate
) -> bool:
    lead = wall.score - floor.score
    if lead >= SURE_LEAD + JOINED - APART and not floor.fills_rim:
        return False
    is_clear = lead >= SURE_LEAD and not floor.fills_rim
    return len(table.cells) <= (ALWAYS_SEARCHED if is_clear else MOST_SEARCHED)


def _searched(
    sheet: Sheet, given: Legend, glance: Candidate, is_open: bool
) -> Candidate:
    """With no rim, a way from corner to corner is evidence too."""
    table, wall = sheet.table, glance.wall
    regions = Regions(sheet.walls(wall))
    floor = sum(regions.sizes)
    largest = max(regions.sizes, default=0)
    route = _route_evidence(sheet, given._replace(wall=wall), regions)
    corner = table.rows - 1, table.cols - 1
    joins_corners = is_open and regions.joins((0, 0), [corner])
    inside = (table.rows - 2) * (table.cols - 2)
    is_a_maze = (
        glance.fills_rim
        and floor
        >= inside
        * (ROOMY if inside >= FEWEST_WITHOUT_ENDS else ROOMY_IF_SMALL)
        and largest >= WHOLE * floor
        and (route == JOINED or (not route and inside >= FEWEST_WITHOUT_ENDS))
        and (_custom(wall) > customs.SURELY_FLOOR or inside >= FEWEST_INSIDE)
    )
    score = glance.score + route + SCATTERED * (largest < CONNECTED * floor)
    score += CRAMPED * (
        glance.fills_rim and _custom(wall) < 0 and floor < BULK * inside
    )
    score += CORNERS * joins_corners * (1 if route else 2)
    score += (RIM - WEAK_RIM + CORNERS) * (is_a_maze and _custom(wall) <= 0)
    return glance._replace(score=score, is_a_maze=is_a_maze)


def _route_evidence(sheet: Sheet, legend: Legend, regions: Regions) -> int:
    """Nothing, if the file gives no ends."""
    table, legend = sheet.table, guess_marks(sheet, legend).legend
    header = place_ends(sheet, legend).choices[0]
    grid = sheet.walls(legend.wall or ())
    start = header.start or next(table.places(legend.start_mark or ()), None)
    marked = table.places(legend.end_mark or ())
    ends = [header.end] if header.end else [e for e in marked if e != start]
    if not (start or ends):
        grid, start = with_gaps_as_ends(grid, is_own=False)
        ends = list(map(grid.position_of, grid.goals()))
    for row, col in filter(None, header):
        is_inside = 0 <= row < table.rows and 0 <= col < table.cols
        if not is_inside or grid.is_wall((row, col)):
            return ENDS_IN_WALL
    if not (start and ends):
        return 0
    return JOINED if regions.joins(start, ends) else APART


def _is_sure(table: Table, best: Candidate, rival: Candidate) -> bool:
    """Only a rim can outweigh custom: a maze may well have no way through."""
    is_usual = _custom(best.wall) > max(_custom(rival.wall), 0)
    is_beside_blanks = (
        rival.wall == (BLANK,)
        and _custom(best.wall) > customs.SURELY_FLOOR
        and table.counts[best.wall[0]] > BULK * len(table.cells)
    )
    return (
        best.score - rival.score >= SURE_LEAD
        and not rival.is_a_maze
        and (is_usual or best.is_a_maze or is_beside_blanks)
    )
