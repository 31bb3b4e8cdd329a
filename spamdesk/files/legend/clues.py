"""The table of clues that speak for or against one symbol as the wall."""

from collections.abc import Callable
from functools import cached_property
from itertools import product
from typing import NamedTuple

from spamdesk.files.legend.ends import place_ends, with_gaps_as_ends
from spamdesk.files.legend.legend import Legend, Symbols
from spamdesk.files.legend.marks import guess_marks
from spamdesk.files.legend.regions import Regions
from spamdesk.files.legend.sheet import Sheet
from spamdesk.files.legend.usual_symbols import DASH, DASHED_WALL, group_custom
from spamdesk.files.symbols.table import BLANK, Table
from spamdesk.models.basics.position import Position

MOST_OF_A_RIM, MOST_GAPS = 0.75, 2
# Shares of the inside that is open. A small maze may look so by chance.
ROOMY, ROOMY_IF_SMALL, SMALL_INSIDE = 0.35, 0.55, 25
# A floor is whole if this share of it hangs together. One wall cuts it in two.
WHOLE, MOST_PIECES = 0.9, 2


class Evidence:
    """The facts about a sheet, if one symbol is its wall and another floor.

    Unless it `walks`, it claims nothing that takes a walk through the maze.
    """

    def __init__(
        self, sheet: Sheet, given: Legend, wall: Symbols, floor: Symbols
    ) -> None:
        self.wall, self.floor, self.walks = wall, floor, False
        self._sheet, self._table, self._given = sheet, sheet.table, given

    @property
    def clues(self) -> dict[str, int]:
        """Give the weight of each clue that holds, by its words."""
        weights = {it.words: it.weight * it.holds(self) for it in CLUES}
        return {words: each for words, each in weights.items() if each}

    @property
    def score(self) -> int:
        return sum(self.clues.values())

    def how_usual(self) -> int:
        return max(group_custom(self.wall) - group_custom(self.floor), 0)

    def is_a_courses(self) -> bool:
        return (self.wall, self.floor) == ((DASHED_WALL,), (DASH,))

    def has_most_of_a_rim(self) -> bool:
        return fills_rim(self._table, self.wall)

    def has_a_rim(self) -> bool:
        return self._is_walled_in(self.wall, self.floor)

    def is_open_all_round(self) -> bool:
        is_unusual = group_custom(self.floor) > max(group_custom(self.wall), 0)
        return is_unusual and self._is_walled_in(self.floor, self.wall)

    def looks_like_a_maze(self) -> bool:
        inside = (self._table.rows - 2) * (self._table.cols - 2)
        roomy = ROOMY_IF_SMALL if inside < SMALL_INSIDE else ROOMY
        is_unusual = group_custom(self.floor) > group_custom(self.wall)
        if is_unusual and self._open >= inside:
            return False  # It may as well be a field with one block in it.
        is_known = self.walks or self.how_usual()
        return bool(
            is_known and self.has_a_rim() and self._open >= roomy * inside
        )

    def is_a_field(self) -> bool:
        is_walled = fills_rim(self._table, self.floor)
        return 2 * self._open > len(self._table.cells) and not is_walled

    def buried_ends(self) -> int:
        header = self._header
        ends = self._given.start or header[0], self._given.end or header[1]
        return sum(not self._table.is_open(it, self.wall) for it in ends if it)

    def shuts_an_end_in(self) -> bool:
        if not self._has_ends or self.looks_like_a_maze():
            return False
        start, ends = self._ends
        ways_out = self._regions.count_ways_out
        return not (ways_out(start or ends[0]) and any(map(ways_out, ends)))

    def joins_the_ends(self) -> bool:
        start, ends = self._ends if self._has_ends else (None, [])
        return bool(start and self._regions.joins(start, ends))

    def parts_the_ends(self) -> bool:
        return self._has_ends and not self.joins_the_ends()

    def joins_the_corners(self) -> bool:
        if (
            not self.walks
            or self._ends[0]
            or fills_rim(self._table, self.floor)
        ):
            return False
        corner = self._table.rows - 1, self._table.cols - 1
        return self._regions.joins((0, 0), [corner])

    def is_in_one_piece(self) -> bool:
        return self.walks and self._largest >= WHOLE * self._open

    def is_scattered(self) -> bool:
        is_a_maze = self.joins_the_ends() or self.looks_like_a_maze()
        if is_a_maze and self.has_a_rim() and not self.how_usual():
            return False  # It may be a maze with pockets, so it is a rival.
        is_broken = self.walks and not self.is_in_one_piece()
        return is_broken and len(self._regions.sizes) > MOST_PIECES

    def _is_walled_in(self, wall: Symbols, floor: Symbols) -> bool:
        """Its only gaps are for ends that nothing else marks."""
        table, legend = self._table, self._legend
        gaps = sum(table.rim[symbol] for symbol in floor)
        marks = sum(map(bool, [legend.start_mark, legend.end_mark]))
        is_closed = gaps + marks <= MOST_GAPS and _has_corners(table, wall)
        return is_closed and fills_rim(table, wall)

    @property
    def _open(self) -> int:
        walls = sum(self._table.counts[each] for each in self.wall)
        return len(self._table.cells) - walls

    @property
    def _largest(self) -> int:
        return max(self._regions.sizes, default=0)

    @property
    def _has_ends(self) -> bool:
        return self.walks and all(self._ends) and not self.buried_ends()

    @cached_property
    def _regions(self) -> Regions:
        return Regions(self._sheet.walls(self.wall))

    @cached_property
    def _legend(self) -> Legend:
        told = self._given._replace(wall=self.wall)
        return guess_marks(self._sheet, told).legend

    @cached_property
    def _header(self) -> tuple[Position | None, Position | None]:
        return place_ends(self._sheet, self._legend).choices[0]

    @cached_property
    def _ends(self) -> tuple[Position | None, list[Position]]:
        """Those that the user gave, or else the header, marks or gaps."""
        places, legend = self._table.places, self._legend
        start = legend.start or self._header[0]
        start = start or next(places(legend.start_mark or ()), None)
        end = legend.end or self._header[1]
        marked = (it for it in places(legend.end_mark or ()) if it != start)
        if (ends := [end] if end else list(marked)) or start:
            return start, ends
        grid, start = with_gaps_as_ends(self._sheet.walls(self.wall), False)
        return start, list(map(grid.position_of, grid.goals()))


