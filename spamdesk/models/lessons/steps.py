"""What every algorithm's steps can show, and say about themselves."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

from spamdesk.models.basics.position import Position
from spamdesk.models.grid.cells import Grid
from spamdesk.models.lessons.layers import Layer
from spamdesk.models.solvers.lesson import Lesson, Number

MOST_ENTRIES = 12
TOO_LONG = "This search is too long to be explained step by step."
NO_STEPS = "Only the answer of this search can be shown, and not its steps."


class Entry(NamedTuple):
    """An item, and how many would be served before it."""

    place: int
    text: str
    is_new: bool = False


class Container(NamedTuple):
    """A queue or a stack to show. `gone` is the entry that has just left."""

    title: str
    ends: tuple[str, str]
    size: int
    entries: list[Entry]
    gone: str = ""


class Step(NamedTuple):
    """All that is told of one step. `line` is in the pseudocode, from 1."""

    sentence: str
    line: int
    containers: list[Container]
    figures: dict[str, str]


class Note(NamedTuple):
    """What is written in a cell. `parent` is the way there: down, right."""

    text: str
    small_text: str = ""
    parent: tuple[int, int] | None = None


class Steps(ABC):
    """An algorithm's run, from step 0 to `count`."""

    count = peak_frontier = 0
    is_explained = has_own_walls = False

    def __init__(self, grid: Grid, lesson: Lesson) -> None:
        # Steps travel between processes, so they keep only the grid's size.
        self.position_of = Grid(grid.rows, grid.cols, b"").position_of
        self.lesson = lesson

    @abstractmethod
    def layers(self, step: int) -> list[Layer]: ...

    @abstractmethod
    def frontier_size(self, step: int) -> int: ...

    @abstractmethod
    def frontier(self, step: int, most: int) -> list[int]:
        """The cells that would leave the container first."""

    def current(self, step: int) -> Position | None:
        return None

    def tell(self, step: int) -> Step:
        waiting = {"Waiting": f"{self.frontier_size(step):,}"}
        return Step(TOO_LONG, 0, [self.container(step)], waiting)

    def note(self, cell: int, step: int, number: Number | None) -> Note | None:
        return None

    def next_choice(self, step: int) -> int:
        """The next step at which there is something to predict."""
        return min(step + 1, self.count)

    def judge_guess(self, cell: int, step: int) -> tuple[bool, str]:
        """Say whether this cell is the next, and why."""
        return False, TOO_LONG

    def quiz(self, step: int) -> list[Container]:
        """The containers, in a form that does not give the answer away."""
        return self.tell(step).containers

    def container(self, step: int) -> Container:
        cells = enumerate(self.frontier(step, MOST_ENTRIES))
        entries = [Entry(place, self.label(cell)) for place, cell in cells]
        title = " and ".join(self.lesson.containers).capitalize()
        size = self.frontier_size(step)
        return Container(title, self.lesson.ends, size, entries)

    def label(self, cell: int) -> str:
        return "{}, {}".format(*self.position_of(cell))

    def way(self, cell: int, other: int) -> tuple[int, int]:
        """The heading from one cell to another in line with it."""
        (row, col), there = self.position_of(cell), self.position_of(other)
        return _sign(there[0] - row), _sign(there[1] - col)


def _sign(number: int) -> int:
    return max(min(number, 1), -1)


def telling_entries(entries: Iterable[Entry], most: int) -> list[Entry]:
    """Choose the entries to show: the next, the new, then the first."""
    ranked = sorted(
        entries, key=lambda each: (each.place > 0, not each.is_new)
    )
    return sorted(ranked[:most])
