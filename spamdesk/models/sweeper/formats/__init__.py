"""Boards as text layouts, game IDs and MBF files, and positions."""

from spamdesk.models.sweeper.formats import game_id, text
from spamdesk.models.sweeper.layout import Layout


def read_board_text(content: str) -> Layout:
    """Read a game ID or a text layout."""
    lines = text.board_lines(content)
    if not game_id.recognises(lines[0].text):
        return text.read_layout(lines)
    with lines[0].blamed():
        # Mail and chat programs wrap a long ID over several lines.
        return game_id.read("".join(line.text.strip() for line in lines))
