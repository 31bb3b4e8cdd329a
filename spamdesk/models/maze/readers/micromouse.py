"""Micromouse contest mazes: posts, with `---` and `|` between them."""

import re

from spamdesk.models.lines import Line
from spamdesk.models.maze.grid import GOAL, OPEN, WALL
from spamdesk.models.maze.readers.common import (
    Reading,
    build_grid,
    check_size_at,
    dedented,
    find_start,
    with_default_ends,
)

CELL_WIDTH = 4
CODES = dict.fromkeys("O+-|", WALL) | {" ": OPEN, "S": OPEN, "G": GOAL}

_TOP = re.compile(r"\s*+(?:[oO+] {3})*+[oO+]---[oO+]")
# The lines alternate. A post's place is wall even if nothing is drawn there.
_POSTS = re.compile(r"[O+ ](?:(?:---| {3})[O+ ])*+")
_CELLS = re.compile(r"[| ](?: [SG ] [| ])*+")


def recognises(lines: list[Line]) -> bool:
    return bool(_TOP.match(lines[0].text))


def read(lines: list[Line]) -> Reading:
    """Read every second character, which gives a grid of blocks."""
    lines = dedented([line for line in lines if line.text])
    width = len(lines[0].text)
    check_size_at(lines[0], len(lines), width // 2 + 1)
    rows = [
        _blocks(line, width, has_posts=index % 2 == 0)
        for index, line in enumerate(lines)
    ]
    if len(rows) % 2 == 0 or len(rows) == 1:
        raise lines[-1].error("a micromouse maze must end in a line of posts")
    grid = build_grid(rows, len(rows[0].text), CODES)
    return with_default_ends(grid, find_start(rows, "S"), "micromouse maze")


def _blocks(line: Line, width: int, has_posts: bool) -> Line:
    text = line.text.upper().ljust(width)
    if len(text) > width:
        raise line.error(f"this line is longer than the first, of {width}")
    fitting = (_POSTS if has_posts else _CELLS).match(text)
    if fitting is None or fitting.end() < width:
        expected = "posts and '---'" if has_posts else "'|', 'S' and 'G'"
        place = fitting.end() + 1 if fitting else 1
        raise line.error(
            f"from character {place} on, this is not a micromouse line of "
            f"{expected} in steps of {CELL_WIDTH}"
        )
    blocks = list(text[::2])
    if has_posts:
        blocks[::2] = "O" * len(blocks[::2])
    return Line(line.number, "".join(blocks))
