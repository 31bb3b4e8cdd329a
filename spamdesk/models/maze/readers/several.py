"""Files that hold more than one grid."""

from collections.abc import Sequence

from spamdesk.models.errors import SpamdeskError
from spamdesk.models.symbols.table import SEVERAL, Table


def only_maze(tables: Sequence[Table]) -> Table:
    """The first, if the others only show it again with a solution."""
    first = tables[0]
    for other in tables[1:]:
        if not _has_the_same_walls(first, other):
            raise SpamdeskError(other.blaming(0, SEVERAL.format("maze")))
    return first


def _has_the_same_walls(first: Table, other: Table) -> bool:
    """One of the two main symbols is wall, and a solution leaves it be."""
    return (first.rows, first.cols) == (other.rows, other.cols) and any(
        first.recoded({symbol: 1}, 0) == other.recoded({symbol: 1}, 0)
        for symbol, count in list(first.counts.items())[:2]
        if count > 1
    )
