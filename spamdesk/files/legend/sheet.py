"""What a layout gives: symbols, and what else the file says about them."""

from collections.abc import Sequence
from typing import NamedTuple

from spamdesk.files.legend.legend import NOTHING_GIVEN, Legend, Symbols
from spamdesk.files.symbols.table import Table, Topic
from spamdesk.models.basics.position import Position
from spamdesk.models.grid.cells import MAX_SIDE, OPEN, WALL, Grid

MAZE = Topic("maze", MAX_SIDE, markers="SADEFGBPOX")
# What a layout puts for a wall that the file draws, or gives as a code.
DRAWN_WALL = "█"
DRAWN = Legend(wall=(DRAWN_WALL,))

Pair = tuple[int, int]


class Header(NamedTuple):
    """The ends as they are written, which may be (x, y) or count from 1.

    `lone` is a pair that is not said to be either end.
    """

    start: Pair | None = None
    end: Pair | None = None
    lone: Pair | None = None
    is_xy: bool | None = None
    counts_rooms: bool = False
    line_number: int = 0


class Sheet(NamedTuple):
    """`legend` is what the layout itself settles.

    `is_own` says that Spamdesk could have saved it. `rivals` are other ways
    to find its rows, which `doubt` then asks about.
    """

    table: Table
    layout: str
    legend: Legend = NOTHING_GIVEN
    header: Header = Header()
    doubt: str = ""
    is_own: bool = False
    has_size_line: bool = False
    costs: Sequence[tuple[Position, int]] = ()  # Of cells that hide theirs.
    by_pixel: bool | None = None  # It is None for text.
    rivals: Sequence["Sheet"] = ()
    passed_over: tuple[str, ...] = ()  # Or filled in. These are warnings.
    excerpt: str = ""  # How a text begins.

    @property
    def size(self) -> str:
        return f"{self.table.rows:,} × {self.table.cols:,}"

    def walls(self, wall: Symbols) -> Grid:
        cells = self.table.recoded(dict.fromkeys(wall, WALL), OPEN)
        return Grid.from_rows(self.table.cut(cells))
