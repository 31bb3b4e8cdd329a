"""The steps that every maze reader ends with."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from spamdesk.models.lines import BLANKS, Line
from spamdesk.models.maze.grid import GOAL, OPEN, Grid, check_size
from spamdesk.models.position import Position


class Reading(NamedTuple):
    """What a `Maze` is made from."""

    grid: Grid
    start: Position | None
    format_name: str


def check_size_at(line: Line, rows: int, cols: int) -> None:
    """Refuse a size, and name the line that asks for it."""
    with line.blamed():
        check_size(rows, cols)


def widest(rows: Sequence[Line]) -> Line:
    return max(rows, key=lambda row: len(row.text))


def dedented(rows: Sequence[Line]) -> list[Line]:
    """Remove the indentation that all rows share."""
    texts = [row.text for row in rows if row.text]
    # What the first and last in sorted order share, all the others share.
    pairs = zip(min(texts), max(texts), strict=False)
    shared = takewhile(lambda pair: pair[0] == pair[1] in BLANKS, pairs)
    indent = sum(1 for _ in shared)
    return [Line(row.number, row.text[indent:]) for row in rows]


def build_grid(
    rows: Sequence[Line],
    width: int,
    codes: Mapping[str, int],
    short: int = OPEN,
) -> Grid:
    """Turn symbols into cells. Short rows are padded with open cells."""
    table = {ord(symbol): code for symbol, code in codes.items()}
    padding = bytes([short])
    return Grid.from_rows(
        [
            row.text.translate(table).encode().ljust(width, padding)
            for row in rows
        ]
    )


def find_start(rows: Sequence[Line], symbols: str) -> Position | None:
    """Find the one cell that holds any of `symbols`."""
    starts = list(islice(_find(rows, symbols), 2))
    if len(starts) > 1:
        first, second = starts
        raise rows[second[0]].error(
            f"there are two starts: {second} here, "
            f"and {first} on line {rows[first[0]].number}"
        )
    return starts[0] if starts else None


def _find(rows: Sequence[Line], symbols: str) -> Iterator[Position]:
    for row, line in enumerate(rows):
        for symbol in symbols:
            col = -1
            while (col := line.text.find(symbol, col + 1)) >= 0:
                yield row, col


def with_default_ends(
    grid: Grid, start: Position | None, format_name: str
) -> Reading:
    """With no start marked, two gaps in the rim are the way in and out."""
    rim = grid.open_rim() if start is None else []
    if len(rim) == 2:
        if GOAL not in grid.cells:  # A marked destination is never overruled.
            grid = grid.painted(rim[1:], GOAL)
        ways_in = [cell for cell in rim if grid.cells[cell] != GOAL]
        if len(ways_in) == 1:
            start = grid.position_of(ways_in[0])
    return Reading(grid, start, format_name)
