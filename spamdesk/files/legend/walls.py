"""Guesses which symbol is the wall, and is sure only by a margin."""

from typing import NamedTuple

from spamdesk.files.legend import usual_symbols
from spamdesk.files.legend.clues import Evidence, fills_rim
from spamdesk.files.legend.legend import Legend, Symbols
from spamdesk.files.legend.marks import FEWEST_FLOOR, cost_of
from spamdesk.files.legend.sheet import Sheet
from spamdesk.files.legend.usual_symbols import group_custom
from spamdesk.files.symbols.table import Table, name_of

WHICH_WALL = "which symbol is the wall"
MARGIN = 4  # The best reading is sure if its score leads by this much.
BULK = 0.25  # A share of all cells.
# Walking a larger maze would cost more than all the rest of reading it.
ALWAYS_WALKED, MOST_WALKED = 2_500, 250_000


class Wall(NamedTuple):
    """`floor` would be the wall if it were read the other way round."""

    symbols: Symbols
    floor: Symbols = ()
    doubt: str = ""


def guess_wall(sheet: Sheet, given: Legend) -> Wall:
    groups = _main_groups(sheet.table, given)
    if len(groups) < 2:
        return _lone_wall(groups, given)
    wall, floor = groups
    if (
        group_custom(wall) > 0
        and group_custom(floor) <= usual_symbols.SURELY_FLOOR
    ):
        return Wall(wall, floor)
    both = (
        Evidence(sheet, given, wall, floor),
        Evidence(sheet, given, floor, wall),
    )
    is_plain = any(each.looks_like_a_maze() for each in both)
    for each in both:
        most = ALWAYS_WALKED if is_plain else MOST_WALKED
        each.walks = len(sheet.table.cells) <= most
    best, rival = sorted(both, key=lambda each: -each.score)
    if best.score - rival.score >= MARGIN:
        return Wall(best.wall, best.floor)
    reasons = filter(None, [_reason(best, rival), _reason(rival, best)])
    why = ", but ".join(reasons)
    return Wall(best.wall, best.floor, f"{WHICH_WALL}: {why}".rstrip(": "))


def _reason(one: Evidence, other: Evidence) -> str:
    """Name the weightiest clue that only this reading has."""
    own = {
        it: weight for it, weight in one.clues.items() if it not in other.clues
    }
    words = max(own, key=own.__getitem__, default="")
    return words and f"with {name_of(one.wall[0])} {words}"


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
        return is_bulk, fills_rim(table, group), custom, counts[group]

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


def _lone_wall(groups: list[Symbols], given: Legend) -> Wall:
    """Beside marks or costs, there is one symbol at most."""
    if not groups:
        return Wall(())
    [group], is_beside_costs = groups, given.weights and groups == [("0",)]
    if group_custom(group) < 0 and not is_beside_costs:
        return Wall(())
    return Wall(group, (), "" if group_custom(group) else WHICH_WALL)
