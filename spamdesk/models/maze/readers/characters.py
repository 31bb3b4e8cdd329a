"""Character grids: Spamdesk's own format and its many relatives."""

from typing import NamedTuple

from spamdesk.models.lines import Line, check_height, holds_a_word, number_pair
from spamdesk.models.maze.grid import GOAL, OPEN, PLAIN, ROUGHEST, WALL, Grid
from spamdesk.models.maze.readers.common import (
    Reading,
    build_grid,
    check_size_at,
    dedented,
    find_start,
    widest,
    with_default_ends,
)

# Each list is in order of preference: the first that a file holds is used.
WALLS = ["█", "#", "%", "+", "@", "*", "Xx"]
STARTS = ["Ss", "Aa"]
GOALS = ["Dd", "Ee", "Gg", "Bb"]
FLOOR = " .!*"
TERRAIN = {str(cost): cost for cost in range(PLAIN + 1, ROUGHEST + 1)}
PACMAN_WALL = "%"
DASHED_WALL, DASH = "@", "-"
# A row may spell anything with these and still hold no word.
MARKER_LETTERS = "SADEFGBPOX"
# Fewer rows or columns than this could be blank in turn by design.
FEWEST_DOUBLE_SPACED = 5


class Shape(NamedTuple):
    """The rows of a file, once its header and margins are taken off."""

    rows: list[Line]
    width: int
    has_header: bool
    end_lines: tuple[Line, ...] = ()


class Symbols(NamedTuple):
    """What the characters of one file mean."""

    wall: str
    start: str
    goal: str
    floor: str


def read(lines: list[Line]) -> Reading:
    """Read a character grid, with or without a header."""
    shape = _shape(lines)
    present = set().union(*(row.text for row in shape.rows))
    symbols = _choose_symbols(present)
    if not symbols.wall and not shape.has_header:
        raise lines[0].error(
            "this is not a maze: it has neither a size line nor a wall "
            f"({' '.join(wall[0] for wall in WALLS)})"
        )
    if not shape.has_header:
        _check_unambiguous(shape)
    grid = build_grid(shape.rows, shape.width, _codes(shape, present, symbols))
    if shape.has_header and present & TERRAIN.keys():
        costs = dict.fromkeys(present, PLAIN) | TERRAIN
        grid = grid.with_costs(
            build_grid(shape.rows, shape.width, costs, PLAIN).cells
        )
    start = find_start(shape.rows, symbols.start)
    if shape.end_lines:
        return _with_header_ends(grid, *shape.end_lines)
    if start is None and DASH in present and _has_open_corners(grid):
        grid = grid.with_goals([grid.cell_at((grid.rows - 1, grid.cols - 1))])
        return Reading(grid, (0, 0), "character grid, corner to corner")
    name = "Pacman layout" if symbols.wall == PACMAN_WALL else "character grid"
    return with_default_ends(grid, start, name)


def _shape(lines: list[Line]) -> Shape:
    size = number_pair(lines[0].text)
    if size is None:
        return _shape_without_header(lines)
    height, width = size
    check_size_at(lines[0], height, width)
    end_lines = tuple(line for line in lines[1:3] if number_pair(line.text))
    # Rows of terrain, such as "2 3", can look like a pair of numbers.
    is_all_rows = len(_without_blank_tail(lines[1:], keep=height)) == height
    if len(end_lines) != 2 or (is_all_rows and _are_terrain(end_lines)):
        end_lines = ()
    rows = _without_blank_tail(lines[1 + len(end_lines) :], keep=height)
    check_height(lines[0], rows, height)
    for row in rows:
        if len(row.text) > width:
            if "\t" in row.text:
                raise row.stray("\t", "a row")
            raise row.error(
                f"this row is {len(row.text)} cells wide, "
                f"but the header gives a width of {width}"
            )
    return Shape(rows, width, True, end_lines)


def _are_terrain(lines: tuple[Line, ...]) -> bool:
    return all(set(line.text) <= {" ", *TERRAIN} for line in lines)


def _shape_without_header(lines: list[Line]) -> Shape:
    rows = dedented(_without_blank_tail(lines, keep=1))
    longest = widest(rows)
    check_size_at(longest, len(rows), len(longest.text))
    return Shape(rows, len(longest.text), False)


def _check_unambiguous(shape: Shape) -> None:
    """With no header, refuse what was likely not meant as rows of cells."""
    rows = shape.rows
    advice = "if it is meant so, put the height and width on the first line"
    for row in (rows[0], rows[-1]):
        if holds_a_word(row, MARKER_LETTERS):
            raise row.error(f"this looks like text and not a row; {advice}")
    if len(rows) >= FEWEST_DOUBLE_SPACED and not any(
        row.text for row in rows[1::2]
    ):
        raise rows[1].error(f"every second line is blank; {advice}")
    is_spaced_out = not any(row.text[1::2].strip() for row in rows)
    if is_spaced_out and len(rows) > 2 and shape.width >= FEWEST_DOUBLE_SPACED:
        raise rows[0].error(f"every second column is blank; {advice}")


def _without_blank_tail(rows: list[Line], keep: int) -> list[Line]:
    end = len(rows)
    while end > keep and not rows[end - 1].text:
        end -= 1
    return rows[:end]


def _choose_symbols(present: set[str]) -> Symbols:
    def first_present(choices: list[str]) -> str:
        return next((each for each in choices if present & set(each)), "")

    wall = first_present(WALLS)
    if wall == PACMAN_WALL:
        return Symbols(wall, start="Pp", goal=".", floor=FLOOR)
    floor = FLOOR + DASH if wall == DASHED_WALL else FLOOR
    return Symbols(wall, first_present(STARTS), first_present(GOALS), floor)


def _codes(
    shape: Shape, present: set[str], symbols: Symbols
) -> dict[str, int]:
    codes = {
        symbol: OPEN
        for symbol in present
        if symbol.isalpha() or symbol in symbols.floor
    }
    codes |= dict.fromkeys(TERRAIN if shape.has_header else (), OPEN)
    codes |= dict.fromkeys(symbols.goal, GOAL)
    codes |= dict.fromkeys(symbols.wall, WALL)
    if strays := present - codes.keys():
        row = next(row for row in shape.rows if strays & set(row.text))
        stray = next(symbol for symbol in row.text if symbol in strays)
        wall = (symbols.wall or "*")[0]
        raise row.stray(stray, f"a maze whose wall is {wall!r}")
    return codes


def _has_open_corners(grid: Grid) -> bool:
    corners = (0, 0), (grid.rows - 1, grid.cols - 1)
    return GOAL not in grid.cells and not any(map(grid.is_wall, corners))


def _with_header_ends(
    grid: Grid, start_line: Line, exit_line: Line
) -> Reading:
    def cell_on(line: Line, what: str) -> int:
        with line.blamed():
            return grid.open_cell(number_pair(line.text), what)

    first = cell_on(start_line, "the start")
    last = cell_on(exit_line, "the destination")
    # A start that is one of several destinations is saved in this way.
    grid = grid.with_goals([last, *(grid.goals() if first == last else ())])
    start = grid.position_of(first)
    return Reading(grid, start, "character grid with its ends in the header")
