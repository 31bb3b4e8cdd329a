"""What the symbols of a board or of a position mean."""

from spamdesk.files.boards.rows import Rows
from spamdesk.files.symbols.table import BLANK, Table
from spamdesk.models.basics.errors import SpamdeskError
from spamdesk.models.basics.wording import plural
from spamdesk.models.coach.layout import CAN_SYMBOL, Layout, Size
from spamdesk.models.coach.visible_board import (
    HIDDEN,
    KNOWN_CAN,
    NO_COUNT,
    VisibleBoard,
)

COUNTS = {str(count): count for count in range(9)}
# In order of preference: the first that a board holds is its can.
CANS = [CAN_SYMBOL, "-1", "9", "M", "X", "💣", "TRUE", "1"]
FREE = [".", BLANK, "-", "_", "O", "E", "FALSE"]
SURELY_HIDDEN, PERHAPS_HIDDEN = ["H", "#", "?"], ["X", ".", "-"]
KNOWN_CANS = ["F", CAN_SYMBOL, "!"]


def is_a_position(table: Table) -> bool:
    """Say whether it shows a game under way, and not where the cans are."""
    present = _upper(table)
    if not present & COUNTS.keys():
        return "H" in present
    if present & {*SURELY_HIDDEN, "F"}:
        return True
    can = next((each for each in CANS[:-1] if each in present), None)
    if can == "X":
        return _miscounted(table, _layout(table, can)) is not None
    return can is None and bool(present & set(PERHAPS_HIDDEN))


def read_layout(rows: Rows) -> Layout:
    """Read where the cans are, and check any numbers against them."""
    table = rows.table
    if is_a_position(table):
        raise SpamdeskError(
            table.blaming(
                0, "this looks like a position, not a layout of cans"
            )
        )
    can = next((each for each in CANS if each in _upper(table)), CAN_SYMBOL)
    counts = ["0"] if can == "1" else COUNTS
    table.check_symbols([can, *FREE, *counts], f"a board whose can is {can!r}")
    layout = _layout(table, can)
    if can != "1" and (cell := _miscounted(table, layout)) is not None:
        row, col = position = layout.size.position_of(cell)
        cause = (
            f"the {table.at(position)} at ({row}, {col}) has "
            f"{plural(layout.counts[cell], 'can')} around it"
        )
        raise SpamdeskError(table.blaming(row, cause))
    if rows.cans not in (None, layout.size.cans):
        raise rows.header.error(
            f"the header gives {plural(rows.cans or 0, 'can')}, "
            f"but the board has {layout.size.cans}"
        )
    return layout


def write_layout(layout: Layout) -> str:
    return "\n".join([*layout.text_rows(), ""])


def read_position(rows: Rows, cans: int | None = None) -> VisibleBoard:
    """Read a game under way. A dot or a blank may be hidden, or a 0."""
    table, present = rows.table, _upper(rows.table)
    hidden = [each for each in SURELY_HIDDEN if each in present]
    hidden = hidden or [each for each in PERHAPS_HIDDEN if each in present][:1]
    faces = (
        COUNTS
        | dict.fromkeys([".", BLANK, "_"], 0)
        | dict.fromkeys(hidden, HIDDEN)
        | dict.fromkeys(KNOWN_CANS, KNOWN_CAN)
    )
    table.check_symbols(faces, "a position of 0 to 8, hidden cells and F")
    if rows.cans is None and not present & COUNTS.keys():
        raise SpamdeskError(
            table.blaming(0, "this is no position: it shows no number")
        )
    count = rows.cans if cans is None else cans
    size = Size(table.rows, table.cols, NO_COUNT if count is None else count)
    if count is not None:
        with rows.header.blamed():
            size.checked()
    return VisibleBoard(size, _recoded(table, faces))


def _upper(table: Table) -> set[str]:
    return {symbol.upper() for symbol in table.counts}


def _recoded(table: Table, meanings: dict[str, int]) -> bytes:
    codes = {s: meanings.get(s.upper(), 0) for s in table.counts}
    return table.recoded(codes, 0)


def _layout(table: Table, can: str) -> Layout:
    is_can = _recoded(table, {can: True})
    cans = (cell for cell, holds in enumerate(is_can) if holds)
    return Layout(table.rows, table.cols, cans)


def _miscounted(table: Table, layout: Layout) -> int | None:
    """Find a number that miscounts. Zeros alone only mean "free"."""
    if not table.counts.keys() & (COUNTS.keys() - {"0"}):
        return None
    numbers = table.recoded(COUNTS, HIDDEN)
    wrong = (
        cell
        for cell, number in enumerate(numbers)
        if number not in (HIDDEN, layout.counts[cell])
    )
    return next(wrong, None)