class WallClue(NamedTuple):
    """It adds its weight to a score, as many times as it holds."""

    words: str
    weight: int
    holds: Callable[[Evidence], int]


CLUES = [
    WallClue("it is the usual way round", 1, Evidence.how_usual),
    WallClue("it is as one course writes it", 6, Evidence.is_a_courses),
    WallClue("most of the rim is wall", 1, Evidence.has_most_of_a_rim),
    WallClue("the rim is wall", 3, Evidence.has_a_rim),
    WallClue("it looks like a maze", 3, Evidence.looks_like_a_maze),
    WallClue("it is open all round", -6, Evidence.is_open_all_round),
    WallClue("most cells are open", 1, Evidence.is_a_field),
    WallClue("an end is in a wall", -7, Evidence.buried_ends),
    WallClue("an end is shut in", -4, Evidence.shuts_an_end_in),
    WallClue("there is a route", 3, Evidence.joins_the_ends),
    WallClue("there is no route", -3, Evidence.parts_the_ends),
    WallClue("opposite corners are joined", 2, Evidence.joins_the_corners),
    WallClue("the floor is in one piece", 2, Evidence.is_in_one_piece),
    WallClue("the floor is in many pieces", -7, Evidence.is_scattered),
]


def fills_rim(table: Table, wall: Symbols) -> bool:
    """Say whether it is most of the rim."""
    if min(table.rows, table.cols) < 3 or wall == (BLANK,):
        return False
    gaps = table.rim.total() - sum(table.rim[symbol] for symbol in wall)
    if group_custom(wall) <= 0 and (
        gaps > MOST_GAPS or not _has_corners(table, wall)
    ):
        return False  # It may be the edge of an open field.
    return gaps <= (1 - MOST_OF_A_RIM) * table.rim.total()


def _has_corners(table: Table, wall: Symbols) -> bool:
    corners = product((0, table.rows - 1), (0, table.cols - 1))
    return all(table.at((row, col)) in wall for row, col in corners)
