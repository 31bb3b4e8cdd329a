"""Guesses which symbol is the wall, by weighing the evidence for two."""

from spamdesk.files.legend import evidence, usual_symbols
from spamdesk.files.legend.evidence import Candidate, Search
from spamdesk.files.legend.legend import Legend, Symbols
from spamdesk.files.legend.marks import FEWEST_FLOOR, cost_of
from spamdesk.files.legend.sheet import Sheet
from spamdesk.files.legend.usual_symbols import group_custom
from spamdesk.files.symbols.table import BLANK, Table

WHICH_WALL = "which symbol is the wall"
SURE_LEAD = 4
BULK = 0.25  # A share of all cells.
# Searching a larger maze would cost more than all the rest of reading it.
ALWAYS_SEARCHED, MOST_SEARCHED = 2_500, 250_000


def guess_wall(sheet: Sheet, given: Legend) -> tuple[Symbols, Symbols | None]:
    """Give the likeliest wall and, unless that is sure, its rival."""
    table = sheet.table
    groups = _main_groups(table, given)
    if len(groups) < 2:
        return _lone_wall(groups, given)
    wall, floor = (evidence.at_a_glance(table, each) for each in groups)
    if _is_worth_a_search(table, wall, floor):
        wall, floor = (
            Search(sheet, given, each).weighed(other)
            for each, other in ((wall, floor), (floor, wall))
        )
    best, rival = sorted([wall, floor], key=lambda each: -each.score)
    return best.wall, None if _is_sure(table, best, rival) else rival.wall


def _main_groups(table: Table, given: Legend) -> list[Symbols]:
    """The symbol that is most like a wall, and the one most like a floor."""
    marks = {*(given.start_mark or ()), *(given.end_mark or ())}
    counts = {
        group: sum(map(table.counts.__getitem__, group))
        for group in _groups(table)
        if marks.isdisjoint(group)
        and not (given.weights and cost_of(group[0]))
    }
    bulk = [
        each for each in counts if not _is_a_mark(table, each, counts[each])
    ]
    if len(bulk) < 2:
        return bulk

    def as_floor(group: Symbols) -> tuple[int, ...]:
        return counts[group] > 1, group_custom(group) < 0, counts[group]

    def as_wall(group: Symbols) -> tuple[int, ...]:
        custom = group_custom(group)
        is_bulk = counts[group] > 1 or custom == usual_symbols.SOLID
        return is_bulk, evidence.fills_rim(table, group), custom, counts[group]

    floor = max(bulk, key=as_floor)
    bulk.remove(floor)
    return [max(bulk, key=as_wall), floor]


def _groups(table: Table) -> list[Symbols]:
    """Lines of all directions are one wall, and so are x and X."""
    present = table.counts
    has_a_floor = any(
        usual_symbols.custom(s) <= usual_symbols.SURELY_FLOOR for s in present
    )
    has_lines = (
        has_a_floor and "|" in present and ("-" in present or "_" in present)
    )
    groups: dict[str, Symbols] = {}
    for symbol in present:
        is_line = has_lines and symbol in list(usual_symbols.ASCII_LINES)
        name = (
            "|" if is_line or usual_symbols.is_box_drawing(symbol) else symbol
        )
        name = "X" if name == "x" else name
        groups[name] = (*groups.get(name, ()), symbol)
    return list(groups.values())


def _is_a_mark(table: Table, group: Symbols, count: int) -> bool:
    """Destinations may be many, but only where something else is floor."""
    if group[0].upper() not in {"S", "A", "2", *usual_symbols.PLAIN_GOALS}:
        return count == 1 and not group_custom(group)
    has_a_floor = any(usual_symbols.custom(each) < 0 for each in table.counts)
    return count < FEWEST_FLOOR or (
        has_a_floor and count <= BULK * len(table.cells)
    )


def _lone_wall(
    groups: list[Symbols], given: Legend
) -> tuple[Symbols, Symbols | None]:
    """Beside marks or costs, there is one symbol at most."""
    if not groups:
        return (), None
    [group], is_beside_costs = groups, given.weights and groups == [("0",)]
    if group_custom(group) < 0 and not is_beside_costs:
        return (), None
    return group, None if group_custom(group) else ()


def _is_worth_a_search(
    table: Table, wall: Candidate, floor: Candidate
) -> bool:
    lead = 0 if floor.fills_rim else wall.score - floor.score
    most_swing = evidence.JOINED - evidence.APART
    if (
        floor.custom <= usual_symbols.SURELY_FLOOR
        and lead >= SURE_LEAD + most_swing
    ):
        return False
    return len(table.cells) <= (
        ALWAYS_SEARCHED if lead >= SURE_LEAD else MOST_SEARCHED
    )


def _is_sure(table: Table, best: Candidate, rival: Candidate) -> bool:
    """Only a rim can outweigh custom: a maze may well have no way through."""
    is_usual = best.custom > max(rival.custom, 0)
    is_beside_blanks = (
        rival.wall == (BLANK,)
        and best.custom > usual_symbols.SURELY_FLOOR
        and table.counts[best.wall[0]] > BULK * len(table.cells)
    )
    is_cut_off = best.route < 0 < rival.route and not best.fills_rim
    is_odd = rival.custom > usual_symbols.SURELY_FLOOR and (
        rival.is_roomy
        or best.shuts_the_start_in
        or (is_cut_off and best.custom < usual_symbols.LIKELY)
    )
    return (
        best.score - rival.score >= SURE_LEAD
        and not (rival.is_a_maze or is_odd)
        and (is_usual or best.is_a_maze or is_beside_blanks)
    )
