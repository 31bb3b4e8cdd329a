"""The same few items in every kind of queue, to work by hand.

Items are numbered as they arrive. One has moved if its place has changed.
"""

from collections.abc import Sequence
from typing import NamedTuple

from spamdesk.models.benchmark.amortised_queues import RingQ, TwoStackQ

MOST_ITEMS = 8
BLOCK = 4  # A real deque's blocks hold 64.


class MemoryBlock(NamedTuple):
    """Slots side by side in memory. None is an empty one."""

    name: object
    slots: Sequence[int | None]
    caption: str = ""
    is_linked: bool = False  # To the next block.
    is_a_way_out: bool = True


class QueueState(NamedTuple):
    name: str
    blocks: list[MemoryBlock]
    moved: frozenset[int] = frozenset()  # By the last operation.
    all_moves: int = 0


class QueueStates:
    def __init__(self) -> None:
        self.items = range(1, 1)
        self.last_call = ""
        self._ring: RingQ[int] = RingQ()
        self._stacks: TwoStackQ[int] = TwoStackQ()
        self.queues = tuple(
            QueueState(*each) for each in self._blocks().items()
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
        blocks = self._blocks()
        self.queues = tuple(
            QueueState(name, blocks[name], moved, all_moves + len(moved))
            for name, before, _, all_moves in self.queues
            for moved in [_moved(before, blocks[name])]
        )

    def _blocks(self) -> dict[str, list[MemoryBlock]]:
        ring, stacks = self._ring.slots, self._stacks
        return {
            "ListQ": [MemoryBlock("list", list(self.items))],
            "RawQ": [MemoryBlock(n, [n], is_linked=True) for n in self.items],
            "DequeQ": _deque_blocks(self.items),
            "RingQ": [MemoryBlock(len(ring), list(ring))],
            "TwoStackQ": [
                MemoryBlock("out", list(stacks.leaving), "out"),
                MemoryBlock(
                    "in", list(stacks.arriving), "in", is_a_way_out=False
                ),
            ],
        }


def _deque_blocks(items: range) -> list[MemoryBlock]:
    first = items.start - (items.start - 1) % BLOCK
    return [
        MemoryBlock(
            start,
            [n if n in items else None for n in range(start, start + BLOCK)],
            is_linked=True,
        )
        for start in range(first, max(items.stop, first + 1), BLOCK)
    ]


def _moved(
    before: list[MemoryBlock], after: list[MemoryBlock]
) -> frozenset[int]:
    now = {
        item: (block.name, slot)
        for block in after
        for slot, item in enumerate(block.slots)
    }
    return frozenset(
        item
        for block in before
        for slot, item in enumerate(block.slots)
        if item is not None
        # An item that has left was first moved to the way out.
        and (
            now[item] != (block.name, slot)
            if item in now
            else not block.is_a_way_out
        )
    )
