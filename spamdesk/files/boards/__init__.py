"""Boards as rows, game IDs and MBF files, and positions."""

from spamdesk.files.boards import game_id, text
from spamdesk.files.boards.rows import read_rows
from spamdesk.files.symbols.lines import with_plain_line_ends
from spamdesk.models.coach.layout import Layout
from spamdesk.models.coach.visible_board import VisibleBoard


def read_board_text(content: str) -> Layout:
    """Read a game ID, or rows that show the cans."""
    content = with_plain_line_ends(content)
    return game_id.find(content) or text.read_layout(read_rows(content))


def read_position_text(content: str, cans: int | None = None) -> VisibleBoard:
    """Read a position. `cans` overrules any count that the text gives."""
    return text.read_position(read_rows(with_plain_line_ends(content)), cans)


def read_either(content: str) -> Layout | VisibleBoard:
    content = with_plain_line_ends(content)
    if layout := game_id.find(content):
        return layout
    rows = read_rows(content)
    if not text.is_a_position(rows.table):
        return text.read_layout(rows)
    visible = text.read_position(rows)
    visible.clues()  # Refuses a number that cannot be.
    return visible
