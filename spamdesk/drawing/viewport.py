"""Which part of a grid is on screen, and how large. Plain arithmetic."""

import math
from collections.abc import Callable

from spamdesk.models.basics.position import Position

ZOOM_STEP = 1.25
# From here up, cells are a whole number of pixels, so that all look alike.
WHOLE_PIXELS_FROM = 3


class Axis:
    """The rows or the columns. `origin` is the pixel where cell 0 begins."""

    def __init__(self, before: int, after: int) -> None:
        self.before, self._after = before, after  # The margins.
        self.count = self.pixels = 1
        self.cell: float = 1
        self.origin = 0

    @property
    def room(self) -> int:
        return max(self.pixels - self.before - self._after, 1)

    @property
    def length(self) -> int:
        return max(int(self.count * self.cell), 1)

    @property
    def span(self) -> range:
        """The pixels that show cells."""
        return range(
            max(self.origin, 0), min(self.origin + self.length, self.pixels)
        )

    @property
    def visible(self) -> range:
        """The cells that are at least partly on screen."""
        if not (span := self.span):
            return range(0)
        # The last pixel may hold several cells, and the very last ones too.
        is_at_end = span.stop == self.origin + self.length
        last = self.count - 1 if is_at_end else self.index_at(span[-1])
        return range(self.index_at(span[0]), last + 1)

    @property
    def shares(self) -> tuple[float, float]:
        """What a scrollbar shows."""
        first = (self.before - self.origin) / self.length
        return first, first + self.room / self.length + 1e-9

    def index_at(self, pixel: float) -> int:
        return math.floor((pixel - self.origin) / self.cell)

    def edge(self, index: float) -> float:
        return self.origin + index * self.cell

    def move_to(self, origin: float) -> None:
        """Centre what fits, and keep the rest from leaving the screen."""
        spare = self.room - self.length
        if spare >= 0:
            self.origin = self.before + spare // 2
        else:
            self.origin = round(
                min(max(origin, self.before + spare), self.before)
            )

    def scale(self, cell: float, fixed_pixel: float) -> None:
        origin = fixed_pixel - (fixed_pixel - self.origin) * cell / self.cell
        self.cell = cell
        self.move_to(origin)

    def reveal(self, index: int) -> None:
        """Scroll as little as it takes to show a cell and its neighbours."""
        short = self.before - self.edge(index - 1)
        past = self.edge(index + 2) - self.before - self.room
        self.move_to(self.origin + max(short, 0) - max(past, 0))


class Viewport:
    """The visible part of a grid. It fits the window until the user zooms."""

    def __init__(
        self, margins: tuple[int, int], smallest: float, largest: int
    ) -> None:
        self.down, self.across = Axis(*margins), Axis(*margins)
        self._smallest, self._largest = smallest, largest
        self.is_fitted, self._zoom_owed = True, 1.0
        self.on_change: Callable[[], None] = lambda: None

    @classmethod
    def whole(
        cls, rows: int, cols: int, cell: int, corner: tuple[int, int]
    ) -> "Viewport":
        """Show all of a grid, with its top left corner at this pixel."""
        view = cls((0, 0), cell, cell)
        view.across.before, view.down.before = corner
        view.load(rows, cols)
        view.resize(corner[0] + cols * cell, corner[1] + rows * cell)
        return view

    @property
    def is_showing(self) -> bool:
        return bool(self.down.span and self.across.span)

    @property
    def rim(self) -> tuple[int, int, int, int]:
        """The rectangle just outside the cells that are on screen."""
        across, down = self.across.span, self.down.span
        return across.start - 1, down.start - 1, across.stop, down.stop

    @property
    def cell(self) -> float:
        return self.down.cell

    def load(self, rows: int, cols: int) -> None:
        self.down.count, self.across.count = rows, cols
        self.fit()

    def resize(self, width: int, height: int) -> None:
        self.across.pixels, self.down.pixels = width, height
        self._set_cell(
            self._fitting_cell() if self.is_fitted else self.cell, (0, 0)
        )

    def fit(self) -> None:
        self.is_fitted = True
        self._set_cell(self._fitting_cell(), (0, 0))

    def zoom(
        self, factor: float, around: tuple[float, float] | None = None
    ) -> None:
        """Zoom around a pixel, or else around the middle."""
        fitting = self._fitting_cell()
        wanted = self.cell * self._zoom_owed * factor
        cell = wanted = min(max(wanted, fitting), self._largest)
        if cell >= WHOLE_PIXELS_FROM:
            cell = round(cell)
        self._zoom_owed = wanted / cell  # A touchpad's small steps add up.
        self.is_fitted = cell == fitting
        self._set_cell(
            cell, around or (self.across.pixels / 2, self.down.pixels / 2)
        )

    def pan(self, right: float, down: float) -> None:
        self.across.move_to(self.across.origin + right)
        self.down.move_to(self.down.origin + down)
        self.on_change()

    def reveal(self, position: Position) -> None:
        before = self.down.origin, self.across.origin
        self.down.reveal(position[0])
        self.across.reveal(position[1])
        if before != (self.down.origin, self.across.origin):
            self.on_change()

    def position_at(self, x: int, y: int) -> Position | None:
        if x in self.across.span and y in self.down.span:
            return self.down.index_at(y), self.across.index_at(x)
        return None

    def clamp(self, position: Position) -> Position:
        row, col = position
        last_row, last_col = self.down.count - 1, self.across.count - 1
        return min(max(row, 0), last_row), min(max(col, 0), last_col)

    def centre(self, position: Position) -> tuple[float, float]:
        row, col = position
        return self.across.edge(col + 0.5), self.down.edge(row + 0.5)

    def square(
        self, position: Position, radius: float
    ) -> tuple[float, float, float, float]:
        x, y = self.centre(position)
        return x - radius, y - radius, x + radius, y + radius

    def _fitting_cell(self) -> float:
        cell = min(axis.room / axis.count for axis in (self.down, self.across))
        if cell >= WHOLE_PIXELS_FROM:
            cell = math.floor(cell)
        return min(max(cell, self._smallest), self._largest)

    def _set_cell(self, cell: float, fixed: tuple[float, float]) -> None:
        self.across.scale(cell, fixed[0])
        self.down.scale(cell, fixed[1])
        self.on_change()
