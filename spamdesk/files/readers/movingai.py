"""The benchmark maps of the Moving AI lab."""

import re

from spamdesk.files.legend.legend import Legend
from spamdesk.files.legend.sheet import MAZE, Sheet
from spamdesk.files.readers.headers import check_height
from spamdesk.files.symbols.lines import LONGEST_NUMBER, Line
from spamdesk.files.symbols.table import Table, check_width

FLOOR, WALLS = ".GS", "@OTW"  # S is swamp here, not a start.
TITLE_LINES = 3

_TYPE = re.compile(r"\s*+type\s++octile", re.IGNORECASE)
_SIDE = re.compile(
    rf"\s*+(height|width)\s++(\d{{1,{LONGEST_NUMBER}}})$", re.IGNORECASE
)


def read(lines: list[Line]) -> Sheet | None:
    """Read `type octile` (if there), `height`, `width`, `map`, the rows."""
    top = [line for line in lines[: 2 * TITLE_LINES + 4] if line.text]
    words = [line.text.strip().upper() for line in top]
    has_type = any(map(_TYPE.match, words))
    if not (has_type or ("MAP" in words and any(map(_SIDE.match, words)))):
        return None
    sides = {
        found[1]: int(found[2]) for found in map(_SIDE.match, words) if found
    }
    if len(sides) != 2 or "MAP" not in words:
        raise top[0].error(
            "a Moving AI map begins with 'height H', 'width W' and 'map', "
            "each on its own line"
        )
    heading = top[words.index("MAP")]
    rows = [
        Line(number, text.strip().upper())
        for number, text in lines
        if text and number > heading.number
    ]
    MAZE.check(top[0], sides["HEIGHT"], sides["WIDTH"])
    check_height(top[0], rows, sides["HEIGHT"])
    for row in rows:
        check_width(row, len(row.text), sides["WIDTH"])
    table = Table.of_characters(rows, sides["WIDTH"])
    table.check_symbols(FLOOR + WALLS, "a Moving AI map")
    wall = tuple(symbol for symbol in WALLS if symbol in table.counts)
    return Sheet(
        table, "Moving AI map", Legend(wall, (), (), False), is_own=True
    )
