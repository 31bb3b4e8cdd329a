"""What speaks for and against one symbol as the wall, as a score."""

from functools import cached_property
from typing import NamedTuple

from spamdesk.files.legend.ends import place_ends, with_gaps_as_ends
from spamdesk.files.legend.legend import Legend, Symbols
from spamdesk.files.legend.marks import guess_marks
from spamdesk.files.legend.regions import Regions
from spamdesk.files.legend.sheet import Sheet
from spamdesk.files.legend.usual_symbols import SURELY_FLOOR, group_custom
from spamdesk.files.symbols.table import BLANK, Table
from spamdesk.models.basics.position import Position

# What each piece of evidence adds to a symbol's custom. An open field has a
# rim too, so that of a usual floor counts fully only around a true maze.
RIM, WEAK_RIM, TRUE_MAZE = 6, 3, 5
JOINED, APART, ENDS_IN_WALL = 3, -2, -10
CORNERS, SCATTERED, CRAMPED = 2, -5, -5

FULL_RIM, MOST_GAPS = 0.75, 4
# Shares of the inside that is open, and of the open cells that hang together.
NARROW, ROOMY, ROOMY_IF_SMALL = 0.25, 0.35, 0.55
CONNECTED, WHOLE = 0.4, 0.8
TINY_INSIDE, SMALL_INSIDE = 12, 25


class Candidate(NamedTuple):
    """A maze is walled in, roomy, and has a way through."""

    wall: Symbols
    score: int
    fills_rim: bool
    is_roomy: bool = False
    is_a_maze: bool = False
    route: int = 0
    shuts_the_start_in: bool = False

    @property
    def custom(self) -> int:
        return group_custom(self.wall)


def at_a_glance(table: Table, wall: Symbols) -> Candidate:
    custom, is_rimmed = group_custom(wall), fills_rim(table, wall)
    rim = RIM if custom > 0 else WEAK_RIM
    return Candidate(wall, custom + rim * is_rimmed, is_rimmed)


def fills_rim(table: Table, wall: Symbols) -> bool:
    if min(table.rows, table.cols) < 3 or wall == (BLANK,):
        return False
    last_row, last_col = table.rows - 1, table.cols - 1
    corners = (0, 0), (0, last_col), (last_row, 0), (last_row, last_col)
    open_corners = sum(table.at(corner) not in wall for corner in corners)
    gaps = _gaps(table, wall)
    if group_custom(wall) <= 0 and (gaps > MOST_GAPS or open_corners):
        return False  # It may be the edge of an open field.
    return gaps <= (1 - FULL_RIM) * table.rim.total() and open_corners <= 2


def _gaps(table: Table, wall: Symbols) -> int:
    return table.rim.total() - sum(table.rim[symbol] for symbol in wall)


class Search:
    """The evidence that takes a walk through the maze."""

    def __init__(self, sheet: Sheet, given: Legend, glance: Candidate) -> None:
        self._sheet, self._table, self._glance = sheet, sheet.table, glance
        self._legend = guess_marks(
            sheet, given._replace(wall=glance.wall)
        ).legend
        self._grid = sheet.walls(glance.wall)
        self._regions = Regions(self._grid)
        self._floor = sum(self._regions.sizes)
        self._largest = max(self._regions.sizes, default=0)
        self._inside = (self._table.rows - 2) * (self._table.cols - 2)

    def weighed(self, rival: Candidate) -> Candidate:
        glance, route = self._glance, self._route
        is_roomy = glance.fills_rim and self._is_roomy
        is_a_maze = is_roomy and self._has_a_way_through
        score = glance.score + SCATTERED * (
            self._largest < CONNECTED * self._floor
        )
        # Any two ends that touch a true rim are joined through it.
        score += (
            min(route, 0) if rival.fills_rim and rival.custom > 0 else route
        )
        if glance.fills_rim and glance.custom <= 0:
            score += TRUE_MAZE * is_a_maze
            score += CRAMPED * (self._floor < NARROW * self._inside)
        if not (glance.fills_rim or rival.fills_rim) and self._joins_corners:
            score += CORNERS if route else 2 * CORNERS
        start, _ = self._ends
        is_shut_in = (
            start is not None
            and route == APART
            and not self._regions.count_ways_out(start)
        )
        return Candidate(
            glance.wall,
            score,
            glance.fills_rim,
            is_roomy,
            is_a_maze,
            route,
            is_shut_in,
        )

    @property
    def _joins_corners(self) -> bool:
        corner = self._table.rows - 1, self._table.cols - 1
        return self._regions.joins((0, 0), [corner])

    @property
    def _is_roomy(self) -> bool:
        """The smaller it is, the more likely that it looks so by chance."""
        is_small = self._inside < SMALL_INSIDE
        is_usual_floor = self._glance.custom <= SURELY_FLOOR
        has_gaps = self._glance.custom < 0 and _gaps(
            self._table, self._glance.wall
        )
        if self._inside < TINY_INSIDE and (is_usual_floor or has_gaps):
            return False
        roomy = ROOMY_IF_SMALL if is_small else ROOMY
        return self._floor >= roomy * self._inside

    @property
    def _has_a_way_through(self) -> bool:
        needs_ends = self._route or self._inside < SMALL_INSIDE
        return self._largest >= WHOLE * self._floor and (
            self._route == JOINED or not needs_ends
        )

    @cached_property
    def _ends(self) -> tuple[Position | None, list[Position]]:
        table, legend = self._table, self._legend
        header = place_ends(self._sheet, legend).choices[0]
        start = header.start or next(
            table.places(legend.start_mark or ()), None
        )
        marked = [
            each
            for each in table.places(legend.end_mark or ())
            if each != start
        ]
        if start or marked or header.end:
            return start, [header.end] if header.end else marked
        grid, start = with_gaps_as_ends(self._grid, is_own=False)
        return start, list(map(grid.position_of, grid.goals()))

    @cached_property
    def _route(self) -> int:
        """Nothing, if the file gives no ends."""
        start, ends = self._ends
        table, wall = self._table, self._glance.wall
        if not all(
            table.is_open(each, wall) for each in [start, *ends] if each
        ):
            return ENDS_IN_WALL
        if not (start and ends):
            return 0
        return JOINED if self._regions.joins(start, ends) else APART
