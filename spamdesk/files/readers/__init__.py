"""The table of layouts. Content decides the layout, never a file's name."""

import re
from collections.abc import Callable

from spamdesk.files.legend.sheet import MAZE, Sheet
from spamdesk.files.readers import (
    costs,
    drawings,
    lists,
    movingai,
    native,
    rooms,
    rows,
)
from spamdesk.files.symbols.lines import (
    Line,
    split_lines,
    with_plain_line_ends,
)

# Each gives None for what is not its own, and they are tried in order. What
# none of them claims is read as plain rows.
TEXT_LAYOUTS: list[Callable[[str], Sheet | None]] = [
    rows.read_plain,
    rooms.read_records,
    lists.read,
    rows.read_column,
]
LINE_LAYOUTS: list[Callable[[list[Line]], Sheet | None]] = [
    native.read,
    movingai.read,
    drawings.read,
]
EXCERPT = 20_000

# Where the directions or further routes begin, below a solved maze.
_APPENDIX = re.compile(r"\n(?i:trip length|route 2): \d")


def read_text(text: str) -> Sheet:
    text = with_plain_line_ends(text)
    if ":" in text:  # Far quicker than the pattern, and true of few files.
        text = _APPENDIX.split(text, maxsplit=1)[0]
    text, covered = costs.split_off(text)
    return _read_layout(text)._replace(costs=covered, excerpt=text[:EXCERPT])


def _read_layout(text: str) -> Sheet:
    for read_whole in TEXT_LAYOUTS:
        if sheet := read_whole(text):
            return sheet
    lines = split_lines(text, MAZE.noun, MAZE.side)
    for read_lines in LINE_LAYOUTS:
        if sheet := read_lines(lines):
            return sheet
    return rows.read(lines, text)
