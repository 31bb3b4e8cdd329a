"""The table of text formats. Content decides the format, never a name."""

import re

from spamdesk.models.lines import split_lines, without_title
from spamdesk.models.maze.grid import MAX_SIDE
from spamdesk.models.maze.readers import (
    characters,
    costs,
    micromouse,
    movingai,
    numbers,
)
from spamdesk.models.maze.readers.common import Reading

# Each has `recognises(lines)` and `read(lines)`, and they are tried in order.
# What none of them claims is read as a character grid.
FORMATS = [movingai, micromouse, numbers]

# Where the directions or further routes begin, below a solved maze.
_APPENDIX = re.compile(r"[\r\n](?i:trip length|route 2): \d")


def read_maze(text: str) -> Reading:
    """Read a maze in any text format."""
    if ":" in text:  # Far quicker than the pattern, and true of few files.
        text = _APPENDIX.split(text, maxsplit=1)[0]
    text, cost_lines = costs.split_off(text)
    lines = split_lines(text, "maze", MAX_SIDE)
    if not movingai.recognises(lines):  # Its header is made of words.
        lines = without_title(lines, characters.MARKER_LETTERS)
    form = next(
        (each for each in FORMATS if each.recognises(lines)), characters
    )
    reading: Reading = form.read(lines)
    return reading._replace(grid=costs.apply(reading.grid, cost_lines))
