"""Places on a board or in a maze."""

from spamdesk.models.errors import SpamdeskError

# (row, column), counted from 0 at the top left.
Position = tuple[int, int]


def check_inside(position: Position, rows: int, cols: int, what: str) -> None:
    """Refuse a position that lies outside a grid of this size."""
    row, col = position
    if not (0 <= row < rows and 0 <= col < cols):
        raise SpamdeskError(
            f"{what} ({row}, {col}) is out of range; {valid_range(rows, cols)}"
        )


def valid_range(rows: int, cols: int) -> str:
    """Tell the user which positions exist."""
    return f"rows run from 0 to {rows - 1} and columns from 0 to {cols - 1}"
