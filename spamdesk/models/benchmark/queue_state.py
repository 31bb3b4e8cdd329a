"""The same few items in every kind of queue, to work by hand.

Items are numbered as they arrive. One has moved if its place has changed.
"""

from collections.abc import Sequence
from typing import NamedTuple

from spamdesk.models.benchmark.amortised_queues import RingQ, TwoStackQ

MOST_ITEMS = 8
BLOCK = 4  # A real deque's blocks hold 64.


class Shelf(NamedTuple):
    """Slots side by side in memory. None is an empty one."""

    name: object
    slots: Sequence[int | None]
    caption: str = ""
    is_linked: bool = False  # To the next shelf.
    is_a_way_out: bool = True


class QueueState(NamedTuple):
    name: str
    shelves: list[Shelf]
    moved: frozenset[int] = frozenset()  # By the last operation.
    all_moves: int = 0


class QueueStates:
    def __init__(self) -> None:
        self.items = range(1, 1)
        self.last_call = ""
        self._ring: RingQ[int] = RingQ()
        self._stacks: TwoStackQ[int] = TwoStackQ()
        self.queues = tuple(
            QueueState(*each) for each in self._shelves().items()
        )

    def enqueue(self) -> None:
        item = self.items.stop
        self._ring.enqueue(item)
        self._stacks.enqueue(item)
        self._note(f"enqueue({item})", range(self.items.start, item + 1))

    def dequeue(self) -> None:
        self._ring.dequeue()
        self._note(f"dequeue() gave {self._stacks.dequeue()}", self.items[1:])

    def _note(self, call: str, items: range) -> None:
        self.last_call, self.items = call, items
        shelves = self._shelves()
        self.queues = tuple(
            QueueState(name, shelves[name], moved, all_moves + len(moved))
            for name, before, _, all_moves in self.queues
            for moved in [_moved(before, shelves[name])]
        )

    def _shelves(self) -> dict[str, list[Shelf]]:
        ring, stacks = self._ring.slots, self._stacks
        return {
            "ListQ": [Shelf("list", list(self.items))],
            "RawQ": [Shelf(n, [n], is_linked=True) for n in self.items],
            "DequeQ": _blocks(self.items),
            "RingQ": [Shelf(len(ring), list(ring))],
            "TwoStackQ": [
                Shelf("out", list(stacks.leaving), "out"),
                Shelf("in", list(stacks.arriving), "in", is_a_way_out=False),
            ],
        }


def _blocks(items: range) -> list[Shelf]:
    first = items.start - (items.start - 1) % BLOCK
    return [
        Shelf(
            start,
            [n if n in items else None for n in range(start, start + BLOCK)],
            is_linked=True,
        )
        for start in range(first, max(items.stop, first + 1), BLOCK)
    ]


def _moved(before: list[Shelf], after: list[Shelf]) -> frozenset[int]:
    now = {
        item: (shelf.name, slot)
        for shelf in after
        for slot, item in enumerate(shelf.slots)
    }
    return frozenset(
        item
        for shelf in before
        for slot, item in enumerate(shelf.slots)
        if item is not None
        # An item that has left was first moved to the way out.
        and (
            now[item] != (shelf.name, slot)
            if item in now
            else not shelf.is_a_way_out
        )
    )
