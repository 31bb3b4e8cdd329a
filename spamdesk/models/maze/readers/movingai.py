"""The benchmark maps of the Moving AI lab."""

import re

from spamdesk.models.lines import (
    LONGEST_NUMBER,
    Line,
    check_height,
    check_rows,
)
from spamdesk.models.maze.grid import OPEN, WALL
from spamdesk.models.maze.readers.common import (
    Reading,
    build_grid,
    check_size_at,
    with_default_ends,
)

# S is swamp here, not a start.
CODES = dict.fromkeys(".GS", OPEN) | dict.fromkeys("@OTW", WALL)

_TYPE = re.compile(r"\s*+type\s++octile", re.IGNORECASE)
_SIDE = re.compile(
    rf"\s*+(height|width)\s++(\d{{1,{LONGEST_NUMBER}}})$", re.IGNORECASE
)


def recognises(lines: list[Line]) -> bool:
    return bool(_TYPE.match(lines[0].text) or _SIDE.match(lines[0].text))


def read(lines: list[Line]) -> Reading:
    """Read `type octile` (if there), `height`, `width`, `map`, the rows."""
    lines = [Line(n, text.strip().upper()) for n, text in lines if text]
    first = lines[0]
    if _TYPE.match(first.text):
        lines = lines[1:]
    sides = {
        found[1]: int(found[2])
        for line in lines[:2]
        if (found := _SIDE.match(line.text))
    }
    if len(sides) != 2 or [line.text for line in lines[2:3]] != ["MAP"]:
        raise first.error(
            "a Moving AI map begins with 'height H', 'width W' and 'map', "
            "each on its own line"
        )
    height, width, rows = sides["HEIGHT"], sides["WIDTH"], lines[3:]
    check_size_at(lines[0], height, width)
    check_height(lines[0], rows, height)
    check_rows(rows, width, "".join(CODES), "a Moving AI map")
    grid = build_grid(rows, width, CODES)
    return with_default_ends(grid, None, "Moving AI map")
