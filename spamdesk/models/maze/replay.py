"""A finished search, seen again at any of its steps."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator
from itertools import count, islice
from operator import sub
from typing import Protocol

from spamdesk.models.maze.journal import Journal
from spamdesk.models.maze.layers import (
    CALLED_BIT,
    SHADES,
    WAITING_BIT,
    Layer,
    Wave,
)


class Replay(Protocol):
    """A search's timeline, from step 0 to `steps`."""

    steps: int
    peak_frontier: int

    def layers(self, step: int) -> list[Layer]:
        """The explored and the waiting cells."""

    def frontier_size(self, step: int) -> int:
        """How many entries the queue or stack holds."""

    def frontier(self, step: int, most: int) -> list[int]:
        """The cells that would leave the queue or stack first."""


class FrontierReplay:
    """Replays a search from the journal of its queue or stack."""

    BLOCK = 512

    def __init__(self, size: int, journal: Journal) -> None:
        self.steps = journal.close()
        self._cells, self._put_at = journal.cells, journal.put_at
        self._taken = taken = journal.taken
        self.peak_frontier = max(map(sub, count(1), self._put_at))
        explored = array(
            "i", map(self._cells.__getitem__, taken[: self.steps])
        )
        self._waves = [
            Wave(size, self._cells, self._put_at, WAITING_BIT),
            Wave(size, explored, range(1, self.steps + 1), SHADES),
        ]
        # Lets `frontier` leap over the long stretches that were put in later.
        self._oldest_in_block = [
            min(taken[first : first + self.BLOCK])
            for first in range(0, len(taken), self.BLOCK)
        ]

    def layers(self, step: int) -> list[Layer]:
        return [wave.at(step) for wave in self._waves]

    def frontier_size(self, step: int) -> int:
        return bisect_right(self._put_at, step) - step

    def frontier(self, step: int, most: int) -> list[int]:
        most = min(most, self.frontier_size(step))
        return list(islice(self._waiting(step), most))

    def _waiting(self, step: int) -> Iterator[int]:
        """Yield what was put in by this step and is taken out after it."""
        issued = bisect_right(self._put_at, step)
        for block in range(step // self.BLOCK, len(self._oldest_in_block)):
            if self._oldest_in_block[block] < issued:
                first = max(step, block * self.BLOCK)
                for ticket in self._taken[first : (block + 1) * self.BLOCK]:
                    if ticket < issued:
                        yield self._cells[ticket]


class CallStackReplay:
    """Replays all-paths on its way from one route to the next.

    The call stack is the route so far, and no call is ever made in vain. So
    the calls return to where the two routes part, and go down the new one.
    """

    def __init__(
        self, size: int, previous: "array[int]", route: "array[int]"
    ) -> None:
        self._previous, self._route = previous, route
        pairs = enumerate(zip(previous, route, strict=False))
        self._shared = shared = next(
            (index for index, (old, new) in pairs if old != new), 0
        )
        self._returns = returns = len(previous) - shared
        self.steps = returns + len(route) - shared
        self.peak_frontier = max(len(previous), len(route))
        calls = range(returns + 1, self.steps + 1)
        self._waves = [
            Wave(size, previous, bytes(len(previous)), WAITING_BIT),
            Wave(size, previous[shared:][::-1], range(1, returns + 1), SHADES),
            Wave(size, route[shared:], calls, CALLED_BIT),
        ]

    def layers(self, step: int) -> list[Layer]:
        return [wave.at(step) for wave in self._waves]

    def frontier_size(self, step: int) -> int:
        return self._shared + abs(step - self._returns)

    def frontier(self, step: int, most: int) -> list[int]:
        cells = self._previous if step < self._returns else self._route
        depth = self.frontier_size(step)
        return list(cells[max(0, depth - most) : depth][::-1])
