"""Mazes drawn with lines: posts and dashes, underscores, or box characters.

Rooms may be of any width and height. R × C of them are 2R + 1 by 2C + 1.
"""

import re
from itertools import groupby

from spamdesk.files.legend.sheet import DRAWN, Header, Sheet
from spamdesk.files.readers.headers import with_notes
from spamdesk.files.readers.line_drawing import BOXES, Strokes
from spamdesk.files.readers.tables import notes_on, only_maze
from spamdesk.files.symbols.lines import Line, dedented
from spamdesk.files.symbols.separators import GLANCE

GLANCE_LINES = 12
ON_A_WALL = "whether a mark hides the wall below it"

_UPRIGHT = re.compile(f"[|{BOXES}]")
_STROKE = re.compile(f"[-_|+{BOXES}]")
_WORD = re.compile(r"[^\W\d_]{3}")


def read(lines: list[Line]) -> Sheet | None:
    """Give None if the lines are only the walls of a grid of characters."""
    if not any(_UPRIGHT.search(line.text) for line in lines[:GLANCE_LINES]):
        return None
    blocks = _blocks(lines)
    drawings = [Strokes(dedented(block)) for block in blocks]
    if not (drawings and all(each.shows_rooms for each in drawings)):
        return None
    table = only_maze([each.table() for each in drawings])
    doubt = ON_A_WALL if drawings[0].may_hide_a_wall(table) else ""
    sheet = Sheet(
        table, "line drawing", DRAWN, Header(counts_rooms=True), doubt
    )
    sheet = sheet._replace(passed_over=notes_on(drawings))
    drawn = {line.number for block in blocks for line in block}
    notes = [line for line in lines if line.text and line.number not in drawn]
    return with_notes(sheet, notes)


def _blocks(lines: list[Line]) -> list[list[Line]]:
    """The runs of drawn lines. A blank line may lie within one.

    It is the end of a drawing only if another outer wall follows.
    """
    if not any(line.text for line in lines[1::2]):  # It is double spaced.
        lines = lines[::2]
    blocks: list[list[Line]] = []
    for is_a_note, run in groupby(lines, _is_a_note):
        blocks.append([])
        blank: list[Line] = []
        for line in () if is_a_note else run:
            if not line.text:
                blank.append(line)
                continue
            if blank and blocks[-1] and not _is_an_outer_wall(line):
                blocks[-1] += blank
            elif blank:
                blocks.append([])
            blocks[-1].append(line)
            blank = []
    return [block for block in blocks if len(block) > 1]


def _is_a_note(line: Line) -> bool:
    text = line.text[:GLANCE].lstrip()
    if _UPRIGHT.match(text):
        return False
    is_undrawn = not _STROKE.search(line.text)
    return bool(_WORD.search(text)) or (
        is_undrawn and any(map(str.isdecimal, text))
    )


def _is_an_outer_wall(line: Line) -> bool:
    return "|" not in line.text and "│" not in line.text
