"""Text layouts, and positions as JSMinesweeper saves them."""

from spamdesk.models.lines import (
    Line,
    check_height,
    check_no_empty_cell,
    check_rows,
    packed,
    split_lines,
    whole_numbers,
    without_title,
)
from spamdesk.models.position import check_sides
from spamdesk.models.sweeper.formats import game_id
from spamdesk.models.sweeper.layout import (
    CAN_SYMBOL,
    FREE_SYMBOL,
    MAX_SIDE,
    Layout,
    Size,
)
from spamdesk.models.sweeper.sight import HIDDEN, KNOWN_CAN, Sight

FACES = {str(count): count for count in range(9)} | {
    "H": HIDDEN,
    "F": KNOWN_CAN,
}


def board_lines(content: str) -> list[Line]:
    lines = split_lines(content, "board", MAX_SIDE)
    if game_id.recognises(lines[0].text):  # Its hex digits can spell words.
        return lines
    return without_title(lines, "".join(FACES))


def read_layout(lines: list[Line]) -> Layout:
    """Read rows of `*` for a can and `.` for a free cell."""
    check_no_empty_cell(lines)
    rows = packed(lines) or lines
    if whole_numbers(rows[0].text):
        raise rows[0].error(
            "this looks like a position or a maze, not a layout of cans"
        )
    cols = len(rows[0].text)
    check_rows(rows, cols, CAN_SYMBOL + FREE_SYMBOL, "a layout of '*' and '.'")
    check_sides(len(rows), cols, "board", MAX_SIDE)
    symbols = "".join(row.text for row in rows)
    cans = (
        cell for cell, symbol in enumerate(symbols) if symbol == CAN_SYMBOL
    )
    return Layout(len(rows), cols, cans)


def write_layout(layout: Layout) -> str:
    return "\n".join([*layout.text_rows(), ""])


def read_position(content: str) -> Sight:
    """Read WIDTHxHEIGHTxCANS, then rows of digits, H and F."""
    header, *lines = board_lines(content)
    numbers = whole_numbers(header.text) or []
    if len(numbers) != len(Size._fields):
        raise header.error(
            "a position begins with WIDTHxHEIGHTxCANS, such as 9x9x10"
        )
    cols, height, cans = numbers
    with header.blamed():
        size = Size(height, cols, cans).checked()
    check_no_empty_cell(lines)
    rows = packed(lines)
    check_rows(rows, cols, "".join(FACES), "a position of 0 to 8, H and F")
    check_height(header, rows, height)
    return Sight(
        size, bytes(FACES[symbol] for row in rows for symbol in row.text)
    )
