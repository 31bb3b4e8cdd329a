"""Tells which tab a file belongs on."""

from contextlib import suppress
from pathlib import Path

from spamdesk.controllers.tab import CHECK, MAZE, SWEEPER
from spamdesk.controllers.tasks import QUICK_STEPS
from spamdesk.files import disk
from spamdesk.files.board_files import MBF, open_board_or_position
from spamdesk.files.legend.clues import fills_rim
from spamdesk.files.maze_files import open_sheet, steps_to_open
from spamdesk.files.symbols.table import BLANK
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.coach.layout import Layout

CODE = ".py", ".ipynb", ".zip"


def tab_for(path: str, front: str) -> str:
    """A file that could be either of two kinds stays on the tab in front."""
    if disk.extension(path) in CODE or Path(path).is_dir():
        return MAZE if front == MAZE and _is_only_data(path) else CHECK
    is_a_board = path != disk.STANDARD_INPUT and _is_a_board(path, front)
    return SWEEPER if is_a_board else MAZE


def _is_only_data(path: str) -> bool:
    """Such as a .py file that holds a maze as a list."""
    with suppress(OSError, SpamdeskError):
        text = disk.decode(disk.read_bytes(path, disk.MEGABYTE))
        return not any(each in text for each in ("def ", "for ", "while "))
    return False


def _is_a_board(path: str, front: str) -> bool:
    board = sheet = None
    with suppress(SpamdeskError):
        board = open_board_or_position(path)
    if not board and steps_to_open(path) > QUICK_STEPS:
        return False
    with suppress(SpamdeskError):
        sheet = open_sheet(path)
    if not (board and sheet):
        is_due = front == SWEEPER or disk.extension(path) == MBF
        return bool(board or (is_due and not sheet))
    table = sheet.table
    if sheet.is_own and sheet.has_size_line and BLANK in table.counts:
        return False
    if isinstance(board, Layout) and any(
        fills_rim(table, (it,)) for it in "*1X"
    ):
        return False
    return front == SWEEPER or not table.counts.keys() <= {"0", "1"}
