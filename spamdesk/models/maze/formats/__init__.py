"""The table of text formats. Content decides the format, never a name."""

from collections.abc import Callable
from typing import NamedTuple

from spamdesk.models.lines import Line, split_lines, without_title
from spamdesk.models.maze.formats import (
    characters,
    micromouse,
    movingai,
    numbers,
)
from spamdesk.models.maze.formats.common import Reading
from spamdesk.models.maze.grid import MAX_SIDE, SIZE_LIMIT

# Room for a title, a header and a blank line after each row.
MOST_LINES = 2 * MAX_SIDE + 100


class Format(NamedTuple):
    """A quick look that tells a format, and the reader for it."""

    recognises: Callable[[list[Line]], bool]
    read: Callable[[list[Line]], Reading]


# Tried in order. What none of them claims is read as a character grid.
FORMATS = [
    Format(movingai.recognises, movingai.read),
    Format(micromouse.recognises, micromouse.read),
    Format(numbers.recognises, numbers.read),
]


def read_maze(text: str) -> Reading:
    """Read a maze in any text format."""
    lines = split_lines(text, MOST_LINES, f"too many rows: {SIZE_LIMIT}")
    if not movingai.recognises(lines):  # Its header is made of words.
        lines = without_title(lines, characters.MARKER_LETTERS)
    for form in FORMATS:
        if form.recognises(lines):
            return form.read(lines)
    return characters.read(lines)
