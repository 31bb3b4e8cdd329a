"""Opening and saving boards and positions."""

from collections.abc import Callable
from typing import TypeVar

from spamdesk.files import boards, disk
from spamdesk.files.boards import game_id, mbf, text
from spamdesk.models.coach.layout import Layout
from spamdesk.models.coach.visible_board import VisibleBoard

Read = TypeVar("Read")
# The largest board, saved by a spreadsheet, is under half of this.
LARGEST_FILE = disk.MEGABYTE
MBF = ".mbf"


def open_board(path: str) -> Layout:
    """Read an MBF file, rows of cells or a game ID. Content decides."""
    return _open(path, boards.read_board_text)


def open_board_or_position(path: str) -> Layout | VisibleBoard:
    return _open(path, boards.read_either)


def open_board_or_id(source: str) -> Layout:
    is_id = game_id.recognises(source)
    return boards.read_board_text(source) if is_id else open_board(source)


def save_board(path: str, layout: Layout) -> None:
    write = mbf.write if disk.extension(path) == MBF else text.write_layout
    disk.save(path, write(layout))


def open_position(path: str, cans: int | None = None) -> VisibleBoard:
    with disk.naming(path):
        content = disk.decode(disk.read_bytes(path, LARGEST_FILE))
        return boards.read_position_text(content, cans)


def _open(path: str, read: Callable[[str], Read]) -> Layout | Read:
    with disk.naming(path):
        data = disk.read_bytes(path, LARGEST_FILE)
        if mbf.recognises(data):
            return mbf.read(data)
        return read(disk.decode(data))
